import { type Weapon, flatDamage } from "../rules/combat/weapons";
import { ATTRIBUTES } from "../rules/core/attributes";
import { DAMAGE_TYPES, POWER_USES, blowOf, harmsBody } from "../rules/core/blow";
import { attributesOf } from "../rules/effects/effect";
import { type Power, WAYS } from "../rules/magic/powers";
import { attributePair, carriesEffect } from "./effects";
import { type Schema, choice, flag, group, text, whole } from "./fields";
import { approval, described, harmful } from "./item-schema";

const { TypeDataModel } = foundry.abstract;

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
