// Credits that leave the table: a bill, or a ship's debt.
import { postWithSteps } from "../../chat/post";
import type { Target, Vehicle } from "../../documents/actor";
import { icon } from "../../platform/assets";
import { Problem, pair, t } from "../../platform/text";
import { requireIndividual, requirePresent } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { askAmount } from "../../ui/amount-dialog";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";

async function postPayment(payer: Target, kind: "bill" | "debt", credits: number, name: string): Promise<void> {
  payer.requireOwner();
  requireIndividual(payer);
  wholeNumber(credits, "credits", 1);
  const nothing = { itemId: "", item: "", quantity: 0, offer: "" };
  const payment = { ...nothing, kind, from: payer.uuid, to: payer.uuid, name, img: icon("gear"), credits };
  await postWithSteps("handover", [payer], () => payment, {
    speaker: payer,
    exception: payer.hasPlayerOwner ? undefined : "gmOnly",
  });
}

export async function payBill(payer: Target, credits: number, reason: string): Promise<void> {
  if (!reason) throw new Problem("blank", { what: t("Goods.reason") });
  await postPayment(payer, "bill", credits, reason);
}

export function payDebt(ship: Vehicle, credits: number): Promise<void> {
  return postPayment(ship, "debt", credits, "");
}

export function askBill(payer: Target): Promise<unknown> {
  return ask<void, "amount" | "reason">({
    title: pair(payer.tableName, t("Books.payBill")),
    verb: t("Books.pay"),
    lead: () =>
      t("Goods.holds", { name: payer.tableName, held: t("Goods.credits", { credits: payer.system.credits }) }),
    requires: () => requirePresent(payer),
    fields: [
      numberField("amount", t("Goods.sum"), null, { min: 1, autofocus: true }),
      { name: "reason", label: t("Goods.reason"), type: "text", value: "", wide: true },
    ],
    answer: (answers) => payBill(payer, answers.required("amount"), answers.text("reason").trim()),
  });
}

export function askDebt(ship: Vehicle): Promise<unknown> {
  return askAmount({
    title: pair(ship.tableName, t("Books.payOff")),
    verb: t("Books.pay"),
    label: t("Goods.sum"),
    lead: () => t("Books.debtLead", { debt: ship.system.debt, credits: ship.system.credits }),
    requires: () => requirePresent(ship),
    value: Math.min(ship.system.debt, ship.system.credits) || ship.system.debt,
    use: (credits) => payDebt(ship, credits),
  });
}
