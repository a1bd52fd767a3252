import type { Vehicle } from "../../documents/actor";
import { write } from "../../documents/write";
import { Problem, pair, t } from "../../platform/text";
import { requirePresent } from "../../platform/world";
import { PERIODS, type RunningCost } from "../../rules/core/books";
import { wholeNumber } from "../../rules/core/refusal";
import { oneOf } from "../../ui/commands";
import { ask } from "../../ui/dialog";
import { numberField, optionsOf, select } from "../../ui/fields";

export async function addCost(ship: Vehicle, cost: RunningCost): Promise<void> {
  if (!cost.name) throw new Problem("blank", { what: t("Goods.reason") });
  wholeNumber(cost.amount, "credits", 1);
  await ship.exclusively(() => write(ship, { costs: [...ship.system._source.costs, cost] }));
}

export function askCost(ship: Vehicle): Promise<unknown> {
  return ask<void, "name" | "amount" | "per">({
    title: pair(ship.tableName, t("Books.addCost")),
    verb: t("Books.addCost"),
    requires: () => requirePresent(ship),
    fields: [
      { name: "name", label: t("Goods.reason"), type: "text", value: "", wide: true, autofocus: true },
      numberField("amount", t("Goods.sum"), null, { min: 1 }),
      select(
        "per",
        t("Books.due"),
        optionsOf(PERIODS, (key) => `Books.per.${key}`),
        "episode",
      ),
    ],
    answer: (answers) =>
      addCost(ship, {
        name: answers.text("name").trim(),
        amount: answers.required("amount"),
        per: oneOf(PERIODS, answers.text("per")),
      }),
  });
}
