// The fields that every roll dialog has, and the odds below them.
import type { Person } from "../../documents/actor";
import { dealsInDrama } from "../../documents/ledger";
import { rollerNow } from "../../documents/turns";
import { settings } from "../../platform/settings";
import { pair, t, translatedName } from "../../platform/text";
import { gradeChances, totalChances } from "../../rules/combat/odds";
import type { Chance } from "../../rules/core/d10";
import { HEROIC_FEAT_BONUS } from "../../rules/core/drama";
import { DIFFICULTIES, RUNGS, gradePenalty } from "../../rules/core/ladder";
import { type Choices, type Task, conditionsFor, rollTerms, waivableTerms, waiverOf } from "../../rules/core/roll";
import { type Settings, rulesetOf } from "../../rules/core/rulesets";
import { type Term, term, total } from "../../rules/core/terms";
import type { Answers } from "../../ui/answers";
import { type Field, type Option, checkbox, numberField, select } from "../../ui/fields";
import { type Labelled, figure, gradeName, percent, signed, termViews } from "../../ui/wording";
import { checkRoll } from "./rolls";
import { shipWithDrama } from "./ship-drama";

/** The values that a dialog opens with, by field name. */
export type Preset = URLSearchParams;

export function gradeOptions(): Option[] {
  const rungs = RUNGS.map((need) => ({
    value: String(need),
    label: t("Roll.needOption", { grade: gradeName(need), penalty: figure(gradePenalty(need)) }),
  }));
  return [{ value: "0", label: t("Common.none") }, ...rungs];
}

/** A quick NPC's Combat score, which stands in for its attack or defence. */
export function combatStandIn({ system }: Person): Term | null {
  return system.quick ? term("combat", system.quickScore("combat")) : null;
}

/** A conditional bonus's checkbox is named after its id. */
export type ChoiceName =
  "difficulty" | "modifier" | "need" | "luck" | "heroicFeat" | "shipFeat" | "standIn" | `when-${string}`;

export function choiceFields(
  actor: Person,
  preset: Preset,
  standIn: Term | null,
  vehicle?: string,
): Field<ChoiceName>[] {
  const difficulties = DIFFICULTIES.map(([key, value]) => ({
    value: String(value),
    label: `${t(`Difficulty.${key}`)} (${value === 0 ? 0 : signed(value)})`,
  }));
  const fields: Field<ChoiceName>[] = [
    select("difficulty", t("Roll.difficulty"), difficulties, preset.get("difficulty") ?? "0"),
    numberField("modifier", t("Term.modifier"), preset.get("modifier") ?? 0),
    select("need", t("Roll.need"), gradeOptions(), preset.get("need") ?? "0"),
  ];
  const { luck, drama } = actor.system;
  if (luck.max > 0)
    fields.push(numberField("luck", t("Roll.luck", { left: luck.value }), 0, { min: 0, max: luck.value }));
  if (dealsInDrama(actor) && drama.value > 0) {
    const label = t("Roll.heroicFeat", { bonus: HEROIC_FEAT_BONUS, left: drama.value });
    fields.push(checkbox("heroicFeat", label, false, { wide: true }));
  }
  const ship = shipWithDrama(vehicle);
  if (ship) {
    const facts = { name: ship.tableName, bonus: HEROIC_FEAT_BONUS, left: ship.system.drama.value };
    fields.push(checkbox("shipFeat", t("Vehicle.featLeft", facts), false, { wide: true }));
  }
  // The score follows the task, which can change while the dialog is open, so the odds name it.
  if (standIn) fields.push(checkbox("standIn", t("Roll.standIn"), true, { wide: true }));
  return fields;
}

export function readChoices(
  actor: Person,
  task: Task,
  answers: Answers<ChoiceName>,
  preset: Preset,
  standIn: Term | null,
): Choices {
  // The checkboxes are drawn with the odds, so at first they are not in the form.
  const ticked = (id: string): boolean => (answers.has(`when-${id}`) ? answers.checked(`when-${id}`) : preset.has(id));
  return {
    modifier: (answers.number("modifier") ?? 0) + answers.required("difficulty"),
    need: answers.number("need") ?? 0,
    conditions: conditionsFor(actor.system.roller, task)
      .map(({ id }) => id)
      .filter(ticked),
    waived: waivableTerms(rollerNow(actor, task), task)
      .map(waiverOf)
      .filter((key) => answers.has(`when-${key}`) && !answers.checked(`when-${key}`)),
    heroicFeat: answers.checked("heroicFeat"),
    shipFeat: answers.checked("shipFeat"),
    luck: answers.number("luck") ?? 0,
    standIn: answers.checked("standIn") ? standIn : null,
  };
}

export interface OddsView {
  /** For a power: what it will do, a spell's three chances, and whether it needs no roll. */
  lines?: string[];
  chances?: Labelled[];
  sure?: boolean;
  conditions: Field[];
  rollsDie: boolean;
  terms: Labelled[];
  bonus: string;
  success: string;
  grades: { levels: number; name: string; chance: string; share: number }[];
}

export interface Odds {
  /** What the roll itself can come to, without `extra`. */
  totals: Chance[];
  view: OddsView;
}

/** `extra` is aim and range, which count for the first shot and so for the odds shown. */
export function oddsOf(
  actor: Person,
  task: Task,
  choices: Choices,
  extra: readonly Term[] = [],
  rules: Settings = settings(),
): Odds {
  checkRoll(actor, task, choices);
  const roller = rollerNow(actor, task);
  const terms = rollTerms(roller, task, choices, rulesetOf(rules));
  const chancesWith = (added: readonly Term[]): Chance[] => totalChances(total(added), !choices.standIn, rules);
  const grades = gradeChances(chancesWith([...terms, ...extra]), choices.need);
  const likeliest = Math.max(...grades);
  const conditions = conditionsFor(roller, task).map(({ id, name, value, when }) =>
    checkbox(`when-${id}`, pair(`${translatedName(name)} ${signed(value)}`, when), choices.conditions.includes(id), {
      wide: true,
    }),
  );
  const penalties = waivableTerms(roller, task).flatMap((penalty) =>
    termViews([penalty]).map(({ label, value }) =>
      checkbox(`when-${waiverOf(penalty)}`, `${label} ${value}`, !choices.waived.includes(waiverOf(penalty)), {
        wide: true,
      }),
    ),
  );
  const view = {
    conditions: [...conditions, ...penalties],
    rollsDie: !choices.standIn,
    terms: termViews([...terms, ...extra]),
    bonus: signed(total([...terms, ...extra])),
    success: percent(1 - (grades[0] ?? 0)),
    grades: grades.flatMap((chance, levels) =>
      chance > 0
        ? { levels, name: gradeName(levels), chance: percent(chance), share: Math.round((100 * chance) / likeliest) }
        : [],
    ),
  };
  return { totals: chancesWith(terms), view };
}
