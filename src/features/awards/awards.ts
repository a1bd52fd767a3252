import { audienceAbout } from "../../chat/audience";
import { type Card, type CardData, post } from "../../chat/post";
import type { Person, Target } from "../../documents/actor";
import { type ChangesTo, write } from "../../documents/write";
import { Problem } from "../../platform/text";
import { actorAt, requireGM, requireIndividual, requirePresent } from "../../platform/world";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { sum } from "../../rules/core/terms";
import { type Holdings, awardState, giveAward, takeAwardBack } from "../../rules/state/awards";
import type { Gains, Receipts } from "../../rules/state/receipts";
import { accountOf, leavingExperience } from "../experience";

export interface Share extends Partial<Gains> {
  actor: Target;
}

export interface Award extends Partial<Pick<CardData<"award">, "kind" | "reason" | "pay">> {
  shares: readonly Share[];
}

function holdingsOf(actor: Target): Holdings {
  const { credits, receipts, forgotten } = actor.system;
  const experience = actor.isPerson() ? accountOf(actor).balance.left : 0;
  return { name: actor.tableName, credits, experience, drama: actor.system._source.drama.value, receipts, forgotten };
}

type Refill = Pick<CardData<"award">["shares"][number], "luck" | "badLuck">;

/** The Luck that an award gives back, which Undo counts as spent again. */
function refilled({ system }: Person, { luck, badLuck }: Refill, sign: number): ChangesTo<Person> {
  const { _source: source } = system;
  return {
    "luck.spent": Math.max(0, source.luck.spent - sign * luck),
    "badLuck.spent": Math.max(0, source.badLuck.spent - sign * badLuck),
  };
}

async function store(actor: Target, held: Holdings, id: string, refill: Refill): Promise<void> {
  const { credits, experience, drama, receipts, forgotten } = held;
  const given = (holder: Receipts): number => Number(awardState(holder, id, Infinity) === "given");
  const shared = { credits, "drama.value": drama, receipts: [...receipts], forgotten };
  // The wounds go with the receipts: see WHOLE in write.ts.
  if (actor.isPerson())
    await write(actor, {
      ...shared,
      ...leavingExperience(actor, experience),
      ...refilled(actor, refill, given(held) - given(actor.system)),
      wounds: actor.system._source.wounds,
    });
  else await write(actor, shared);
}

/** Works out every share before it writes any, so that a refusal changes nothing. */
async function change(card: Card<"award">, rule: typeof giveAward): Promise<void> {
  const shares = card.system.shares.flatMap(({ uuid, luck, badLuck, ...gains }) => {
    const actor = actorAt(uuid);
    return actor?.isTarget()
      ? { actor, refill: { luck, badLuck }, award: { ...gains, id: card.id, posted: card.timestamp } }
      : [];
  });
  for (const { actor, award } of shares) rule(holdingsOf(actor), award);
  for (const { actor, award, refill } of shares)
    await actor.exclusively(() => store(actor, rule(holdingsOf(actor), award), card.id, refill));
}

export function mayRuleOn(card: Card<"award">): boolean {
  return game.user.isGM && card.author?.isGM !== false;
}

function requireRuling(card: Card<"award">): void {
  requireGM();
  if (!mayRuleOn(card)) throw new Problem("forged");
}

/** Gives whatever a failed write left owing. */
export async function finishAward(card: Card<"award">): Promise<void> {
  requireRuling(card);
  await change(card, giveAward);
}

export async function undoAward(card: Card<"award">): Promise<void> {
  requireRuling(card);
  await change(card, takeAwardBack);
}

/** The GM's award to several actors. The card comes first, so that it can finish what a failed write leaves. */
export async function postAward({ kind = "award", reason = "", pay = null, shares }: Award): Promise<Card<"award">> {
  requireGM();
  const about = [...new Set(shares.map(({ actor }) => actor))];
  if (about.length === 0) throw new Problem("nobodyChosen");
  const rows = about.map((actor) => {
    requirePresent(actor);
    requireIndividual(actor);
    const own = shares.filter((share) => share.actor === actor);
    const added = (gain: keyof Gains): number =>
      sum(own.map((share) => wholeNumber(share[gain] ?? 0, `${gain}Held`, -LARGEST)));
    const gains = {
      credits: added("credits"),
      experience: actor.isPerson() ? added("experience") : 0,
      drama: added("drama"),
    };
    giveAward(holdingsOf(actor), { ...gains, id: "", posted: Infinity });
    const refills = kind === "episode" && actor.isPerson() ? actor.system._source : null;
    return { uuid: actor.uuid, ...gains, luck: refills?.luck.spent ?? 0, badLuck: refills?.badLuck.spent ?? 0 };
  });
  const audience = audienceAbout(about.find((actor) => actor.hasPlayerOwner) ?? about[0] ?? null);
  const card = await post("award", { kind, reason, pay, shares: rows }, { audience, about });
  await change(card, giveAward);
  return card;
}
