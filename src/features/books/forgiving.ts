import type { Vehicle } from "../../documents/actor";
import { change, commit } from "../../documents/change";
import { booksOf } from "../../documents/purse";
import { Problem, pair, t } from "../../platform/text";
import { requireGM, requirePresent } from "../../platform/world";
import { entered } from "../../rules/core/books";
import { wholeNumber } from "../../rules/core/refusal";
import { askAmount } from "../../ui/amount-dialog";

/** The books show it as an award that goes straight to the debt, so they record it and still add up. */
export async function forgiveDebt(ship: Vehicle, credits: number): Promise<void> {
  requireGM();
  wholeNumber(credits, "credits", 1);
  await ship.exclusively(() => {
    const [name, { debt }] = [ship.tableName, ship.system._source];
    if (credits > debt) throw new Problem("owesLess", { name, debt });
    const awarded = entered(name, booksOf(ship), { kind: "award", detail: t("Books.forgiven"), amount: credits });
    const { books } = entered(name, awarded, { kind: "debt", detail: "", amount: -credits });
    return commit(ship, change(ship, { books, debt: debt - credits }));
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
