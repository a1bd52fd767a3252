import type { Offer } from "../../platform/offers";
import { t } from "../../platform/text";
import type { Category } from "../../rules/core/budget";
import type { Answers } from "../../ui/answers";
import { type Field, checkbox, optionsOf, select } from "../../ui/fields";
import { accountOf } from "../experience";
import { groupOf, rarityOf } from "./facts";

export type Filter = "group" | "rarity" | "affordable";

/** Only the filters that would tell some of these offers from others. */
export function filterFields(offers: readonly Offer[]): Field<Filter>[] {
  const all = { value: "", label: t("Picker.all") };
  const groups = [...new Set(offers.map(({ item }) => groupOf(item)))].toSorted((a, b) => a.localeCompare(b));
  const rarities = optionsOf(["common", "rare"], (key) => `Picker.${key}`);
  return [
    groups.length > 1 &&
      select("group", t("Field.kind"), [all, ...groups.map((label) => ({ value: label, label }))], ""),
    offers.some(({ item }) => rarityOf(item) > 0) && select("rarity", t("Picker.rarity"), [all, ...rarities], ""),
    offers.some(({ item, price }) => price > 0 || chargeOf(item)) &&
      checkbox("affordable", t("Picker.affordable"), false),
  ].filter((field) => field !== false);
}

/** What taking it adds to a line of the budget. */
function chargeOf(item: Item.Implementation): [Category, number] | null {
  if (item.is("quality")) return [item.system.drawback ? "drawbacks" : "qualities", item.system.cost];
  return item.is("power") && item.system.points > 0 ? ["powers", item.system.points] : null;
}

/** The points left on the line of the budget that these offers draw on. Null if they draw on none. */
export function pointsLeft(actor: Actor.Implementation, offers: readonly Offer[]): number | null {
  const [category] = offers.map(({ item }) => chargeOf(item)).find(Boolean) ?? [];
  const line = actor.isPerson() && accountOf(actor).lines.find((each) => each.category === category);
  return line ? line.allowed - line.spent : null;
}

export function filtered(actor: Actor.Implementation, offers: readonly Offer[], answers: Answers<Filter>): Offer[] {
  const [group, rarity] = [answers.text("group"), answers.text("rarity")];
  const [credits, points] = [actor.isTarget() ? actor.system.credits : 0, pointsLeft(actor, offers) ?? 0];
  const isAffordable = ({ item, price }: Offer): boolean =>
    price <= Math.max(0, credits) && (chargeOf(item)?.[1] ?? 0) <= Math.max(0, points);
  return offers.filter(
    (offer) =>
      (!group || groupOf(offer.item) === group) &&
      (!rarity || rarityOf(offer.item) > 0 === (rarity === "rare")) &&
      (!answers.checked("affordable") || isAffordable(offer)),
  );
}
