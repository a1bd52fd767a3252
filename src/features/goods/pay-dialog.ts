import type { Person, Vehicle } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { SHIP_SHARE, payLines, postAward, wages } from "../awards";
import { chooser, partyShip } from "../party";

export function payCrew(
  crew: readonly Person[],
  ship: Vehicle | null,
  sum: number,
  percent: number,
  reason: string = "",
): Promise<Card<"award">> {
  return postAward({ kind: "pay", reason, ...wages(crew, ship, sum, percent) });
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
