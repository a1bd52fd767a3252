import { offeredItems } from "../../platform/offers";
import { t, typeName } from "../../platform/text";
import { QUICK_SCORES, type QuickScore } from "../../rules/core/quick-scores";
import { wholeNumber } from "../../rules/core/refusal";
import { ask } from "../../ui/dialog";
import { type Field, numberField, orNone, select } from "../../ui/fields";
import { createQuickNpc } from "./inventory";

/** An average person with a little training. */
const USUAL_SCORE = 10;

const GEAR = ["weapon", "armour"] as const;

async function gearField(type: (typeof GEAR)[number]): Promise<Field<(typeof GEAR)[number]>> {
  const offers = await offeredItems(type);
  return select(
    type,
    typeName("Item", type),
    orNone(offers.map(({ uuid, name }) => ({ value: uuid, label: name }))),
    "",
  );
}

export async function askQuickNpc(): Promise<void> {
  const name: Field<"called"> = {
    name: "called",
    label: t("Common.name"),
    type: "text",
    value: t("Quick.name"),
    autofocus: true,
  };
  await ask({
    title: t("Quick.title"),
    verb: t("Quick.create"),
    lead: t("Quick.lead"),
    fields: [
      name,
      ...QUICK_SCORES.map((score) => numberField(score, t(`Term.${score}`), USUAL_SCORE)),
      ...(await Promise.all(GEAR.map(gearField))),
    ],
    answer: (answers) => {
      const score = (key: QuickScore): number => wholeNumber(answers.required(key), "score", 0);
      const scores = { muscle: score("muscle"), combat: score("combat"), brains: score("brains") };
      const gear = GEAR.map((type) => answers.text(type)).filter(Boolean);
      return createQuickNpc(answers.text("called").trim() || t("Quick.name"), scores, gear);
    },
  });
}
