import { createQuickNpc } from "../../documents/inventory";
import { offeredItems } from "../../platform/offers";
import { t, typeName } from "../../platform/text";
import { QUICK_SCORES, type QuickScore } from "../../rules/core/quick-scores";
import { wholeNumber } from "../../rules/core/refusal";
import { type Field, numberField, orNone, select } from "../fields";
import { ask } from "./form-dialog";

/** An average person with a little training. */
const USUAL_SCORE = 10;

const GEAR = ["weapon", "armour"] as const;

async function gearField(type: (typeof GEAR)[number]): Promise<Field> {
  const offers = await offeredItems(type);
  return select(
    type,
    typeName("Item", type),
    orNone(offers.map(({ uuid, name }) => ({ value: uuid, label: name }))),
    "",
  );
}

export async function askQuickNpc(): Promise<void> {
  const name: Field = {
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
    answer: (entries) => {
      const score = (key: QuickScore): number => wholeNumber(entries.required(key), "score", 0);
      const scores = { muscle: score("muscle"), combat: score("combat"), brains: score("brains") };
      const gear = GEAR.map((type) => entries.text(type)).filter(Boolean);
      return createQuickNpc(entries.text("called").trim() || t("Quick.name"), scores, gear);
    },
  });
}
