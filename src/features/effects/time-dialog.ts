import { t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { secondsIn } from "../../rules/effects/time";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { passTime } from "./clock";

const ASKED = ["minutes", "hours", "days"] as const;

export function askTime(): Promise<unknown> {
  requireGM();
  return ask({
    title: t("Effect.title.time"),
    verb: t("Effect.title.time"),
    width: 340,
    fields: ASKED.map((unit) =>
      numberField(unit, t(`EffectSheet.ends.${unit}`), null, { min: 0, autofocus: unit === "hours" }),
    ),
    answer: (answers) =>
      passTime(secondsIn(Object.fromEntries(ASKED.map((unit) => [unit, answers.number(unit) ?? 0])))),
  });
}
