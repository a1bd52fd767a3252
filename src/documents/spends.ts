// Drama Points and Luck. Each spend is paid, then announced.
import { settings } from "../platform/settings";
import { Problem } from "../platform/text";
import { actorAt, requireGM } from "../platform/world";
import { RETURNING_LIFE, imOk, isOffered, spendDrama } from "../rules/core/drama";
import { spendLuck } from "../rules/core/luck";
import { Refusal } from "../rules/core/refusal";
import type { Person, PersonChanges } from "./actor";
import { audienceAbout, audienceOf } from "./audience";
import { type Card, announce, isCard, payFor, post, requireVisible } from "./messages";
import { authorOwnsActor, notesOn } from "./replies";
import { resultOf } from "./rolls";
import { setStatus } from "./statuses";
import { reconsider } from "./wound-tests";

export type RollCard = Card<"test" | "attack">;

export function personOf(card: Card): Person {
  const actor = actorAt(card.system.actor);
  if (!actor?.isPerson()) throw new Problem("actorGone");
  return actor;
}

function dramaOf({ system }: Person): number {
  return system._source.drama.value;
}

/** Most NPCs have no Drama Points, and are not offered their uses. */
export function dealsInDrama(actor: Person): boolean {
  return settings().useDrama && (actor.type === "character" || actor.system.drama.value > 0);
}

/** Initiative and the test against a breakdown have had their effect by the time that they are read. */
export function takesSpends(card: RollCard): boolean {
  return card.rolls.length > 0 && !(isCard(card, "test") && ["initiative", "violence"].includes(card.system.purpose));
}

export function hasHeroicFeat(card: RollCard): boolean {
  return resultOf(card)?.terms.some(({ key }) => key === "heroicFeat") ?? false;
}

/** `amount` is the points of Luck or Bad Luck. */
export function spendOnRoll(
  card: RollCard,
  kind: "heroicFeat" | "luck" | "badLuck",
  amount: number = 1,
): Promise<Card<"note">> {
  const actor = personOf(card);
  const costs: Record<typeof kind, () => PersonChanges> = {
    heroicFeat: () => ({
      "drama.value": spendDrama(dramaOf(actor), { use: "heroicFeat", active: hasHeroicFeat(card) }, settings()),
    }),
    luck: () => ({ "luck.spent": spendLuck(actor.system.luck, amount) }),
    badLuck: () => ({ "badLuck.spent": spendLuck(actor.system.badLuck, amount) }),
  };
  return actor.inTurn(async () => {
    requireVisible(card);
    if (kind === "badLuck") requireGM();
    if (!takesSpends(card)) throw new Problem("noSpends");
    const note = await payFor([[actor, costs[kind]()]], () =>
      post("note", { kind, amount, card: card.id }, { speaker: actor, audience: audienceOf(card) }),
    );
    if (isCard(card, "test")) await reconsider(actor, card);
    return note;
  });
}

export function thinkImOk(actor: Person): Promise<Card<"note">> {
  return actor.inTurn(() => {
    const { life, ledger, defender } = actor.system;
    const patient = { drama: dramaOf(actor), life: life.max - ledger.lifeLost, lifeMax: life.max, stun: ledger.stun };
    const healed = imOk({ ...patient, dead: defender.dead }, settings());
    const changes: PersonChanges = { "drama.value": healed.drama, "life.value": healed.life, stun: healed.stun };
    return payFor([[actor, changes]], () => announce("imOk", actor));
  });
}

export function righteousFury(actor: Person): Promise<Card<"note">> {
  return actor.inTurn(() => {
    const drama = spendDrama(dramaOf(actor), { use: "righteousFury", active: actor.system.fury }, settings());
    return payFor([[actor, { "drama.value": drama, fury: true }]], () => announce("righteousFury", actor));
  });
}

export type Priced = "plotTwist" | "backFromTheDead";

export const LONGEST_TWIST = 1000;

/** Nothing is paid until the GM names a price. */
export function propose(actor: Person, kind: Priced, text: string): Promise<Card<"proposal">> {
  return actor.inTurn(() => {
    if (!isOffered(kind, settings())) throw new Refusal("disabled");
    if (kind === "backFromTheDead" && !actor.statuses.has("dead"))
      throw new Problem("notDead", { name: actor.tableName });
    if (kind === "plotTwist" && !text.trim()) throw new Problem("noTwist");
    if (text.length > LONGEST_TWIST) throw new Problem("longTwist", { max: LONGEST_TWIST });
    return post("proposal", { kind, text: text.trim() }, { speaker: actor, audience: audienceAbout(actor) });
  });
}

export function rulingOn(card: Card<"proposal">): Card<"note"> | undefined {
  return notesOn(card, "price", "decline")[0];
}

export function requireOpen(card: Card<"proposal">): void {
  if (rulingOn(card)) throw new Problem("alreadyRuled");
  if (!authorOwnsActor(card)) throw new Problem("forged");
}

/** The GM's client writes both the price and the payment. */
export function approve(card: Card<"proposal">, use: Priced, price: number): Promise<void> {
  requireGM();
  const actor = personOf(card);
  return actor.inTurn(async () => {
    requireOpen(card);
    const returns = use === "backFromTheDead";
    if (returns && !actor.statuses.has("dead")) throw new Problem("notDead", { name: actor.tableName });
    const changes: PersonChanges = {
      "drama.value": spendDrama(dramaOf(actor), { use, price }, settings()),
      ...(returns && { "life.value": RETURNING_LIFE, stun: 0 }),
    };
    await payFor([[actor, changes]], () => announce("price", actor, { card: card.id, amount: price }));
    if (returns) for (const status of ["dead", "unconscious"]) await setStatus(actor, status, false);
  });
}

export function decline(card: Card<"proposal">): Promise<void> {
  requireGM();
  const actor = personOf(card);
  return actor.inTurn(async () => {
    if (!rulingOn(card)) await announce("decline", actor, { card: card.id });
  });
}
