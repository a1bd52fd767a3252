import { icon } from "../platform/assets";
import { t } from "../platform/text";
import type { Attribute, Scores } from "../rules/core/attributes";
import { type Blow, blowOf } from "../rules/core/blow";
import type { Dice } from "../rules/core/dice";
import type { Gun, Range } from "../rules/core/shooting";
import { UNARMED, type Weapon, weaponBlow } from "../rules/core/weapons";

/** Anything to attack with: a weapon, a fist or a power. */
export interface Arm {
  /** An item's id, or "punch" or "kick". */
  id: string;
  name: string;
  img: string;
  item: Item.Implementation | null;
  attribute: Attribute;
  skill: string;
  accuracy: number;
  ranged: boolean;
  area: boolean;
  /** Null for what strikes once a roll. */
  gun: (Gun & { recoil: number; range: Record<Range, number> }) | null;
  dice: Dice | null;
  /** `rolled` is the sum of its dice, or null. */
  blow: (scores: Scores, rolled: number | null) => Blow;
}

function harmOf(weapon: Weapon): Pick<Arm, "dice" | "blow"> {
  return {
    dice: weapon.dice.count > 0 ? weapon.dice : null,
    blow: (scores, rolled) => weaponBlow(weapon, scores, rolled),
  };
}

export function unarmed(id: keyof typeof UNARMED): Arm {
  return {
    id,
    name: t(`Attack.${id}`),
    img: icon(id),
    item: null,
    attribute: "dexterity",
    skill: "brawling",
    accuracy: UNARMED[id].accuracy,
    ranged: false,
    area: false,
    gun: null,
    ...harmOf(UNARMED[id]),
  };
}

export function armOf(item: Item.OfType<"weapon" | "power">): Arm {
  const { attribute, skill, area } = item.system;
  const common = { id: item.id ?? "", name: item.name, img: item.img ?? icon(item.type), item, attribute, skill, area };
  if (item.is("weapon")) {
    const { system } = item;
    const gun = system.ranged || system.rounds.max > 0 ? system : null;
    return { ...common, accuracy: system.accuracy, ranged: system.ranged, gun, ...harmOf(system) };
  }
  const { kind, damageType, base, bonus, ignoresWorn, ignoresNatural, knocksBack, cost, level, drains } = item.system;
  const harm = kind === "harmless" ? {} : { base, bonus, knocksBack };
  const blow = blowOf({ kind, damageType, ignoresWorn, ignoresNatural, cost, level, drains, ...harm });
  return { ...common, accuracy: 0, ranged: true, gun: null, dice: null, blow: () => blow };
}

/** Weapons first, so that the first arm is what an actor would reach for. */
export function armsOf(actor: Actor.Implementation): Arm[] {
  const own = actor.isPerson() ? [unarmed("punch"), unarmed("kick"), ...actor.itemsOf("power").map(armOf)] : [];
  return [...actor.itemsOf("weapon").map(armOf), ...own];
}
