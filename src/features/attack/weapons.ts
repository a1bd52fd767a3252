import { announce } from "../../chat/post";
import type { Person, Target, Vehicle } from "../../documents/actor";
import { bill } from "../../documents/bills";
import { requireAble } from "../../documents/ledger";
import { loweringAim, takingAim } from "../../documents/turns";
import { write } from "../../documents/write";
import { icon } from "../../platform/assets";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { sparesAfterReload } from "../../rules/combat/shooting";
import { UNARMED, type Weapon } from "../../rules/combat/weapons";
import { plainName } from "../../rules/core/skills";
import { type Power, type Use, levelAgainstShields } from "../../rules/magic/powers";
import { ownedItem } from "../building";
import { type Casting, type Intent, castingOf, usualUse } from "../magic";

/** A weapon, a fist or a power that an actor has. */
export interface HeldWeapon extends Weapon {
  /** An item's id, or "punch" or "kick". */
  id: string;
  item: Item.OfType<"weapon" | "power"> | null;
  /** For a power that has been aimed. */
  casting?: Casting;
}

export function unarmed(id: keyof typeof UNARMED): HeldWeapon {
  return { ...UNARMED[id], id, name: t(`Attack.${id}`), img: icon(id), item: null };
}

function weaponOf(item: Item.OfType<"weapon" | "power">): HeldWeapon {
  const weapon = {
    ...item.system.asWeapon,
    id: item.id ?? "",
    name: item.name,
    img: item.img ?? icon(item.type),
    item,
  };
  return item.is("power") ? inUse(weapon, item.system.asPower, usualUse(item.actor, item)) : weapon;
}

function inUse(weapon: HeldWeapon, power: Power, { roll, essence, size }: Use, dispels: string = ""): HeldWeapon {
  const { blow } = weapon.damage;
  const used = { ...blow, base: blow.base * size, cost: essence, level: levelAgainstShields(power), dispels };
  return { ...weapon, roll: roll && { ...roll, accuracy: 0 }, damage: { ...weapon.damage, blow: used } };
}

/** A power with the Essence that is put into it, at these targets. Any other weapon is as it was. */
export function asAimed(actor: Person, weapon: HeldWeapon, targets: readonly Target[], intent: Intent): HeldWeapon {
  const { item } = weapon;
  if (!item?.is("power")) return weapon;
  const casting = castingOf(actor, item, targets, intent);
  return { ...inUse({ ...weapon, ...item.system.asWeapon }, casting.power, casting, casting.dispels), casting };
}

/** With nobody targeted, a power that only helps is for its user. */
export function targetsFor(
  actor: Person,
  { damage: { blow }, item }: HeldWeapon,
  targets: readonly Target[],
): readonly Target[] {
  const helps =
    item?.is("power") &&
    blow.kind === "harmless" &&
    blow.resistedBy.length === 0 &&
    (blow.gives || item.system.dispels);
  return targets.length === 0 && helps ? [actor] : targets;
}

/** Weapons first, so that the first is what an actor would reach for. */
export function weaponsOf(actor: Actor.Implementation): HeldWeapon[] {
  const own = actor.isPerson() ? [unarmed("punch"), unarmed("kick"), ...actor.itemsOf("power").map(weaponOf)] : [];
  const atHand = actor.itemsOf("weapon").filter(({ system }) => !system.isStowed);
  const held = (manoeuvre: boolean): HeldWeapon[] =>
    atHand.filter(({ system }) => system.manoeuvre === manoeuvre).map(weaponOf);
  return [...held(false), ...own, ...held(true)];
}

function outOfReach({ actor, label: name }: Item.OfType<"weapon">): Problem {
  return actor?.isVehicle() ? new Problem("inHold", { name }) : new Problem("stowed", { name });
}

/** The weapon as it is now: a dialog may have stood open while its item was fired, edited or deleted. */
export function afresh(weapon: HeldWeapon): HeldWeapon {
  if (!weapon.item) return weapon;
  const holder = actorAt(weapon.item.actor?.uuid ?? "");
  const item: Item.Implementation | undefined = holder?.items.get(weapon.id);
  if (!item?.is("weapon") && !item?.is("power")) throw new Problem("itemGone");
  if (!item.isOwner) throw new Problem("notOwner", { name: item.label });
  if (item.is("weapon") && item.system.quantity === 0) throw new Problem("noneLeft", { name: item.label });
  if (item.is("weapon") && item.system.isStowed) throw outOfReach(item);
  if (holder?.isVehicle()) requireAble(holder);
  return weaponOf(item);
}

/** The vehicle that a weapon is mounted on. */
export function mountOf({ item }: HeldWeapon): Vehicle | undefined {
  const holder = item?.actor;
  return holder?.isVehicle() ? holder : undefined;
}

export function reload(actor: Target, id: string | undefined): Promise<void> {
  return actor.exclusively(async () => {
    requireAble(actor);
    const item = ownedItem(actor, id);
    if (!item.is("weapon")) return;
    const spares = sparesAfterReload(item.label, item.system.rounds, item.system.spares);
    await write(item, { "rounds.value": null, spares });
  });
}

export function toggleAim(actor: Person): Promise<void> {
  return actor.exclusively(async () => {
    if (actor.system.aiming) return write(actor, loweringAim(actor));
    requireAble(actor);
    await announce("aim", actor, { bills: [bill(actor, takingAim(actor))] });
  });
}

/** `id` and `name` tell two of a kind apart, and `name` finds the same weapon on an actor who has it under another key. */
export function findWeapon(actor: Actor.Implementation, key: string, name: string, id: string): HeldWeapon {
  const weapons = weaponsOf(actor);
  const keyed = weapons.filter((weapon) => (weapon.item?.key ?? weapon.id) === key);
  const called = (weapon: HeldWeapon): boolean =>
    weapon.name === name || (plainName(name) !== "" && plainName(weapon.name) === plainName(name));
  const weapon = keyed.find((each) => each.id === id) ?? keyed.find(called) ?? keyed[0] ?? weapons.find(called);
  if (weapon) return weapon;
  const stowed = actor.itemsOf("weapon").find((item) => item.key === key || called(weaponOf(item)));
  throw stowed ? outOfReach(stowed) : new Problem("unknownWeapon", { actor: actor.tableName, name });
}
