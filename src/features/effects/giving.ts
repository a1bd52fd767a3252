// Giving an effect, using gear that gives one, and ending or lengthening one by hand.
import { postWithSteps } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { holderOf } from "../../documents/changes";
import { givingNow } from "../../documents/effects";
import { requireAble } from "../../documents/ledger";
import { effectName, findEffect, libraryEffects, stagesFor, statusOf } from "../../documents/library";
import { isBeingRemoved } from "../../documents/statuses";
import { write } from "../../documents/write";
import type { Card, CardData } from "../../models/cards";
import { Problem, attempt } from "../../platform/text";
import { requireGM, requireIndividual, targetedTokens, tokenOf } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import { Refusal } from "../../rules/core/refusal";
import { type Effect, type EffectRule, inForce, stagesOf } from "../../rules/effects/effect";
import { type Giving, begun, lengthened, withAdded, without } from "../../rules/effects/giving";
import { asPerson } from "../../ui/lookup";
import { type BearerRow, effectsData, effectsReceipt, postChanges, rowLeaving } from "./bearers";

function requireBearers(targets: readonly Person[]): void {
  if (targets.length === 0) throw new Problem("targetFirst");
  limitTargets(targets.length);
  for (const target of targets) {
    target.requireOwner();
    requireIndividual(target);
  }
}

function rowGiving(bearer: Person, stages: readonly EffectRule[], giving: Giving): BearerRow[] {
  return rowLeaving(bearer, withAdded(bearer.system.effects, begun(stages, giving), bearer.tableName));
}

export function giveEffect(
  targets: readonly Person[],
  rule: EffectRule,
  length?: Giving["length"],
): Promise<Card<"effects"> | null> {
  requireBearers(targets);
  if (rule.secret) requireGM();
  const stages = stagesOf(rule, (key) => findEffect(key));
  return postChanges(targets, (id) => {
    const bearers = targets.flatMap((each) =>
      rowGiving(each, stages, { ...givingNow(effectsReceipt(id), each), length, powerLevel: 1 }),
    );
    return effectsData("given", { bearers });
  });
}

/** To anyone but a GM, a secret effect is not there. */
export async function endEffect(targets: readonly Person[], key: string): Promise<Card<"effects">> {
  requireBearers(targets);
  const knowing = (): Person[] =>
    targets.filter(({ system }) => system.effects.some((each) => each.key === key && effectName(each)));
  const card = await postChanges(targets, () =>
    effectsData("ended", { bearers: knowing().flatMap((each) => rowLeaving(each, without(each.system.effects, key))) }),
  );
  if (!card) throw new Problem("effectGone");
  return card;
}

export function lengthenEffect(actor: Person, key: string): Promise<void> {
  requireGM();
  return actor.exclusively(() => write(actor, { effects: lengthened(actor.system.effects, key) }));
}

export function isUsable(item: Item.Implementation): item is Item.OfType<"gear"> {
  return item.is("gear") && item.system.gives !== "" && item.system.givesWhen === "used";
}

/** On the one friend who is targeted, or else on its user. A friend's owner confirms it. */
export function useGear(user: Person, itemId: string | undefined): Promise<Card<"effects">> {
  const item = user.itemsOf("gear").find(({ id }) => id === itemId);
  if (!item || !isUsable(item)) throw new Problem("itemGone");
  user.requireOwner();
  requireAble(user);
  // A foe is often still targeted from the last shot.
  const friends = targetedTokens().filter(({ disposition }) => disposition === tokenOf(user)?.disposition);
  if (friends.length > 1) throw new Refusal("oneTarget", { name: item.label, count: friends.length });
  const [bearer, id] = [asPerson(friends[0]?.actor ?? user), foundry.utils.randomID()];
  const draft = (): CardData<"effects"> => {
    const bearers = rowGiving(
      bearer,
      stagesFor(item.system.gives, item.system.effect),
      givingNow(effectsReceipt(id), bearer, user),
    );
    return effectsData("used", { name: item.name, img: item.img ?? "", item: item.id ?? "", bearers });
  };
  return postWithSteps("effects", [user, bearer], draft, {
    id,
    speaker: user,
    about: [bearer],
    mustAct: bearer.isOwner ? [] : [bearer],
  });
}

/** A player may take off what the token menu offers, and the GM is told if it had an end of its own. Any other icon comes back. */
async function liftByHand(actor: Person, { key, lasts, tick }: Effect): Promise<void> {
  const isInMenu = libraryEffects().some((item) => item.key === key && item.system.inMenu);
  if (!game.user.isGM && !isInMenu) throw new Problem("gmEndsEffect");
  if (!game.user.isGM && (lasts.unit !== "never" || tick.life > 0)) await endEffect([actor], key);
  else await actor.exclusively(() => write(actor, { effects: without(actor.system.effects, key) }));
}

export function followIcons(): void {
  Hooks.on("deleteActiveEffect", (icon, _options, userId) => {
    const actor = holderOf(icon);
    if (userId !== game.user.id || !actor?.isPerson() || actor.pack || isBeingRemoved(icon)) return;
    const lifted = inForce(actor.system.effects).filter(
      (each) => icon.statuses.has(statusOf(each)) && !actor.statuses.has(statusOf(each)),
    );
    for (const effect of lifted) void attempt(() => liftByHand(actor, effect));
  });
}
