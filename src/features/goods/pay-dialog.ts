import type { Card } from "../../chat/post";
import type { Person, Vehicle } from "../../documents/actor";
import { t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { splitPay } from "../../rules/core/money";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { payLines, postAward } from "../awards";
import { chooser, partyShip } from "../party";

/** A suggestion, which the GM changes in the dialog. */
const SHIP_SHARE = 25;

export function payCrew(
  crew: readonly Person[],
  ship: Vehicle | null,
  sum: number,
  percent: number,
  reason: string = "",
): Promise<Card<"award">> {
  const pay = { sum, shipShare: ship ? percent : 0, heads: crew.length };
  const split = splitPay(sum, pay.shipShare, pay.heads);
  const shares = crew.map((actor, at) => ({ actor, credits: split.shares[at] ?? 0 }));
  return postAward({
    kind: "pay",
    reason,
    pay,
    shares: [...shares, ...(ship && split.ship > 0 ? [{ actor: ship, credits: split.ship }] : [])],
  });
}

export function askPay(): Promise<unknown> {
  requireGM();
  const ship = partyShip();
  const { chosen, ...form } = chooser<"sum" | "share" | "reason">([
    numberField("sum", t("Goods.sum"), null, { min: 1, autofocus: true }),
    ...(ship
      ? [numberField("share", t("Goods.shipShare", { name: ship.tableName }), SHIP_SHARE, { min: 0, max: 100 })]
      : []),
    { name: "reason", label: t("Goods.reason"), type: "text", value: "", wide: true },
  ]);
  const share = (answers: Answers<"share">): number => (ship ? answers.required("share") : 0);
  return ask({
    title: t("Goods.pay"),
    verb: t("Goods.pay"),
    ...form,
    preview: (answers) => {
      const sum = answers.number("sum");
      const lines = sum === null ? [] : payLines({ sum, shipShare: share(answers), heads: chosen(answers).length });
      return { template: "dialogs/lines", view: { lines } };
    },
    answer: (answers) =>
      payCrew(chosen(answers), ship, answers.required("sum"), share(answers), answers.text("reason").trim()),
  });
}
