import { rollDice } from "../dice/plain-roll";
import { icon } from "../platform/assets";
import { ruleset, settings } from "../platform/settings";
import { Problem, notify, t } from "../platform/text";
import { requirePresent } from "../platform/world";
import type { Attack } from "../rules/core/attack";
import type { Blow } from "../rules/core/blow";
import { Refusal, pay, wholeNumber } from "../rules/core/refusal";
import { type Choices, NO_CHOICES, type Task } from "../rules/core/roll";
import { type FireMode, type Range, aimBonus, fire, limitTargets, modesOf, rangeTerm } from "../rules/core/shooting";
import { term } from "../rules/core/terms";
import { primalBlast, spendFlux } from "../rules/divine/flux";
import { violenceTask } from "../rules/house/pacifism";
import type { Person, PersonChanges, Target } from "./actor";
import { type Arm, armOf } from "./arms";
import { chosenAudience } from "./audience";
import { type Bill, type Card, payFor, post } from "./messages";
import { costOf, postTest, resultOf, rollLadder } from "./rolls";
import { type Share, enterAll, oneEach } from "./targets";

export interface AttackChoices extends Choices {
  mode: FireMode;
  range: Range;
  /** Shots or bursts in all. */
  count: number;
  shares: Share[];
}

/** One shot for each target, at short range. */
export function plainAttack(arm: Arm, targets: readonly Target[]): AttackChoices {
  if (!arm.gun && !arm.area && targets.length > 1)
    throw new Problem("oneTarget", { name: arm.name, count: targets.length });
  return {
    ...NO_CHOICES,
    mode: arm.gun ? modesOf(arm.gun)[0] : "single",
    range: "short",
    count: arm.area ? 1 : Math.max(1, targets.length),
    shares: oneEach(targets),
  };
}

export function attackTask(arm: Arm, range: Range): Task {
  const situation = [term("accuracy", arm.accuracy), rangeTerm(arm.ranged ? range : "short")];
  return { attributes: [arm.attribute], skill: arm.skill, action: true, situation };
}

/** What would be fired and what it would cost. Throws if it cannot be done, and changes nothing. */
export function planAttack(actor: Person, arm: Arm, choices: AttackChoices): { attack: Attack; bills: Bill[] } {
  const { system } = actor;
  const { mode, need, count, shares } = choices;
  limitTargets(shares.length);
  for (const { target } of shares) requirePresent(target);
  if (!arm.gun && mode !== "single") throw new Refusal("mode");
  const volley = arm.gun ? fire(arm.gun, mode, count) : null;
  if (!volley) wholeNumber(count, "shots", 1, 1);
  for (const { shots } of shares) wholeNumber(shots, "shots", 0);

  const blow = arm.blow(system.scores, null);
  const aimed = system.aiming && arm.gun !== null;
  const essence = pay("essence", system.heldEssence, blow.cost);
  const cost = {
    ...costOf(actor, choices),
    ...(aimed && { aiming: false }),
    ...(blow.cost > 0 && { "essence.value": essence }),
  };
  const ammunition: Bill[] =
    volley && arm.item && arm.gun?.rounds.max ? [[arm.item, { "rounds.value": volley.roundsLeft }]] : [];
  const aim = aimed ? aimBonus(system.scores.perception) : 0;
  return {
    attack: { blow, mode, need, aim, shots: volley?.shots ?? [1], recoil: arm.gun?.recoil ?? 0 },
    bills: [...ammunition, [actor, cost]],
  };
}

/** A failed test is a result and not a refusal: a dialog that stayed open would invite another try. */
async function hasNerve(actor: Person, blow: Blow): Promise<boolean> {
  const task = blow.kind === "harmless" ? null : violenceTask(actor.system.breakdown);
  const card = task && (await postTest(actor, task, NO_CHOICES, { purpose: "violence" }));
  if (!card || resultOf(card)?.success) return true;
  if (card.isContentVisible) notify("info", t("Attack.noNerve", { name: actor.tableName }));
  return false;
}

/** The arm as it is now: a dialog may have stood open while its item was fired, edited or deleted. */
function afresh(arm: Arm): Arm {
  if (!arm.item) return arm;
  const item: Item.Implementation | undefined = arm.item.actor?.items.get(arm.id);
  if (!item?.is("weapon") && !item?.is("power")) throw new Problem("itemGone");
  if (!item.isOwner) throw new Problem("notOwner", { name: item.name });
  return armOf(item);
}

export function attack(actor: Person, chosen: Arm, choices: AttackChoices): Promise<Card<"attack"> | null> {
  return actor.inTurn(async () => {
    const arm = afresh(chosen);
    if (!(await hasNerve(actor, planAttack(actor, arm, choices).attack.blow))) return null;

    const [rules, audience] = [settings(), chosenAudience()];
    const roll = await rollLadder(actor, attackTask(arm, choices.range), choices, audience);
    const damage = arm.dice && ruleset().rollsDice ? await rollDice(arm.dice, audience.blind) : null;
    // Planned again, since physical dice can take a while and the pools may have moved.
    const { attack: planned, bills } = planAttack(actor, afresh(arm), choices);
    const { name, img, area, ranged } = arm;
    const { mode, shots, recoil, aim } = planned;
    const system = {
      name,
      img,
      area,
      ranged,
      mode,
      recoil,
      aim,
      shots: [...shots],
      settings: rules,
      blow: arm.blow(actor.system.scores, damage?.total ?? null),
      damageRoll: damage?.total ?? null,
      strength: actor.system.scores.strength,
      targets: await enterAll(choices.shares, rules),
    };
    const rolls = [...roll.everyRoll, ...(damage ? [damage] : [])];
    return payFor(bills, () => post("attack", system, { speaker: actor, audience, rolls }));
  });
}

export function blast(actor: Person, points: number, targets: readonly Target[]): Promise<Card<"attack"> | null> {
  return actor.inTurn(async () => {
    const name = t("Attack.blast");
    if (targets.length > 1) throw new Problem("oneTarget", { name, count: targets.length });
    const cost = (): PersonChanges => ({ "flux.value": spendFlux(actor.system._source.flux.value, points) });
    cost();
    const blow = primalBlast(points);
    if (!(await hasNerve(actor, blow))) return null;
    const entries = await enterAll(oneEach(targets), settings());
    const system = { name, img: icon("blast"), blow, shots: [1], settings: settings(), targets: entries };
    return payFor([[actor, cost()]], () => post("attack", system, { speaker: actor, audience: chosenAudience() }));
  });
}

/** Damage that nobody rolled for, such as a fall. It gets a card like any hit, so that it can be undone. */
export async function postDamage(name: string, blow: Blow, targets: readonly Target[]): Promise<Card<"attack">> {
  limitTargets(targets.length);
  const rules = settings();
  const entries = await enterAll(oneEach(targets), rules);
  const system = { name, img: icon("damage"), blow, shots: [1], area: true, settings: rules, targets: entries };
  return post("attack", system, { audience: chosenAudience() });
}
