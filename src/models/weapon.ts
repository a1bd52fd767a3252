import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { CARRIES } from "../rules/combat/carrying";
import { ZONES, zonesOf } from "../rules/combat/explosion";
import { type Weapon, flatDamage } from "../rules/combat/weapons";
import { ATTRIBUTES } from "../rules/core/attributes";
import { DAMAGE_TYPES, blowOf } from "../rules/core/blow";
import { carriesEffect } from "./effects";
import { type Schema, choice, dice, flag, group, maybeWhole, signed, text, whole } from "./fields";
import { equipment, harmful } from "./item-schema";
import { migrateGoods, migrateInflicts } from "./migrations";

const { TypeDataModel } = foundry.abstract;

const zone = (yards: number, percent: number) => group({ yards: whole(yards), percent: whole(percent, 0, 100) });

const weapon = () =>
  ({
    ...equipment(),
    ...harmful(),
    attribute: choice(ATTRIBUTES, "dexterity"),
    skill: text("guns"),
    /** As in Guns (Rifle). */
    skillType: text(),
    accuracy: signed(),
    carry: choice(CARRIES),
    /** Too big for a person, as a ship's cannon is. */
    needsMount: flag(),
    /** On a vehicle, it is in the hold and not on a mount. */
    cargo: flag(),
    damageType: choice(DAMAGE_TYPES, "bullet"),
    dice: dice(),
    scale: choice(["", ...ATTRIBUTES]),
    scaleBonus: signed(),
    twoHanded: flag(),
    /** Teeth or claws, which nobody can loot. */
    natural: flag(),
    /** The most that its base damage can come to. */
    most: maybeWhole(0),
    /** A way of fighting, and no thing that is carried. */
    manoeuvre: flag(),
    /** It does no damage at all, as a hold does none. */
    harmless: flag(),
    ...carriesEffect(),
    stun: flag(),
    radius: maybeWhole(0),
    /** It is thrown at a point, and used up. The zones are described in src/rules/combat/explosion.ts. */
    explosive: flag(),
    zones: group({ inner: zone(1, 100), middle: zone(3, 80), outer: zone(5, 20) }),
    ranged: flag(true),
    range: group({ short: whole(5), medium: whole(20), long: whole(50) }),
    /** A null value is a full magazine. */
    rounds: group({ value: maybeWhole(0), max: whole() }),
    /** Spare magazines. Null is an endless supply. */
    spares: maybeWhole(0),
    single: flag(true),
    auto: flag(),
    recoil: whole(1),
  }) satisfies Schema;

const PLASMA_RADIUS = 2;

export class WeaponModel extends TypeDataModel<ReturnType<typeof weapon>, Item.Implementation> {
  static override defineSchema = weapon;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateInflicts(migrateGoods(source)));
  }

  declare rounds: { value: number; max: number };

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.rounds.value = Math.min(this._source.rounds.value ?? Infinity, this.rounds.max);
    // A Plasma Gun that was given out with no radius has the usual one. A radius of 0 is left alone.
    if (this.key === "plasmaGun") this.radius ??= PLASMA_RADIUS;
  }

  /** A stowed weapon cannot be used. A person has left it behind, and a vehicle has it in the hold. */
  get isStowed(): boolean {
    return this.parent.actor?.isVehicle() ? this.cargo : this.carry === "stowed";
  }

  get asWeapon(): Omit<Weapon, "name" | "img"> {
    const { attribute, skill, accuracy, ranged, area, scale, dice, single, auto, rounds, recoil, range } = this;
    const { base, bonus, damageType, stun, ignoresWorn, ignoresNatural, knocksBack, gives, most } = this;
    const blow = blowOf({ base, bonus, damageType, stun, ignoresWorn, ignoresNatural, knocksBack, gives });
    const scaleBonus = this.scaleBonus + Number(this.twoHanded);
    const weapon = {
      ranged,
      area,
      radius: this.radius ?? 0,
      roll: { attribute, skill, skillType: this.skillType, accuracy },
      gun: ranged || rounds.max > 0 ? { single, auto, rounds, recoil, range } : null,
      damage: this.harmless
        ? flatDamage(blowOf({ kind: "harmless", gives }))
        : { blow, dice: dice.count > 0 ? dice : null, scale, scaleBonus, most },
    };
    if (!this.explosive) return weapon;
    const explosive = { zones: zonesOf(ZONES.map((key) => this.zones[key])), range };
    const roll = { ...weapon.roll, ...(skill === "throwing" && { orSkill: "sports" }) };
    return { ...weapon, ranged: true, area: true, gun: null, roll, explosive };
  }
}
