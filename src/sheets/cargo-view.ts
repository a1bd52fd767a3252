import { effectName } from "../documents/library";
import { givenBy, givesWhileWorn } from "../features/building";
import { isUsable } from "../features/effects";
import { pair, t } from "../platform/text";
import { flatValue } from "../rules/core/dice";
import { usesLeft } from "../rules/core/kits";
import { LARGEST } from "../rules/core/refusal";
import { sum } from "../rules/core/terms";
import type { Field } from "../ui/fields";
import { decimal } from "../ui/wording";
import { type BooksView, booksView } from "./books-view";
import { carryField } from "./item-fields";
import { fieldOf } from "./schema-fields";

type Carried = "weapon" | "armour" | "gear";

export interface CargoRow {
  id: string | null;
  name: string;
  img: string | null;
  tags: string;
  carry: Field["options"] | false;
  usable: boolean;
  wearable: boolean;
  worn: boolean | undefined;
  quantity: number;
  most: number;
  weight: string;
}

function loadOf(item: Item.OfType<Carried>): number {
  const leftBehind = item.is("weapon") && item.system.isStowed && !item.actor?.isVehicle();
  return leftBehind ? 0 : item.system.weight * item.system.quantity;
}

function kitTag(item: Item.Implementation): string {
  return item.is("gear") && item.system.asKit.kit.uses > 0
    ? t("Care.usesLeft", { uses: usesLeft(item.system.asKit) })
    : "";
}

function givesTag(item: Item.OfType<Carried>): string {
  const rule = givenBy(item);
  const name = rule && effectName(rule);
  return name ? pair(t("Field.gives"), name) : "";
}

export function cargoRow(item: Item.OfType<Carried>): CargoRow {
  const { id, label: name, img, system } = item;
  const armour = item.is("armour") ? item.system : null;
  const wearable = givesWhileWorn(item) ? item.system : armour;
  const rare = system.rare ? t(system.loot ? "Sheet.rareLoot" : "Sheet.rare", { rare: system.rare }) : "";
  const spares = item.is("weapon") ? item.system.spares : null;
  const tags = [
    armour ? t("Sheet.armourValue", { value: flatValue(armour.value, armour.dice) }) : "",
    rare,
    spares === null ? "" : t("Goods.spares", { spares }),
  ];
  return {
    id,
    name,
    img,
    tags: [...tags, kitTag(item), givesTag(item)].filter(Boolean).join(" · "),
    carry: item.is("weapon") && carryField(item).options,
    usable: isUsable(item) && item.actor?.isPerson() === true,
    wearable: wearable !== null,
    worn: wearable?.worn,
    quantity: system.quantity,
    most: LARGEST,
    weight: decimal(loadOf(item)),
  };
}

export interface PurseView {
  field: Field;
  canLoot: boolean;
  books: BooksView | null;
}

export function purseView(actor: Actor.Implementation): PurseView {
  return {
    field: fieldOf(actor, "credits", "credits"),
    canLoot: actor.isPerson(),
    books: actor.isTarget() ? booksView(actor) : null,
  };
}

export interface CargoView {
  sections: { type: Carried; title: string; rows: CargoRow[] }[];
  total: string;
  purse: PurseView;
}

export function cargoView(actor: Actor.Implementation, types: readonly Carried[]): CargoView {
  const items = types.flatMap((type) => actor.itemsOf(type));
  return {
    purse: purseView(actor),
    sections: types.map((type) => ({
      type,
      title: t(`Sheet.section.${type}`),
      rows: actor.itemsOf(type).map(cargoRow),
    })),
    total: t("Sheet.carried", { weight: decimal(sum(items.map(loadOf))) }),
  };
}
