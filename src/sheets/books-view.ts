import type { Target, Vehicle } from "../documents/actor";
import { booksOf } from "../documents/purse";
import { pair, t, translatedName } from "../platform/text";
import { type Line, broughtForward } from "../rules/core/books";
import { LARGEST } from "../rules/core/refusal";
import { signed } from "../ui/wording";
import { rowKeys } from "./list-rows";

export interface BooksView {
  /** The newest first. */
  lines: { reason: string; amount: string; balance: number }[];
  forward: number;
}

function reasonOf({ kind, detail, undoes }: Line): string {
  const [label, isGoods] = [t(`Books.line.${kind}`), kind === "purchase" || kind === "sale"];
  const reason = detail ? pair(label, isGoods ? translatedName(detail) : detail) : label;
  return undoes ? t("Books.undone", { reason }) : reason;
}

export function booksView(actor: Target): BooksView {
  const held = booksOf(actor);
  return {
    lines: held.books
      .toReversed()
      .map((line) => ({ reason: reasonOf(line), amount: signed(line.amount), balance: line.balance })),
    forward: broughtForward(held),
  };
}

export function debtText({ system: { debt } }: Vehicle): string {
  return debt > 0 ? t("Books.debt", { debt }) : "";
}

export interface CostsView {
  rows: { key: string | undefined; path: string; name: string; amount: number; most: number; per: string }[];
  debt: string;
  canForgive: boolean;
}

export function costsView(vehicle: Vehicle): CostsView {
  const keys = rowKeys(vehicle, "costs");
  return {
    rows: vehicle.system._source.costs.map(({ name, amount, per }, at) => ({
      key: keys[at],
      path: `system.costs.${at}.amount`,
      name,
      amount,
      most: LARGEST,
      per: t(`Books.per.${per}`),
    })),
    debt: debtText(vehicle),
    canForgive: game.user.isGM,
  };
}
