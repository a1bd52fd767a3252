// Every change that has a receipt, and how to take it back. Each function gives a settled ledger.
import { type Losses, costsAnything, noLosses, reversed } from "../combat/hit";
import { FAILED_STATUS, WOUND_TESTS, type WoundTest, thresholdsReached, woundTask } from "../combat/wounds";
import { byAttribute } from "../core/attributes";
import { RETURNING_LIFE } from "../core/drama";
import { pay } from "../core/refusal";
import { total } from "../core/terms";
import { type Shield, type Shields, byShield } from "../divine/shields";
import { type Effect, inForce, isSameGiving } from "../effects/effect";
import { withAdded } from "../effects/giving";
import {
  DESTROYED,
  type Sufferer,
  UNWOUNDED,
  isCertain,
  isKnockout,
  sameDue,
  settle,
  testsCalled,
  vitalsOf,
} from "./owed";
import {
  type EffectsReceipt,
  type HealingReceipt,
  type HitReceipt,
  type Receipt,
  type Rested,
  cameOf,
  childId,
  consequences,
  findReceipt,
  isForgotten,
  keep,
} from "./receipts";

/** All that a receipt can change. Pools are counted as what is lost, so that undoing works in any order. */
export interface Ledger extends Sufferer {
  essenceLost: number;
  shields: Shields;
  drama: number;
  enduranceLost: number;
  effects: readonly Effect[];
  flux: number;
}

function shift(ledger: Ledger, losses: Losses): Ledger {
  return {
    ...ledger,
    lifeLost: ledger.lifeLost + losses.life,
    stun: ledger.stun + losses.stun,
    essenceLost: ledger.essenceLost + losses.essence,
    shields: byShield((shield) => ledger.shields[shield] - losses.shields[shield]),
    drained: { ...ledger.drained, [losses.attribute]: ledger.drained[losses.attribute] + losses.drained },
  };
}

/** Losses stop at 0. Healing beyond that is taken off its receipt, or undoing it would wound. */
function capped(ledger: Ledger): Ledger {
  const spare = { life: Math.max(0, -ledger.lifeLost), stun: Math.max(0, -ledger.stun) };
  const spareLevels = byAttribute((key) => Math.max(0, -ledger.drained[key]));
  const trim = (receipt: Receipt): Receipt => {
    if (receipt.type !== "healing") return receipt;
    const losses = { ...receipt.losses };
    for (const pool of ["life", "stun"] as const) {
      const unused = Math.min(spare[pool], Math.abs(losses[pool]));
      spare[pool] -= unused;
      losses[pool] += unused;
    }
    const { rest } = receipt;
    if (!rest) return { ...receipt, losses };
    const drained = byAttribute((key) => {
      const unused = Math.min(spareLevels[key], rest.drained[key]);
      spareLevels[key] -= unused;
      return rest.drained[key] - unused;
    });
    return { ...receipt, losses, rest: { ...rest, drained } };
  };
  return {
    ...ledger,
    lifeLost: Math.max(0, ledger.lifeLost),
    stun: Math.max(0, ledger.stun),
    shields: byShield((shield) => Math.max(0, ledger.shields[shield])),
    drained: byAttribute((key) => Math.max(0, ledger.drained[key])),
    receipts: ledger.receipts.toReversed().map(trim).toReversed(),
  };
}

/** Essence may stand above its maximum, but not because a hit is taken back that a rest has made good already. */
export function essenceCapped(before: Ledger, after: Ledger, hit: string): Ledger {
  let spare = Math.max(0, Math.min(0, before.essenceLost) - after.essenceLost);
  let { essenceLost } = after;
  const struck = after.receipts.findIndex(({ id }) => id === hit);
  const receipts = after.receipts.map((receipt, at) => {
    if (receipt.type !== "healing" || at < struck) return receipt;
    const unused = Math.min(spare, Math.abs(receipt.losses.essence));
    spare -= unused;
    essenceLost += unused;
    return { ...receipt, losses: { ...receipt.losses, essence: receipt.losses.essence + unused } };
  });
  return { ...after, essenceLost, receipts };
}

/** Strikes out receipts, with the tests that they called for, the falls that they caused and the effects that they gave. */
function without(ledger: Ledger, isGone: (id: string) => boolean): Ledger {
  const { due, dead, unconscious } = ledger.wounds;
  const wounds = {
    ...ledger.wounds,
    due: due.filter(({ cause }) => !isGone(cause)),
    dead: isGone(dead) ? "" : dead,
    unconscious: isGone(unconscious) ? "" : unconscious,
  };
  const kept = (effects: readonly Effect[]): Effect[] => effects.filter(({ id }) => !isGone(id));
  // Undoing whatever ended such an effect must not bring it back.
  const receipts = ledger.receipts
    .filter(({ id }) => !isGone(id))
    .map((receipt): Receipt => {
      if (receipt.type === "effects") return { ...receipt, removed: kept(receipt.removed) };
      return receipt.type === "healing" ? { ...receipt, ended: kept(receipt.ended) } : receipt;
    });
  return { ...ledger, wounds, receipts, effects: kept(ledger.effects) };
}

/** Giving Life back takes away any fall whose threshold it clears, whichever hit that test was rolled for. */
function relieved(ledger: Ledger): Ledger {
  const reached = thresholdsReached(vitalsOf(ledger));
  const lifted = WOUND_TESTS.filter((test) => !reached.includes(test)).map(
    (test) => ledger.wounds[FAILED_STATUS[test]],
  );
  const isDust = (id: string): boolean => id.endsWith(childId("", DESTROYED)) && vitalsOf(ledger).life <= 0;
  return without(ledger, (id) => id !== "" && lifted.includes(id) && !isKnockout(ledger, id) && !isDust(id));
}

/** A destruction has an id under its hit's, so that Undo takes both back. */
function withDestruction(ledger: Ledger, { id, destroys }: HitReceipt): Ledger {
  const own = childId(id, DESTROYED);
  const other = ledger.wounds.dead === own ? "" : ledger.wounds.dead;
  const dead = other || (destroys && vitalsOf(ledger).life <= 0 ? own : "");
  return { ...ledger, wounds: { ...ledger.wounds, dead } };
}

function depthOf(ledger: Ledger, test: WoundTest): number {
  const { body } = ledger;
  return body ? total(woundTask(test, vitalsOf(ledger), body.ruleset, body.deity).situation ?? []) : 0;
}

/** A hit's test is owed again if it was passed and has become harder, or was failed and has become easier. */
function retested(before: Ledger, after: Ledger, cause: string): Ledger {
  const stale = WOUND_TESTS.filter((test) => {
    const rolled = findReceipt(after, "woundTest", childId(cause, test));
    const easier = depthOf(after, test) - depthOf(before, test);
    return rolled && (rolled.passed ? easier < 0 : easier > 0);
  });
  const next = without(after, (id) => stale.some((test) => id === childId(cause, test)));
  return { ...next, wounds: { ...next.wounds, due: [...next.wounds.due, ...stale.map((test) => ({ test, cause }))] } };
}

/** A hit that has changed gives its effects afresh, but not one that has been ended since. */
function effectsAfter(
  { effects, receipts }: Ledger,
  hit: HitReceipt,
  earlier: HitReceipt | undefined,
  given: readonly Effect[],
): readonly Effect[] {
  if (
    earlier?.conditions.join() === hit.conditions.join() &&
    earlier.levels === hit.levels &&
    earlier.halved === hit.halved
  )
    return effects;
  const stands = ({ key }: Effect): boolean =>
    !earlier?.conditions.includes(key) || effects.some((each) => isSameGiving(each, { id: hit.id, key }));
  const all = withAdded(
    effects.filter(({ id }) => id !== hit.id),
    given.filter(stands),
    "",
  );
  // One that is outlasted, and can no longer be undone, will never count again.
  const counting = inForce(all);
  return all.filter(
    (each) => counting.includes(each) || each.id === hit.id || receipts.some(({ id }) => id === each.id),
  );
}

/** Applies a hit, with the effects that it has `given`. If it was applied before, only the difference is, so that healing in between is kept. */
export function applyHit(ledger: Ledger, receipt: HitReceipt, given: readonly Effect[] = []): Ledger {
  const earlier = findReceipt(ledger, "hit", receipt.id);
  if (!earlier && isForgotten(ledger, receipt.id)) return ledger;
  const harmless = !costsAnything({ ...receipt.losses, shields: noLosses().shields });
  const idle =
    !costsAnything(receipt.losses) && receipt.knockback === 0 && receipt.conditions.length === 0 && !receipt.ends;
  if (earlier && idle) return undo(ledger, receipt.id);
  let next = capped(shift(earlier ? shift(ledger, reversed(earlier.losses)) : ledger, receipt.losses));
  if (earlier) next = essenceCapped(ledger, next, receipt.id);
  if (harmless)
    next = without(next, (id) => id === receipt.id || WOUND_TESTS.some((test) => id === childId(receipt.id, test)));
  if (earlier && receipt.steps.harm < earlier.steps.harm) next = relieved(next);
  if (earlier) next = retested(ledger, next, receipt.id);
  next = { ...withDestruction(next, receipt), effects: effectsAfter(ledger, receipt, earlier, given) };
  const called = receipt.destroys ? [] : testsCalled(keep(next, receipt), receipt.id);
  const certain = called.filter((test) => isCertain(next, test));
  return settle(keep(next, { ...receipt, certain }), {
    cause: receipt.id,
    wakes: !isKnockout(next, next.wounds.unconscious),
  });
}

export interface Healing {
  id: string;
  life: number;
  stun: number;
  drama: number;
  /** I Think I'm Ok wakes nobody. */
  wakes: boolean;

  /** It is the one treatment, or repair, that these wounds can have. */
  treats?: boolean;
  essence?: number;
  rest?: Rested;
}

/** Gives what a rest restores besides the pools that a hit can take from, or with -1 takes it back. */
function rested(ledger: Ledger, rest: Rested | null, sign: 1 | -1): Ledger {
  if (!rest) return ledger;
  return {
    ...ledger,
    enduranceLost: ledger.enduranceLost - sign * rest.endurance,

    drained: byAttribute((key) => ledger.drained[key] - sign * rest.drained[key]),
  };
}

/** Heals no more than is lost. If it was applied before, only the difference in Life is. */
export function heal(ledger: Ledger, healing: Healing): Ledger {
  const { id, life, stun, drama, wakes, treats = false, essence = 0, rest = null } = healing;
  const earlier = findReceipt(ledger, "healing", id);
  if (earlier) return healAgain(ledger, earlier, healing);
  const losses = {
    ...noLosses(),
    life: 0 - Math.min(life, ledger.lifeLost),
    stun: 0 - Math.min(stun, ledger.stun),
    essence: 0 - Math.min(essence, Math.max(0, ledger.essenceLost)),
  };
  const ended = ledger.effects.filter(({ endsOnHealing }) => endsOnHealing && losses.life < 0);
  const effects = ledger.effects.filter((each) => !ended.includes(each));
  const next = settle({ ...rested(shift(ledger, losses), rest, 1), effects, drama: ledger.drama - drama }, { wakes });
  // A vehicle's vitals are endless, and could not be stored.
  const from = ledger.body ? vitalsOf(ledger) : { life: 0, stun: 0 };
  const figures = { losses, drama, from, offered: life, found: ledger.lifeLost, treats, rest, ended };
  return keep(next, { type: "healing", id, ...figures, ...reliefBetween(ledger, next) });
}

function reliefBetween(
  { wounds: before }: Ledger,
  { wounds: after }: Ledger,
): Pick<HealingReceipt, "cancelled" | "woke"> {
  return {
    cancelled: before.due.filter((due) => !after.due.some((other) => sameDue(due, other))),
    woke: after.unconscious ? "" : before.unconscious,
  };
}

/** A roll that has changed since it was applied. It reaches only the wounds that it found. */
function healAgain(ledger: Ledger, earlier: HealingReceipt, { life, wakes }: Healing): Ledger {
  if (life === earlier.offered) return ledger;
  const wanted = Math.min(life, earlier.found) + earlier.losses.life;
  const more = Math.min(wanted, life > earlier.offered ? ledger.lifeLost : 0);
  const difference = { ...noLosses(), life: 0 - more };
  const next =
    more < 0
      ? undoHealing(ledger, { ...earlier, losses: { ...noLosses(), life: more }, drama: 0, rest: null, ended: [] })
      : settle(shift(ledger, difference), { wakes });
  const { cancelled, woke } = reliefBetween(ledger, next);
  const receipt = {
    ...earlier,
    offered: life,
    losses: { ...earlier.losses, life: earlier.losses.life - more },
    cancelled: [...earlier.cancelled, ...cancelled],
    woke: earlier.woke || woke,
  };
  return keep({ ...next, receipts: ledger.receipts }, receipt);
}

/** The status that one came of went when it ended. */
function restored(effects: readonly Effect[], ended: readonly Effect[]): Effect[] {
  const absent = ended.filter((each) => !effects.some((other) => isSameGiving(each, other)));
  return [...effects, ...absent.map((each) => ({ ...each, byStatus: false }))];
}

/** An effect that it only changed, and that has been ended since, stays ended. */
function undoEffects(ledger: Ledger, { id, losses, flux, added, removed }: EffectsReceipt): Ledger {
  const isIn = (list: readonly Pick<Effect, "id" | "key">[], effect: Effect): boolean =>
    list.some((each) => isSameGiving(each, effect));
  const back = removed.filter((each) => !isIn(added, each) || isIn(ledger.effects, each));
  const next = without(capped(shift(ledger, reversed(losses))), (each) => each === id);
  const undone = {
    ...next,
    flux: pay("flux", next.flux, flux),
    effects: restored(
      next.effects.filter((each) => !isIn(added, each)),
      back,
    ),
  };
  return settle(losses.life > 0 ? relieved(undone) : undone);
}

/** The cancelled tests come back. A new one is due only if this leaves them worse off than the healing found them. */
function undoHealing(
  ledger: Ledger,
  { id, losses, drama, from, cancelled, woke, rest, ended }: HealingReceipt,
): Ledger {
  const next = without(rested(shift(ledger, reversed(losses)), rest, -1), (each) => each === id);
  const stands = (cause: string): boolean => cause === "" || next.receipts.some((receipt) => receipt.id === cause);
  const sleeps = stands(woke) && (thresholdsReached(vitalsOf(next)).length > 0 || isKnockout(next, woke));
  const wounds = {
    ...next.wounds,
    ...from,
    watched: true,
    due: [...next.wounds.due, ...cancelled.filter(({ cause }) => stands(cause))],
    unconscious: next.wounds.unconscious || (sleeps ? woke : ""),
  };
  return settle(
    { ...next, wounds, effects: restored(next.effects, ended), drama: next.drama + drama },
    { wakes: false },
  );
}

/** Gives back what was recorded, so that whatever happened since survives. A repeat returns the same ledger. */
export function undo(ledger: Ledger, id: string): Ledger {
  const healing = findReceipt(ledger, "healing", id);
  if (healing) return undoHealing(ledger, healing);
  const change = findReceipt(ledger, "effects", id);
  if (change) return undoEffects(ledger, change);
  const hits = consequences(ledger, id).filter((receipt) => receipt.type === "hit");
  if (hits.length === 0) return ledger;
  const dispelling = findReceipt(ledger, "effects", childId(id, "dispelled"));
  if (dispelling) return undo(undoEffects(ledger, dispelling), id);
  const mended = capped(hits.reduce((state, { losses }) => shift(state, reversed(losses)), ledger));
  const next = without(essenceCapped(ledger, mended, id), (each) => cameOf(each, id));
  const [before, after] = [vitalsOf(ledger), vitalsOf(next)];
  return settle(after.life - after.stun > before.life - before.stun ? relieved(next) : next, {
    wakes: !isKnockout(next, next.wounds.unconscious),
  });
}

function rewrite({ receipts }: Ledger, change: (losses: Losses) => Losses): Receipt[] {
  return receipts.map((receipt) => ("losses" in receipt ? { ...receipt, losses: change(receipt.losses) } : receipt));
}

/** Strikes the shield from the receipts too, so that no undo raises it again. */
export function dropShield(ledger: Ledger, shield: Shield): Ledger {
  const dropped = (shields: Shields): Shields => ({ ...shields, [shield]: 0 });
  const receipts = rewrite(ledger, (losses) => ({ ...losses, shields: dropped(losses.shields) }));
  return { ...ledger, shields: dropped(ledger.shields), receipts };
}

/** Strikes it from the receipts too, so that undoing an old hit takes nothing from a later scene's stun. */
export function clearStun(ledger: Ledger): Ledger {
  return settle({ ...ledger, stun: 0, receipts: rewrite(ledger, (losses) => ({ ...losses, stun: 0 })) });
}

/** Back From the Dead. */
export function returnToLife(ledger: Ledger): Ledger {
  const lifeLost = Math.max(0, ledger.lifeLost + vitalsOf(ledger).life - RETURNING_LIFE);
  return clearStun({ ...ledger, lifeLost, wounds: UNWOUNDED });
}
