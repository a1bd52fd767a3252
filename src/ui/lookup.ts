// Finds what a macro, a link or a hotbar button means.
import type { Person, PlaceOfPower, Target, Vehicle } from "../documents/actor";
import { ruleset } from "../platform/settings";
import { Problem, t } from "../platform/text";
import { actorAt, selectedActors } from "../platform/world";
import { ATTRIBUTES, type Attribute } from "../rules/core/attributes";
import { RUNGS, gradeOf } from "../rules/core/ladder";
import { wholeNumber } from "../rules/core/refusal";
import { SKILLS, plainName, sameName, skillId, skillKey, splitType, typedName } from "../rules/core/skills";
import { gradeName } from "./wording";

export interface KnownSkill {
  key: string;
  name: string;
}

/** The rule set's skills and the world's own, by name. An actor's own name for a skill wins. */
export function knownSkills(actors: readonly Actor.Implementation[]): KnownSkill[] {
  const items: Item.Implementation[] = [
    ...game.items.filter((item) => item.visible),
    ...actors.flatMap((actor) => actor.itemsOf("skill")),
  ];
  const names = new Map<string, string>([
    ...ruleset().skills.names.map((name) => [skillKey(name), t(`Skill.${name}`)] as const),
    ...items.filter((item) => item.is("skill")).map(({ system, label }) => [skillId(system), label] as const),
  ]);
  return [...names].map(([key, name]) => ({ key, name })).sort((a, b) => a.name.localeCompare(b.name));
}

/** By the name that it has here, its key, or what the rule set calls it in English or the user's language. */
function skillCalled(called: string, known: readonly KnownSkill[]): KnownSkill | undefined {
  const isCalled = (...names: string[]): boolean =>
    plainName(called) !== "" && names.some((name) => sameName(name, called));
  const own = known.find(({ key, name }) => isCalled(key, name));
  const ours = [...ruleset().skills.names, ...SKILLS].find((name) => isCalled(name, t(`Skill.${name}`)));
  if (own || !ours) return own;
  return known.find(({ key }) => key === skillKey(ours)) ?? { key: skillKey(ours), name: t(`Skill.${ours}`) };
}

/** By key, or else by `called`, which may name a type that nobody has. */
export function findSkill(text: string, actors: readonly Actor.Implementation[], called: string = text): KnownSkill {
  const known = knownSkills(actors);
  const skill = known.find(({ key }) => key === text) ?? skillCalled(called, known);
  if (skill) return skill;
  const { name, type } = splitType(called);
  const whole = type && ruleset().detailedSkills ? skillCalled(name, known) : undefined;
  if (!whole) throw new Problem("unknownSkill", { name: called });
  return { key: skillId({ key: whole.key, type }), name: typedName(whole.name, type) };
}

/** By its first three letters or more, in English or the user's language. */
export function findAttribute(text: string): Attribute | undefined {
  const wanted = plainName(text);
  const begins = (name: string): boolean => wanted.length >= 3 && plainName(name).startsWith(wanted);
  return ATTRIBUTES.find(begins) ?? ATTRIBUTES.find((key) => begins(t(`Attribute.${key}`)));
}

/** Success levels, from their number or the grade's name. */
export function findGrade(text: string): number {
  const named = RUNGS.find((levels) => [gradeOf(levels), gradeName(levels)].map(plainName).includes(plainName(text)));
  return wholeNumber(named ?? Number(text || NaN), "grade", 0, RUNGS.length);
}

/** The selected token, or else the user's character. */
export function ownActor(): Actor.Implementation {
  const actor = selectedActors()[0] ?? game.user.character;
  if (!actor) throw new Problem("noActor");
  return actor;
}

export function asPerson(actor: Actor.Implementation): Person {
  const name = actor.tableName;
  if (!actor.isPerson()) throw new Problem("notPerson", { name });
  return actor;
}

/** The person or vehicle with this UUID. Null once it is deleted. */
export function targetAt(uuid: string): Target | null {
  const actor = actorAt(uuid);
  return actor?.isTarget() ? actor : null;
}

/** The person or vehicle that a row or a list names. */
export function requireTarget(uuid: string | undefined): Target {
  const actor = targetAt(uuid ?? "");
  if (!actor) throw new Problem("actorGone");
  return actor;
}

/** The person that a row names. */
export function personAt(uuid: string): Person {
  const actor = actorAt(uuid);
  if (!actor) throw new Problem("actorGone");
  return asPerson(actor);
}

export function asTarget(actor: Actor.Implementation): Target {
  const name = actor.tableName;
  if (!actor.isTarget()) throw new Problem("notTarget", { name });
  return actor;
}

export function asVehicle(actor: Actor.Implementation): Vehicle {
  if (!actor.isVehicle()) throw new Problem("actorGone");
  return actor;
}

export function asPlace(actor: Actor.Implementation): PlaceOfPower {
  if (!actor.isPlace()) throw new Problem("actorGone");
  return actor;
}
