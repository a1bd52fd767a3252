import { t } from "../platform/text";
import { flatValue } from "../rules/core/dice";
import { LARGEST } from "../rules/core/refusal";
import { sum } from "../rules/core/terms";
import { decimal } from "../ui/wording";

type Carried = "weapon" | "armour" | "gear";

export interface CargoRow {
  id: string | null;
  name: string;
  img: string | null;
  tags: string;
  wearable: boolean;
  worn: boolean | undefined;
  quantity: number;
  most: number;
  weight: string;
}

function rowOf(item: Item.OfType<Carried>): CargoRow {
  const { id, name, img, system } = item;
  const armour = item.is("armour") ? item.system : null;
  const rare = system.rare ? t(system.loot ? "Sheet.rareLoot" : "Sheet.rare", { rare: system.rare }) : "";
  const tags = [armour ? t("Sheet.armourValue", { value: flatValue(armour.value, armour.dice) }) : "", rare];
  return {
    id,
    name,
    img,
    tags: tags.filter(Boolean).join(" · "),
    wearable: armour !== null,
    worn: armour?.worn,
    quantity: system.quantity,
    most: LARGEST,
    weight: decimal(system.weight * system.quantity),
  };
}

export interface CargoView {
  sections: { type: Carried; title: string; rows: CargoRow[] }[];
  total: string;
}

export function cargoView(actor: Actor.Implementation, types: readonly Carried[]): CargoView {
  const items = types.flatMap((type) => actor.itemsOf(type));
  return {
    sections: types.map((type) => ({
      type,
      title: t(`Sheet.section.${type}`),
      rows: actor.itemsOf(type).map(rowOf),
    })),
    total: t("Sheet.carried", { weight: decimal(sum(items.map(({ system }) => system.weight * system.quantity))) }),
  };
}
