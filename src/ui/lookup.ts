// Finds what a macro, a link or a hotbar button means.
import type { Person } from "../documents/actor";
import { Problem, t } from "../platform/text";
import { actorAt, selectedActors } from "../platform/world";
import { ATTRIBUTES, type Attribute } from "../rules/core/attributes";
import { RUNGS, gradeOf } from "../rules/core/ladder";
import { wholeNumber } from "../rules/core/refusal";
import { SKILLS, plainName } from "../rules/core/skills";
import { gradeName } from "./wording";

export interface KnownSkill {
  key: string;
  name: string;
}

/** The shipped skills and the world's own, by name. An actor's own name for a skill wins. */
export function knownSkills(actors: readonly Actor.Implementation[]): KnownSkill[] {
  const items: Item.Implementation[] = [
    ...game.items.filter((item) => item.visible),
    ...actors.flatMap((actor) => actor.itemsOf("skill")),
  ];
  const names = new Map<string, string>([
    ...SKILLS.map((key) => [key, t(`Skill.${key}`)] as const),
    ...items.filter((item) => item.is("skill")).map(({ key, label }) => [key, label] as const),
  ]);
  return [...names].map(([key, name]) => ({ key, name })).sort((a, b) => a.name.localeCompare(b.name));
}

/** By key, or else by `called`. */
export function findSkill(text: string, actors: readonly Actor.Implementation[], called: string = text): KnownSkill {
  const [known, wanted] = [knownSkills(actors), plainName(called)];
  const skill =
    known.find(({ key }) => key === text) ??
    known.find(({ key, name }) => wanted !== "" && [key, name].map(plainName).includes(wanted));
  if (!skill) throw new Problem("unknownSkill", { name: called });
  return skill;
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

/** The person that a row names. */
export function personAt(uuid: string): Person {
  const actor = actorAt(uuid);
  if (!actor) throw new Problem("actorGone");
  return asPerson(actor);
}
