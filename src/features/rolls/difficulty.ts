// One list says how hard a roll is: a modifier, or a grade that is demanded. Its last choice takes any of both.
import { DIFFICULTIES, RUNGS, gradePenalty } from "../../rules/core/ladder";
import type { Choices } from "../../rules/core/roll";
import { t } from "../../platform/text";
import type { Answers } from "../../ui/answers";
import { type Field, type Option, numberField, select } from "../../ui/fields";
import { figure, gradeName, signed } from "../../ui/wording";

export type Difficulty = Pick<Choices, "modifier" | "need">;
export type DifficultyName = "difficulty" | "modifier" | "need";

const OTHER = "other";
const GRADE = "grade-";

function modifierOptions(): Option[] {
  const values = DIFFICULTIES.map(([, value]) => value);
  const [easiest, hardest] = [Math.max(...values), Math.min(...values)];
  return Array.from({ length: easiest - hardest + 1 }, (_, step) => {
    const modifier = easiest - step;
    const [key] = DIFFICULTIES.find(([, value]) => value === modifier) ?? [];
    const amount = modifier === 0 ? "0" : signed(modifier);
    return { value: String(modifier), label: key ? `${t(`Difficulty.${key}`)} (${amount})` : amount };
  });
}

function gradeOptions(prefix: string): Option[] {
  return RUNGS.map((need) => ({
    value: `${prefix}${need}`,
    label: t("Roll.needOption", { grade: gradeName(need), penalty: figure(gradePenalty(need)) }),
  }));
}

/** The dialog opens with `start`. Without `grades`, the grade is not the roller's to choose. */
export function difficultyFields(
  { modifier, need }: Difficulty,
  answers: Answers<DifficultyName> | undefined,
  grades: boolean = true,
): Field<DifficultyName>[] {
  const listed = [...modifierOptions(), ...(grades ? gradeOptions(GRADE) : [])];
  const plain = need === 0 || !grades ? String(modifier) : modifier === 0 ? `${GRADE}${need}` : OTHER;
  const first = listed.some(({ value }) => value === plain) ? plain : OTHER;
  const list = select("difficulty", t("Roll.difficulty"), [...listed, { value: OTHER, label: t("Roll.other") }], first);
  if ((answers?.has("difficulty") ? answers.text("difficulty") : first) !== OTHER) return [list];
  const demands = [{ value: "0", label: t("Common.none") }, ...gradeOptions("")];
  return [
    list,
    numberField("modifier", t("Term.modifier"), modifier),
    ...(grades ? [select("need", t("Roll.need"), demands, String(need))] : []),
  ];
}

export function readDifficulty(answers: Answers<DifficultyName>): Difficulty {
  const chosen = answers.text("difficulty");
  if (chosen === OTHER) return { modifier: answers.number("modifier") ?? 0, need: answers.number("need") ?? 0 };
  return chosen.startsWith(GRADE)
    ? { modifier: 0, need: Number(chosen.slice(GRADE.length)) }
    : { modifier: Number(chosen), need: 0 };
}

/** What a macro or an earlier form gave. */
export function difficultyIn(preset: URLSearchParams): Difficulty {
  return { modifier: Number(preset.get("modifier")), need: Number(preset.get("need")) };
}
