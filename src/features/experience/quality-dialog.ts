import type { Person } from "../../documents/actor";
import { type Offer, offeredItems } from "../../platform/offers";
import { pair, t } from "../../platform/text";
import { requirePresent } from "../../platform/world";
import { sameName } from "../../rules/core/skills";
import { ask } from "../../ui/dialog";
import { type Option, select } from "../../ui/fields";
import { accountOf } from "./account";
import { buyQuality } from "./purchases";

export async function askQuality(actor: Person): Promise<unknown> {
  const offers = (await offeredItems("quality")).filter(({ drawback }) => !drawback);
  const isNew = ({ key, storedName }: Offer): boolean =>
    !actor.itemsOf("quality").some((held) => held.key === key && sameName(held.name, storedName));
  const options = (): Option[] =>
    offers
      .filter(isNew)
      .map(({ uuid, name, cost }) => ({ value: uuid, label: t("Growth.priced", { name, points: cost }) }));
  return ask({
    title: pair(actor.tableName, t("Growth.newQuality")),
    verb: t("Growth.buy"),
    lead: () => t("Growth.toSpend", { points: accountOf(actor).balance.left }),
    requires: () => requirePresent(actor),
    fields: () => [select("quality", t("Common.name"), options(), "", { wide: true })],
    answer: (answers) => buyQuality(actor, answers.text("quality")),
  });
}
