// A character's or creature's own fields, in the flat layout, the nested one, or both at once.
import { ATTRIBUTES, AVERAGE, type Scores, byAttribute } from "../../../rules/core/attributes";
import { bonusesOf, flatTerms } from "../../../rules/core/modifiers";
import { enduranceParts, essenceParts, lifeParts } from "../../../rules/core/pools";
import { LARGEST } from "../../../rules/core/refusal";
import { plainName } from "../../../rules/core/skills";
import { sum, total } from "../../../rules/core/terms";
import type { ItemDraft, PeerItem } from "./drafts";
import { type PeerRecord, toNumber } from "./record";
import { MOST_POINTS } from "./traits";

const POOLS = [
  ["life", "hp", lifeParts],
  ["endurance", "endurance_points", enduranceParts],
  ["essence", "essence", essenceParts],
] as const;

/** What they work out at run time. */
const DERIVED = new RegExp(
  String.raw`^((primary|secondary)Attributes\.)?((?!hp\.max|essence\.max|endurance_points\.max)\w+\.(max|halfValue|loss_toggle|loss_penalty)|(speed|initiative|encumbrance)\..*)$|^(power|character_points\..*)$`,
);

function filled(fields: PeerRecord, paths: readonly string[]): boolean {
  return paths.some((path) => toNumber(fields.peek(path)));
}

/** An actor that was moved between layouts holds both, with its real values in one and zeros in the other. */
function isNested(fields: PeerRecord): boolean {
  const nested = ATTRIBUTES.map((key) => `primaryAttributes.${key}.value`);
  return filled(fields, nested) || ATTRIBUTES.every((key) => fields.peek(`${key}.value`) === undefined);
}

export function hasAttributes(fields: PeerRecord): boolean {
  return ATTRIBUTES.some(
    (key) => (fields.peek(`${key}.value`) ?? fields.peek(`primaryAttributes.${key}.value`)) !== undefined,
  );
}

export function neverPlayed(fields: PeerRecord): boolean {
  return !filled(
    fields,
    POOLS.flatMap(([, theirs]) => [`${theirs}.value`, `secondaryAttributes.${theirs}.value`]),
  );
}

const CLASSIC_TYPES = ["norm", "survivor", "inspired"];
const BUDGET_FIELDS = {
  attributes: "attribute",
  qualities: "quality",
  drawbacks: "drawback",
  skills: "skill",
  powers: "metaphysics",
};

interface BudgetDraft {
  budget?: string;
  customBudget?: Record<string, number>;
}

/** Which game was played is not on the actor, so it is the one whose character type was changed. */
function budgetOf(fields: PeerRecord): BudgetDraft {
  const menus = fields.paths.filter((path) => /^\w*characterType$/.test(path));
  const changed = menus.filter((path) => toNumber(fields.peek(path)));
  const [menu, other] = changed.length > 0 ? changed : menus;
  let budget: BudgetDraft = {};
  if (menu && !other) {
    const index = toNumber(fields.peek(menu)) ?? 0;
    const name = String(fields.peek(`${menu}s.${index}`) ?? (menu === "characterType" ? CLASSIC_TYPES[index] : ""));
    const points = Object.entries(BUDGET_FIELDS).map(
      ([ours, theirs]) => [ours, fields.whole(`${menu}Values.${name}.${theirs}Points.max`, 0, LARGEST) ?? 0] as const,
    );
    if (CLASSIC_TYPES.includes(plainName(name))) budget = { budget: plainName(name) };
    else if (points.some(([, value]) => value > 0))
      budget = { budget: "custom", customBudget: Object.fromEntries(points) };
    if ("budget" in budget) fields.text(menu);
  }
  fields.ignore(/^\w*characterType(s|Values)\./);
  return budget;
}

interface Belongings {
  /** Those that are not Qualities, whose bonuses have nowhere to live but the pool itself. */
  others: readonly PeerItem[];
  drafts: readonly ItemDraft[];
}

function poolsOf(
  fields: PeerRecord,
  scores: Scores,
  { others, drafts }: Belongings,
  cinematic: boolean,
): Record<string, { bonus: number; value: number | null }> {
  const fresh = neverPlayed(fields);
  const places = isNested(fields) ? ["secondaryAttributes.", ""] : ["", "secondaryAttributes."];
  const bonuses = drafts.flatMap(({ name, system }) => bonusesOf("", name, system.level ?? 0, system.modifiers ?? []));
  const pools = POOLS.map(([ours, theirs, parts]) => {
    const bonus = sum(
      others.map((item) => item.fields.whole(`resource_bonus.${theirs}`, -MOST_POINTS, MOST_POINTS) ?? 0),
    );
    const max = total([...parts(scores), ...flatTerms(bonuses, ours)]) + bonus;
    // A maximum that is not ours stays behind, to be reported.
    for (const place of places) fields.whole(`${place}${theirs}.max`, max, max);
    const paths = places.map((place) => `${place}${theirs}.value`);
    const path =
      paths.find((each) => filled(fields, [each])) ?? paths.find((each) => fields.peek(each) !== undefined) ?? "";
    // More than we allow stays behind, to be reported.
    const value = fields.whole(path, -LARGEST, ours === "essence" ? LARGEST : max) ?? max;
    // The Cinematic games use Life alone, so their other pools were never filled.
    const full = value === max || (value === 0 && (fresh || (cinematic && ours !== "life")));
    return [ours, { bonus, value: full ? null : value }] as const;
  });
  return Object.fromEntries(pools);
}

export function personSystem(fields: PeerRecord, belongings: Belongings, cinematic: boolean): Record<string, unknown> {
  const nested = isNested(fields);
  const read = (key: string): number | undefined =>
    fields.whole(`${nested ? "primaryAttributes." : ""}${key}.value`, -LARGEST, LARGEST);
  const scores = byAttribute((key) => read(key) ?? AVERAGE);
  const pools = poolsOf(fields, scores, belongings, cinematic);
  const drama = fields.whole("drama.value", 0, LARGEST);
  const system = {
    attributes: byAttribute((key) => ({ value: scores[key] })),
    ...pools,
    ...budgetOf(fields),
    ...(drama !== undefined && { drama: { value: drama } }),
    age: fields.whole("bio.age", 1, LARGEST) ?? fields.whole("age", 1, LARGEST) ?? null,
    experience: fields.whole("xp", 0, LARGEST) ?? 0,
  };
  fields.ignore(DERIVED);
  return system;
}
