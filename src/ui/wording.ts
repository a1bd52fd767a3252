// Turns the rules' keys and numbers into words.
import { t, translatedName } from "../platform/text";
import { type Attribute, isAttribute } from "../rules/core/attributes";
import type { Dice } from "../rules/core/dice";
import { RUNGS, gradeOf, lowestTotal } from "../rules/core/ladder";
import type { ModifierTarget } from "../rules/core/modifiers";
import { SKILL_NAMES } from "../rules/core/skills";
import { type Term, total } from "../rules/core/terms";

export function figure(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${value}`;
}

export function decimal(value: number): string {
  return value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
}

/** Never rounds a risk away: what is not certain does not read as 0% or 100%. */
export function percent(chance: number): string {
  const write = (share: number): string =>
    share.toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  // Sums of tenths are not exact.
  const exact = Number(chance.toFixed(11));
  if (exact > 0 && exact < 0.001) return `<${write(0.001)}`;
  return exact < 1 && exact > 0.999 ? `>${write(0.999)}` : write(Math.abs(exact));
}

export function gradeName(levels: number): string {
  return t(`Grade.${gradeOf(levels)}`);
}

function shippedSkillName(key: string): string {
  const shipped = SKILL_NAMES.find((each) => each === key);
  return shipped ? t(`Skill.${shipped}`) : "";
}

export interface StoredSkill {
  skillKey: string;
  skill: string;
}

/** A shipped skill is stored by its key alone, so that each reader has it in their language. Any other keeps its name. */
export function storedSkill(skillKey: string, name: string): StoredSkill {
  return { skillKey, skill: name === shippedSkillName(skillKey) ? "" : name };
}

export function skillOn({ skillKey, skill }: StoredSkill): string {
  return skill || shippedSkillName(skillKey);
}

export function termName({ key, name }: Term): string {
  if (key === "named" || key === "effect") return translatedName(name);
  if (key === "skill") return shippedSkillName(name);
  return isAttribute(key) ? t(`Attribute.${key}`) : t(`Term.${key}`);
}

export interface Labelled {
  label: string;
  value: string;
}

export function termViews(terms: readonly Term[]): Labelled[] {
  return terms.map((each) => ({ label: termName(each), value: signed(each.value) }));
}

/** A derived number with its parts, for a tooltip. */
export interface FigureView {
  id: string;
  value: string;
  terms: Labelled[];
}

export function figureView(id: string, terms: readonly Term[], write: (value: number) => string = figure): FigureView {
  return { id, value: write(total(terms)), terms: termViews(terms) };
}

export function taskName(attributes: readonly Attribute[], skill: string): string {
  const [first, second] = attributes;
  if (first && first === second && !skill) return t("Roll.doubled", { name: t(`Attribute.${first}`) });
  return [...attributes.map((attribute) => t(`Attribute.${attribute}`)), skill].filter(Boolean).join(" + ");
}

export function diceName({ count, faces, multiplier, add }: Dice): string {
  return `${count}d${faces}${multiplier === 1 ? "" : ` × ${multiplier}`}${add === 0 ? "" : ` ${signed(add)}`}`;
}

export interface RungView {
  levels: number;
  name: string;
  from: string | number;
  marked: boolean;
  reached: boolean;
  needed: boolean;
}

/** The rungs of the ladder, failure first. `marked` is the success levels to point at. */
export function ladderView(marked?: number, need: number = 0): RungView[] {
  return [0, ...RUNGS].map((levels) => ({
    levels,
    name: gradeName(levels),
    from: levels === 0 ? `<${lowestTotal(1)}` : lowestTotal(levels),
    marked: marked !== undefined && Math.min(marked, RUNGS.length) === levels,
    reached: marked !== undefined && levels > 0 && levels <= marked,
    needed: need > 0 && levels === need,
  }));
}

export function targetName(target: ModifierTarget): string {
  return isAttribute(target) ? t(`Attribute.${target}`) : t(`Target.${target}`);
}
