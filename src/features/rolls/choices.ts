// The fields that every roll dialog has, and the odds below them.
import type { Person } from "../../documents/actor";
import { dealsInDrama } from "../../documents/ledger";
import { rollerNow } from "../../documents/turns";
import { settings } from "../../platform/settings";
import { pair, t, translatedName } from "../../platform/text";
import { gradeChances, totalChances } from "../../rules/combat/odds";
import type { Chance } from "../../rules/core/d10";
import { HEROIC_FEAT_BONUS } from "../../rules/core/drama";
import { type Choices, type Task, conditionsFor, rollTerms, waivableTerms, waiverOf } from "../../rules/core/roll";
import { type Settings, rulesetOf } from "../../rules/core/rulesets";
import { type Term, term, total } from "../../rules/core/terms";
import type { Answers } from "../../ui/answers";
import { type Field, checkbox, numberField } from "../../ui/fields";
import { type Labelled, gradeName, percent, signed, termViews } from "../../ui/wording";
import { type DifficultyName, difficultyFields, difficultyIn, readDifficulty } from "./difficulty";
import { checkRoll } from "./rolls";
import { shipWithDrama } from "./ship-drama";

/** The values that a dialog opens with, by field name. */
export type Preset = URLSearchParams;

/** A quick NPC's Combat score, which stands in for its attack or defence. */
export function combatStandIn({ system }: Person): Term | null {
  return system.quick ? term("combat", system.quickScore("combat")) : null;
}

/** A conditional bonus's checkbox is named after its id. */
export type ChoiceName = DifficultyName | "luck" | "heroicFeat" | "shipFeat" | "standIn" | `when-${string}`;

interface Asking {
  answers: Answers<DifficultyName> | undefined;
  /** The UUID of the vehicle that the roll is for. */
  vehicle?: string | undefined;
  /** False where the grade is not the roller's to choose. */
  grades?: boolean;
}

export function choiceFields(
  actor: Person,
  preset: Preset,
  standIn: Term | null,
  { answers, vehicle, grades }: Asking,
): Field<ChoiceName>[] {
  const fields: Field<ChoiceName>[] = difficultyFields(difficultyIn(preset), answers, grades);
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
    ...readDifficulty(answers),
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
