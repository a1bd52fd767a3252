import { LadderRoll, OpenEndedRoll } from "../dice/ladder-roll";
import type { Purpose } from "../models/messages";
import { ruleset, settings } from "../platform/settings";
import { Problem } from "../platform/text";
import type { Attribute } from "../rules/core/attributes";
import { HEROIC_FEAT_BONUS, spendDrama } from "../rules/core/drama";
import { INITIATIVE } from "../rules/core/initiative";
import { RUNGS } from "../rules/core/ladder";
import { spendLuck } from "../rules/core/luck";
import { LARGEST, wholeNumber } from "../rules/core/refusal";
import { type Choices, type Reading, type Task, rollTerms } from "../rules/core/roll";
import { type Ruleset, rulesetOf } from "../rules/core/rulesets";
import { type Term, named, nonZero, sum, term } from "../rules/core/terms";
import type { Person, PersonChanges } from "./actor";
import { type Audience, audienceFor } from "./audience";
import { type Card, isCard, payFor, post } from "./messages";
import { notesOn } from "./replies";

/** What the `unisystem.preRoll` hook is given. A module adds to `bonuses`. */
export interface PendingRoll {
  attributes: readonly Attribute[];
  skill: string | undefined;
  bonuses: { name: string; value: number }[];
}

/** Checks the choices, and gives what they cost. */
export function costOf({ system }: Person, { modifier, need, heroicFeat, luck }: Choices): PersonChanges {
  wholeNumber(modifier, "modifier", -LARGEST);
  wholeNumber(need, "grade", 0, RUNGS.length);
  wholeNumber(luck, "luck", 0);
  return {
    ...(heroicFeat && { "drama.value": spendDrama(system._source.drama.value, { use: "heroicFeat" }, settings()) }),
    ...(luck > 0 && { "luck.spent": spendLuck(system.luck, luck) }),
  };
}

export async function rollLadder(
  actor: Person,
  task: Task,
  choices: Choices,
  { blind }: Audience,
  rules: Ruleset = ruleset(),
): Promise<LadderRoll> {
  const pending: PendingRoll = { attributes: [...task.attributes], skill: task.skill, bonuses: [] };
  if (!Hooks.call("unisystem.preRoll", actor, pending)) throw new Problem("cancelled");
  const terms = [
    ...rollTerms(actor.system.roller, task, choices, rules),
    ...pending.bonuses.map(({ name, value }) => named(name, wholeNumber(value, "modifier", -LARGEST))),
  ];
  const roll = (rules.openEnded ? OpenEndedRoll : LadderRoll).of(terms, choices.need, !choices.standIn);
  await roll.evaluate({ allowInteractive: !blind });
  return roll;
}

export interface Occasion {
  purpose?: Purpose;
  card?: Card;
  receipt?: string;
  audience?: Audience;
}

/** For a caller that already has the actor's turn. */
export async function postTest(actor: Person, task: Task, choices: Choices, occasion: Occasion): Promise<Card<"test">> {
  const { purpose = "test", card, receipt = "", audience = audienceFor(card) } = occasion;
  const rules = isCard(card, "attack") ? rulesetOf(card.system.settings) : ruleset();
  // Checked now and priced afterwards: physical dice can take a while.
  costOf(actor, choices);
  const roll = await rollLadder(actor, task, choices, audience, rules);
  const skill = actor.system.skills.find(({ key }) => key === task.skill)?.name ?? "";
  const system = { purpose, card: card?.id ?? "", receipt, attributes: [...task.attributes], skill };
  return payFor([[actor, costOf(actor, choices)]], () =>
    post("test", system, { speaker: actor, audience, rolls: roll.everyRoll }),
  );
}

export function rollTest(actor: Person, task: Task, choices: Choices, audience?: Audience): Promise<Card<"test">> {
  return actor.inTurn(() => postTest(actor, task, choices, { audience }));
}

/** From the sheet, where Luck can be spent on it. The tracker's own button rolls the manifest's formula. */
export function rollInitiative(actor: Person, choices: Choices): Promise<Card<"test">> {
  return actor.inTurn(async () => {
    const card = await postTest(actor, INITIATIVE, choices, { purpose: "initiative" });
    for (const combatant of game.combat?.combatants ?? []) {
      if (combatant.actor?.uuid === actor.uuid) await combatant.update({ initiative: resultOf(card)?.total });
    }
    return card;
  });
}

export interface Result extends Reading {
  roll: LadderRoll;
  /** The roll's own terms, and what was spent on it afterwards. */
  terms: Term[];
}

/** Null for a card with no roll, such as a primal blast. */
export function resultOf(card: Card<"test" | "attack">): Result | null {
  const [roll] = card.rolls;
  if (!(roll instanceof LadderRoll)) return null;
  const notes = notesOn(card, "heroicFeat", "luck", "badLuck").filter(
    ({ system }) => system.actor === card.system.actor,
  );
  const points = (kind: string): number =>
    sum(notes.filter(({ system }) => system.kind === kind).map(({ system }) => Math.max(0, system.amount ?? 1)));
  const heroic = points("heroicFeat") > 0 && !roll.labelledTerms.some(({ key }) => key === "heroicFeat");
  const spent = nonZero([
    term("heroicFeat", heroic ? HEROIC_FEAT_BONUS : 0),
    term("luck", points("luck")),
    term("badLuck", -points("badLuck")),
  ]);
  return { ...roll.read(spent), roll, terms: [...roll.labelledTerms, ...spent] };
}
