import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { CARRIES } from "../rules/combat/carrying";
import { ZONES, zonesOf } from "../rules/combat/explosion";
import { type Weapon, flatDamage } from "../rules/combat/weapons";
import { ATTRIBUTES } from "../rules/core/attributes";
import { DAMAGE_TYPES, POWER_USES, blowOf, harmsBody } from "../rules/core/blow";
import { type Kit, usualKit } from "../rules/core/kits";
import { WEAK_SPOTS } from "../rules/core/locations";
import { levelHeld } from "../rules/core/qualities";
import { type EffectRule, attributesOf } from "../rules/effects/effect";
import { VOWS } from "../rules/house/pacifism";
import { type Power, WAYS } from "../rules/magic/powers";
import { attributePair, carriesEffect, effectFigures, modifierList } from "./effects";
import {
  type Schema,
  choice,
  decimal,
  dice,
  flag,
  group,
  list,
  maybeWhole,
  prose,
  signed,
  text,
  whole,
} from "./fields";
import { migrateGoods, migrateInflicts, withOld } from "./migrations";

const { TypeDataModel } = foundry.abstract;

export const QUALITY_CATEGORIES = ["physical", "mental", "social", "supernatural"] as const;

/** Items are matched by `key`, because users rename and translate them. */
const described = () => ({ key: text(), description: prose() }) satisfies Schema;

const carried = () =>
  ({
    ...described(),
    ...withOld({ quantity: whole(1) }),
    weight: decimal(),
    price: whole(),
  }) satisfies Schema;

/** The fields are described in src/rules/core/approval.ts. */
const approval = () => group({ made: flag(), was: list(group({ path: text(), value: text() })), times: whole() });

const equipment = () =>
  ({ ...carried(), approval: approval(), note: text(), rare: whole(), loot: flag() }) satisfies Schema;

const harmful = () =>
  ({
    base: whole(),
    bonus: whole(),
    area: flag(),
    ignoresWorn: flag(),
    ignoresNatural: flag(),
    knocksBack: flag(),
  }) satisfies Schema;

const skill = () =>
  ({
    ...described(),
    level: whole(),
    attribute: choice(ATTRIBUTES, "dexterity"),
    /** Under Classic it is harder to learn, and costs more. */
    special: flag(),
    /** As in Guns (Rifle). Each type is an item of its own, and they share the skill's key. */
    type: text(),
    /** A narrow use of the skill, in which it rolls higher. */
    speciality: text(),
    /** In a skills compendium: every blank new character is given it. */
    starting: flag(),
  }) satisfies Schema;

export class SkillModel extends TypeDataModel<ReturnType<typeof skill>, Item.Implementation> {
  static override defineSchema = skill;
}

const quality = () =>
  ({
    ...described(),
    approval: approval(),
    drawback: flag(),
    category: choice(QUALITY_CATEGORIES),
    /** For each level. A Drawback's is what it is worth. */
    cost: whole(1),
    /** For each level past the fifth. Blank is the same cost. */
    laterCost: maybeWhole(0),
    level: whole(1),
    /** 0 is no limit. */
    maxLevel: whole(),
    /** Each copy is its own, as one Acute Sense is for sight and another for hearing. */
    repeatable: flag(),
    vow: choice(["", ...VOWS]),
    /** The fields are described in src/rules/core/traits.ts. */
    traits: group({
      painless: flag(),
      weakSpot: choice(["", ...WEAK_SPOTS]),
      plainBullets: flag(),
      vampire: flag(),
      fearsome: whole(),
      regenerates: whole(),
    }),
    modifiers: modifierList(),
  }) satisfies Schema;

export class QualityModel extends TypeDataModel<ReturnType<typeof quality>, Item.Implementation> {
  static override defineSchema = quality;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.level = levelHeld(this);
  }
}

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

const armour = () =>
  ({
    ...equipment(),
    value: whole(),
    dice: dice(),
    worn: flag(true),
    /** The fields are described in src/rules/combat/armour.ts. */
    covers: group({ head: flag(), neck: flag(), body: flag(), vitals: flag(), arm: flag(), leg: flag() }),
    againstBullets: maybeWhole(0),
    againstBlades: maybeWhole(0),
    ...carriesEffect(),
  }) satisfies Schema;

export class ArmourModel extends TypeDataModel<ReturnType<typeof armour>, Item.Implementation> {
  static override defineSchema = armour;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateGoods(source));
  }
}

/** A blank figure is the usual one for the gear's key, so that a kit from any world works. */
const medical = () => ({ kit: group({ bonus: maybeWhole(0), uses: maybeWhole(0), used: whole() }) }) satisfies Schema;

const gear = () =>
  ({
    ...carried(),
    ...medical(),
    ...carriesEffect(),
    givesWhen: choice(["used", "worn"]),
    worn: flag(),
  }) satisfies Schema;

export class GearModel extends TypeDataModel<ReturnType<typeof gear>, Item.Implementation> {
  static override defineSchema = gear;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateGoods(source));
  }

  get asKit(): { quantity: number; kit: Kit } {
    const [{ bonus, uses, used }, usual] = [this.kit, usualKit(this.key)];
    return { quantity: this.quantity, kit: { bonus: bonus ?? usual.bonus, uses: uses ?? usual.uses, used } };
  }
}

const power = () =>
  ({
    ...described(),
    ...harmful(),
    approval: approval(),
    kind: choice(POWER_USES),
    attribute: choice(ATTRIBUTES, "willpower"),
    skill: text("occultism"),
    damageType: choice(DAMAGE_TYPES, "energy"),
    /** In Essence, for each use. */
    cost: whole(),
    level: whole(),
    drains: choice(ATTRIBUTES),
    /** In character points, to have it. */
    points: whole(),
    /** Blank is a spell where it has a Power Level, and otherwise a skill's roll. The rest are described in src/rules/magic/powers.ts. */
    way: choice(["", ...WAYS]),
    powerLevel: whole(),
    art: whole(),
    essenceEach: whole(),
    resist: group(attributePair()),
    dispels: flag(),
    ...carriesEffect(),
  }) satisfies Schema;

export class PowerModel extends TypeDataModel<ReturnType<typeof power>, Item.Implementation> {
  static override defineSchema = power;

  get asPower(): Power {
    const { key, attribute, skill, cost, powerLevel, art, level, essenceEach } = this;
    const way = this.way || (powerLevel > 0 ? "spell" : "skill");
    return {
      key,
      name: this.parent.name,
      way,
      attribute,
      skill,
      cost,
      powerLevel: Math.max(1, powerLevel),
      art,
      level,
      essenceEach,
    };
  }

  get asWeapon(): Omit<Weapon, "name" | "img"> {
    const {
      attribute,
      skill,
      area,
      damageType,
      base,
      bonus,
      ignoresWorn,
      ignoresNatural,
      knocksBack,
      cost,
      level,
      drains,
    } = this;
    const kind = this.kind === "healing" ? "harmless" : this.kind;
    const harm = kind === "harmless" ? {} : { base, bonus };
    const bodily = harmsBody(kind) ? { damageType, ignoresWorn, ignoresNatural, knocksBack } : {};
    const blow = blowOf({
      kind,
      damageType: "energy",
      cost,
      level,
      drains,
      gives: this.gives,
      magical: true,
      resistedBy: attributesOf(this.resist),
      ...harm,
      ...bodily,
    });
    return { roll: { attribute, skill, accuracy: 0 }, ranged: true, area, gun: null, damage: flatDamage(blow) };
  }
}

const rank = () => ({ ...described(), level: whole(1) }) satisfies Schema;

export class RankModel extends TypeDataModel<ReturnType<typeof rank>, Item.Implementation> {
  static override defineSchema = rank;
}

const effect = () => ({ ...described(), ...effectFigures(), inMenu: flag() }) satisfies Schema;

export class EffectModel extends TypeDataModel<ReturnType<typeof effect>, Item.Implementation> {
  static override defineSchema = effect;

  get asRule(): EffectRule {
    const { description: _description, inMenu: _inMenu, ...figures } = structuredClone(this._source);
    return { ...figures, name: this.parent.name, img: this.parent.img ?? "" };
  }
}
