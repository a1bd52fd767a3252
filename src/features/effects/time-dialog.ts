import { t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { secondsIn } from "../../rules/effects/time";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { costsAhead, passTime } from "./clock";

const ASKED = ["minutes", "hours", "days"] as const;

function secondsOf(answers: Answers<(typeof ASKED)[number]>): number {
  return secondsIn(Object.fromEntries(ASKED.map((unit) => [unit, answers.number(unit) ?? 0])));
}

export function askTime(): Promise<unknown> {
  requireGM();
  return ask({
    title: t("Effect.title.time"),
    verb: t("Effect.title.time"),
    width: 340,
    fields: ASKED.map((unit) =>
      numberField(unit, t(`EffectSheet.ends.${unit}`), null, { min: 0, autofocus: unit === "hours" }),
    ),
    preview: (answers) => ({
      template: "dialogs/lines",
      view: { lines: ASKED.some((unit) => answers.number(unit)) ? costsAhead(secondsOf(answers)) : [] },
    }),
    answer: (answers) => passTime(secondsOf(answers)),
  });
}
