import { type Attribute, MENTAL, type Scores, isAttribute } from "./attributes";
import { HEROIC_FEAT_BONUS } from "./drama";
import { fingerprint } from "./fingerprint";
import { gate, successLevels } from "./ladder";
import { type Bonus, type NamedTest, bonusTerms } from "./modifiers";
import { type Move, type Penalty, penaltiesOn } from "./penalties";
import { type Pool, emptyEssencePenalty, essencePenalty, exhaustionPenalty } from "./pools";
import type { Ruleset } from "./rulesets";
import { exactId, keyOfSkill, skillFor } from "./skills";
import { type Term, named, nonZero, term, total } from "./terms";
import { type Traits, traitsUnder } from "./traits";

export interface Skill {
  key: string;
  name: string;
  level: number;
  type?: string;
  speciality?: string;
}

const SPECIALITY_BONUS = 2;

/** Each is a checkbox in the dialog of any roll that uses its skill. */
export function specialityBonuses(skills: readonly Skill[], name: string): Bonus[] {
  return skills.flatMap(({ speciality: when, ...skill }, index) =>
    when
      ? { id: `speciality-${index}`, name, target: "skill", skill: exactId(skill), value: SPECIALITY_BONUS, when }
      : [],
  );
}

/** Whoever rolls, as the rules see them. */
export interface Roller {
  scores: Scores;
  skills: readonly Skill[];
  /** As the rule set has it. */
  dodgeSkill?: string | null;
  bonuses: readonly Bonus[];
  life: number;
  stun: number;
  endurance: number;
  essence: Pool;

  penalties: readonly Penalty[];
  traits?: Traits;
}

/** What is rolled. An attribute named twice is doubled. */
export interface Task {
  attributes: readonly Attribute[];
  skill?: string | undefined;
  /** Rolled in its place by whoever has more of it. */
  orSkill?: string | undefined;
  /** The type of that skill to roll, for whoever has it. */
  skillType?: string | undefined;
  /** Only an action suffers from wounds and fatigue. */
  action: boolean;
  test?: NamedTest;
  /** An attack or a defence, which a round counts. */
  move?: Move;
  /** What the situation adds: range, a ship's handling, how deep a wound is. */
  situation?: readonly Term[];
  /** The UUID of the vehicle that it is rolled for. */
  vehicle?: string | undefined;
  /** The UUID of the token that it is made through: the vehicle's, if there is one. Empty where there is none. */
  token?: string | undefined;
}

/** What the player decides before the die falls. */
export interface Choices {
  modifier: number;
  need: number;
  /** The ids of the conditional bonuses that apply. */
  conditions: readonly string[];
  /** The penalties that were unticked, by `waiverOf`. */
  waived: readonly string[];
  heroicFeat: boolean;
  /** A Heroic Feat that the ship pays for. */
  shipFeat?: boolean;
  luck: number;
  /** A quick NPC's score, standing in for the die, attributes and skill. */
  standIn: Term | null;
}

export const NO_CHOICES: Readonly<Choices> = {
  modifier: 0,
  need: 0,
  conditions: [],
  waived: [],
  heroicFeat: false,
  luck: 0,
  standIn: null,
};

/** Which of a task's skills this roller uses. */
export function skillChosen({ skills }: Pick<Roller, "skills">, { skill, orSkill }: Task): string | undefined {
  const level = (id: string | undefined): number => skillFor(skills, id)?.level ?? 0;
  return orSkill && level(orSkill) > level(skill) ? orSkill : skill;
}

export function skillIn(roller: Pick<Roller, "skills">, task: Task): Skill | undefined {
  return skillFor(roller.skills, skillChosen(roller, task), task.skillType);
}

/** A bonus to a skill helps every type of it, and a bonus to one type helps no other. */
function helps(id: string, roller: Roller, task: Task): boolean {
  const skill = skillChosen(roller, task);
  if (!skill) return false;
  const rolled = skillIn(roller, task);
  return [skill, keyOfSkill(skill), rolled && exactId(rolled)].includes(id);
}

function touches({ target, skill, when }: Bonus, roller: Roller, task: Task): boolean {
  // A standing bonus to an attribute is already in its score.
  if (isAttribute(target)) return when !== "" && task.attributes.includes(target);
  if (target === "actions") return task.action;
  if (target === "attacks") return task.move === "closeAttack" || task.move === "rangedAttack";
  if (target === "closeAttacks") return task.move === "closeAttack";
  return target === "rolls" || target === task.test || (target === "skill" && helps(skill, roller, task));
}

/** The condition on Nerves of Steel and its like, which a fear test meets without asking. */
function isAgainstFear({ when }: Bonus): boolean {
  return when.toLowerCase() === "against fear";
}

function needsNoAsking(bonus: Bonus, { test }: Task): boolean {
  return bonus.when === "" || (test === "fear" && isAgainstFear(bonus));
}

export function conditionsFor(roller: Roller, task: Task): Bonus[] {
  // Fear is faced with Willpower alone. Whoever adds a skill to it, or attacks, is doing something else.
  const couldApply = (bonus: Bonus): boolean =>
    !(isAgainstFear(bonus) && isAttribute(bonus.target) && (task.skill || task.move));
  return roller.bonuses.filter(
    (bonus) => !needsNoAsking(bonus, task) && couldApply(bonus) && touches(bonus, roller, task),
  );
}

/** An effect that hinders may not bear on every roll, as blindness does not on a wrestler's. */
function isWaivable({ from, value, when }: Bonus, { action }: Task): boolean {
  return action && from === "effect" && value < 0 && when === "";
}

/** The terms that can be unticked. */
export function waivableTerms(roller: Roller, task: Task): Term[] {
  const effects = roller.bonuses.filter((bonus) => isWaivable(bonus, task) && touches(bonus, roller, task));
  return [...bonusTerms(effects), ...(task.action ? penaltiesOn(roller.penalties, task.move) : [])];
}

export function waiverOf({ key, name }: Term): string {
  return name ? `${key}-${fingerprint(name)}` : key;
}

export function woundPenaltyOf({ life, stun, traits }: Roller, ruleset: Ruleset): number {
  return traitsUnder(ruleset, traits).painless ? 0 : ruleset.woundPenalty(life - stun);
}

function hindrances(roller: Roller, task: Task, ruleset: Ruleset): Term[] {
  if (!task.action) return [];
  const wounds = term("wounds", woundPenaltyOf(roller, ruleset));
  if (!ruleset.fatigue) return [wounds, term("lowEssence", emptyEssencePenalty(roller.essence.value))];
  const mental = task.attributes.some((attribute) => MENTAL.includes(attribute));
  return [
    wounds,
    term("exhaustion", exhaustionPenalty(roller.endurance)),
    term("lowEssence", essencePenalty(roller.essence, mental)),
  ];
}

/** Everything that is added to the die, each part labelled. A skill that the roller lacks adds nothing. */
export function rollTerms(roller: Roller, task: Task, choices: Choices, ruleset: Ruleset): Term[] {
  const skill = skillIn(roller, task);
  const ability = [
    ...task.attributes.map((attribute) => term(attribute, roller.scores[attribute])),
    ...(skill ? [named(skill.name, skill.level)] : []),
  ];
  const bonuses = roller.bonuses.filter(
    (bonus) => touches(bonus, roller, task) && (needsNoAsking(bonus, task) || choices.conditions.includes(bonus.id)),
  );
  return [
    ...(choices.standIn ? [choices.standIn] : ability),
    ...bonusTerms(bonuses.filter((bonus) => !isWaivable(bonus, task))),
    ...nonZero([
      ...(task.situation ?? []),
      ...hindrances(roller, task, ruleset),
      ...waivableTerms(roller, task).filter((each) => !choices.waived.includes(waiverOf(each))),
      term("modifier", choices.modifier),

      term("heroicFeat", choices.heroicFeat || choices.shipFeat ? HEROIC_FEAT_BONUS : 0),
      term("luck", choices.luck),
    ]),
  ];
}

export interface Reading {
  total: number;
  levels: number;
  success: boolean;
}

export function readRoll(die: number, terms: readonly Term[], need: number): Reading {
  const rolled = die + total(terms);
  const levels = gate(successLevels(rolled), need);
  return { total: rolled, levels, success: levels > 0 };
}

/** The highest total wins an opposed roll, and several are a tie. Nobody wins who falls short of a demanded grade. */
export function winners<T extends { total: number }>(rolls: readonly T[], need: number = 0): T[] {
  const able = rolls.filter((roll) => successLevels(roll.total) >= need);
  const best = Math.max(...able.map((roll) => roll.total));
  return able.filter((roll) => roll.total === best);
}

/** Whether two tasks roll the same attributes and skill, for the same vehicle. */
export function sameRoll(a: Task, b: Task): boolean {
  const [first, second] = [a, b].map(({ attributes, skill = "", vehicle = "" }) =>
    [...attributes.toSorted(), skill, vehicle].join(),
  );
  return first === second;
}

export const SPENDS = ["heroicFeat", "luck", "badLuck"] as const;

/** What was spent on a roll after it was seen. A Heroic Feat counts 1. */
export type Spent = Record<(typeof SPENDS)[number], number>;

/** `terms` are the roll's own, which may hold its one Heroic Feat already. */
export function spentTerms({ heroicFeat, luck, badLuck }: Spent, terms: readonly Term[]): Term[] {
  const heroic = heroicFeat > 0 && !terms.some(({ key }) => key === "heroicFeat");
  return nonZero([term("heroicFeat", heroic ? HEROIC_FEAT_BONUS : 0), term("luck", luck), term("badLuck", -badLuck)]);
}
