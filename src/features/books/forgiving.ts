import type { Vehicle } from "../../documents/actor";
import { write } from "../../documents/write";
import { Problem, pair, t } from "../../platform/text";
import { requireGM, requirePresent } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { askAmount } from "../../ui/amount-dialog";

export async function forgiveDebt(ship: Vehicle, credits: number): Promise<void> {
  requireGM();
  wholeNumber(credits, "credits", 1);
  await ship.exclusively(() => {
    const [name, { debt, forgiven }] = [ship.tableName, ship.system._source];
    if (credits > debt) throw new Problem("owesLess", { name, debt });
    return write(ship, { debt: debt - credits, forgiven: forgiven + credits });
  });
}

export function askForgiveness(ship: Vehicle): Promise<unknown> {
  return askAmount({
    title: pair(ship.tableName, t("Books.forgive")),
    verb: t("Books.forgive"),
    label: t("Goods.sum"),
    lead: () => t("Books.debtLead", { debt: ship.system.debt, credits: ship.system.credits }),
    requires: () => requirePresent(ship),
    value: ship.system.debt,
    use: (credits) => forgiveDebt(ship, credits),
  });
}
