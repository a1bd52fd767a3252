// The fields of each item type, in the sections that its sheet shows.
import { QUALITY_CATEGORIES } from "../models/items";
import { ruleset } from "../platform/settings";
import { t } from "../platform/text";
import { locationsOf } from "../rules/combat/called-shots";
import { CARRIES } from "../rules/combat/carrying";
import { ZONES } from "../rules/combat/explosion";
import { RANGES } from "../rules/combat/shooting";
import { ATTRIBUTES } from "../rules/core/attributes";
import { DAMAGE_TYPES, POWER_USES, harmsBody } from "../rules/core/blow";
import { usualKit } from "../rules/core/kits";
import { BODY_PARTS, WEAK_SPOTS } from "../rules/core/locations";
import type { Traits } from "../rules/core/traits";
import { VOWS } from "../rules/house/pacifism";
import { WAYS, type Way } from "../rules/magic/powers";
import { type Field, type Option, optionsOf, orNone, select } from "../ui/fields";
import { knownSkills } from "../ui/lookup";
import { effectSections, givingSection } from "./effect-fields";
import { type Label, choiceOf, fieldOf, gmOnly, poolOf } from "./schema-fields";

export interface Section {
  title?: string;
  /** Rarely needed, so folded away under this key. */
  fold?: string;
  fields: Field[];
  /** A line under the fields. */
  note?: string;
}

/** Fields whose label has the name of their path. */
function plain(item: Item.Implementation, ...paths: Label[]): Field[] {
  return paths.map((path) => fieldOf(item, path, path));
}

function attributes(): Option[] {
  return optionsOf(ATTRIBUTES, (key) => `Attribute.${key}`);
}

/** A skill that this world does not know is still offered, or saving the sheet would lose it. */
export function skillField(item: Item.Implementation, path: string, key: string): Field {
  const skills = knownSkills(item.actor ? [item.actor] : []).map(({ key: value, name: label }) => ({ value, label }));
  const unknown = key && !skills.some(({ value }) => value === key) ? [{ value: key, label: key }] : [];
  return choiceOf(item, path, "skill", orNone([...skills, ...unknown]));
}

function rolledWith(item: Item.OfType<"weapon" | "power">): Field[] {
  return [choiceOf(item, "attribute", "attribute", attributes()), skillField(item, "skill", item.system.skill)];
}

function harm(item: Item.OfType<"weapon" | "power">): Field[] {
  return [
    ...plain(item, "base", "bonus"),
    choiceOf(
      item,
      "damageType",
      "damageType",
      optionsOf(DAMAGE_TYPES, (key) => `DamageType.${key}`),
    ),
  ];
}

function diceSection(item: Item.Implementation): Section {
  const fields = (["count", "faces", "multiplier", "add"] as const).map((key) => fieldOf(item, `dice.${key}`, key));
  return { title: t("ItemSheet.dice"), fold: "dice", fields };
}

function equipment(item: Item.Implementation): Section {
  const fields = [
    ...plain(item, "quantity", "weight", "price", "rare"),
    fieldOf(item, "note", "note", { wide: true }),
    fieldOf(item, "loot", "loot", gmOnly()),
  ];
  return { title: t("ItemSheet.equipment"), fields };
}

export function carryField(item: Item.OfType<"weapon">): Field {
  return choiceOf(
    item,
    "carry",
    "carry",
    optionsOf(CARRIES, (key) => `Carry.${key}`),
  );
}

function weapon(item: Item.OfType<"weapon">): Section[] {
  const { ranged, rounds, scale, area, manoeuvre, harmless, explosive } = item.system;
  const bands = RANGES.map((band) => fieldOf(item, `range.${band}`, band));
  const zones = ZONES.flatMap((zone) => [
    fieldOf(item, `zones.${zone}.yards`, `${zone}Yards`),
    fieldOf(item, `zones.${zone}.percent`, `${zone}Percent`),
  ]);
  const firing = [
    ...bands,
    poolOf(item, "rounds", "rounds", rounds),
    fieldOf(item, "rounds.max", "magazine"),
    ...plain(item, "spares", "recoil", "single", "auto"),
  ];
  return [
    {
      title: t("ItemSheet.attack"),
      fields: [
        ...rolledWith(item),
        ...(item.actor?.isVehicle() || manoeuvre ? [] : [carryField(item)]),
        ...(ruleset().detailedSkills ? plain(item, "skillType") : []),

        ...plain(item, "accuracy"),

        ...plain(item, "ranged", "explosive", "manoeuvre", "harmless", "needsMount"),
        ...(ruleset().creatureTraits ? plain(item, "natural") : []),
      ],
    },
    ...(harmless
      ? []
      : [
          {
            title: t("ItemSheet.damage"),
            fields: [
              ...harm(item),
              choiceOf(item, "scale", "scale", orNone(attributes())),
              ...(scale ? plain(item, "scaleBonus", "most", "twoHanded") : []),
              ...plain(item, "stun", "area", "ignoresWorn", "ignoresNatural", "knocksBack"),
              ...(area && !explosive ? plain(item, "radius") : []),
            ],
          },
        ]),
    givingSection(item),
    ...(explosive ? [{ title: t("Explosive.zones"), fields: [...zones, ...bands] }] : []),
    ...(!explosive && (ranged || rounds.max > 0) ? [{ title: t("ItemSheet.firing"), fields: firing }] : []),
    ...(manoeuvre ? [] : [equipment(item)]),
    ...(harmless ? [] : [diceSection(item)]),
  ];
}

function wayFields(item: Item.OfType<"power">): Field[] {
  const { way, powerLevel } = item.system.asPower;
  const cost = fieldOf(item, "cost", "essenceCost");
  const fields: Record<Way, () => Field[]> = {
    skill: () => [...rolledWith(item), cost, ...plain(item, "level")],
    spell: () => [fieldOf(item, "powerLevel", "powerLevel", { value: powerLevel, min: 1 })],
    invocation: () => [fieldOf(item, "art", "invocationLevel"), ...plain(item, "essenceEach"), cost],
    seer: () => [
      choiceOf(item, "attribute", "attribute", attributes()),
      ...plain(item, "art"),
      fieldOf(item, "level", "seerStrength"),
      cost,
    ],
    miracle: () => [cost],
  };
  return fields[way]();
}

/** Folded away on a power that rolls a skill, which seldom needs it. */
function resistSection(item: Item.OfType<"power">): Section {
  const { resist, asPower } = item.system;
  const fields = [
    choiceOf(item, "resist.first", "resistedBy", orNone(attributes())),
    ...(resist.first ? [choiceOf(item, "resist.second", "secondAttribute", orNone(attributes()))] : []),
    ...plain(item, "dispels"),
  ];
  return { title: t("Power.resisting"), fields, ...(asPower.way === "skill" && { fold: "resist" }) };
}

function power(item: Item.OfType<"power">): Section[] {
  const { kind, asPower } = item.system;
  const ways = optionsOf(WAYS, (key) => `Way.${key}`);
  const amounts: Partial<Record<typeof kind, Field[]>> = {
    healing: [fieldOf(item, "base", "lifeHealed"), fieldOf(item, "bonus", "healedPerLevel")],
    essence: [fieldOf(item, "base", "essenceTaken"), ...plain(item, "bonus")],
    drain: [
      fieldOf(item, "base", "levelsDrained"),
      ...plain(item, "bonus"),
      choiceOf(item, "drains", "drains", attributes()),
    ],
  };
  return [
    {
      fields: [
        select("system.way", t("Field.way"), ways, asPower.way, { id: "way" }),
        choiceOf(
          item,
          "kind",
          "kind",
          optionsOf(POWER_USES, (key) => `Kind.${key}`),
        ),
        ...wayFields(item),
        ...plain(item, "points"),
      ],
      ...(asPower.way !== "skill" && { note: t(`Power.note.${asPower.way}`) }),
    },
    {
      title: t("ItemSheet.effect"),
      fields: [
        ...(amounts[kind] ?? []),
        ...(kind !== "healing" && harmsBody(kind)
          ? [...harm(item), ...plain(item, "ignoresWorn", "ignoresNatural", "knocksBack")]
          : []),
        ...plain(item, "area"),
      ],
    },
    givingSection(item),
    resistSection(item),
  ];
}

function quality(item: Item.OfType<"quality">): Field[] {
  return [
    ...plain(item, "cost", "laterCost", "level", "maxLevel"),
    choiceOf(
      item,
      "category",
      "category",
      optionsOf(QUALITY_CATEGORIES, (key) => `QualityCategory.${key}`),
    ),
    choiceOf(item, "vow", "vow", orNone(optionsOf(VOWS, (key) => `Vow.${key}.name`))),
    ...plain(item, "drawback", "repeatable"),
  ];
}

function skillFields(item: Item.OfType<"skill">): Field[] {
  const { detailedSkills } = ruleset();
  return [
    ...plain(item, "level"),
    choiceOf(item, "attribute", "attribute", attributes()),
    // A type is part of the name under any rules, so one that is there can always be changed.
    ...(detailedSkills || item.system.type ? [fieldOf(item, "type", "skillType")] : []),
    ...(detailedSkills ? plain(item, "speciality", "special") : []),
  ];
}

function traitSections(item: Item.OfType<"quality">): Section[] {
  if (!ruleset().creatureTraits) return [];
  const field = (key: keyof Traits): Field => fieldOf(item, `traits.${key}`, key);
  const fields = [
    choiceOf(item, "traits.weakSpot", "weakSpot", orNone(optionsOf(WEAK_SPOTS, (key) => `Trait.spot.${key}`))),
    ...(["fearsome", "regenerates", "painless", "plainBullets", "vampire"] as const).map(field),
  ];
  return [{ title: t("Trait.section"), fields }];
}

function kitSection(item: Item.OfType<"gear">): Section {
  const usual = usualKit(item.key);
  const fields = [
    fieldOf(item, "kit.bonus", "kitBonus", { placeholder: String(usual.bonus) }),
    fieldOf(item, "kit.uses", "kitUses", { placeholder: String(usual.uses) }),
    fieldOf(item, "kit.used", "kitUsed"),
  ];
  return { title: t("Care.kit"), fields };
}

/** None where shots cannot be called. */
function coverage(item: Item.OfType<"armour">): Section[] {
  if (locationsOf(ruleset()).length === 0) return [];
  const placeholder = t("Called.asUsual");
  const values = (["againstBullets", "againstBlades"] as const).map((key) => fieldOf(item, key, key, { placeholder }));
  const parts = BODY_PARTS.map((part) => fieldOf(item, `covers.${part}`, `covers.${part}`));
  return [{ fields: values }, { title: t("Called.covers"), fields: parts }];
}

export function sectionsOf(item: Item.Implementation): Section[] {
  if (item.is("weapon")) return weapon(item);
  if (item.is("power")) return power(item);
  if (item.is("quality")) return [{ fields: quality(item) }, ...traitSections(item)];
  if (item.is("armour")) {
    return [
      { fields: [fieldOf(item, "value", "armourValue"), ...plain(item, "worn")] },
      ...coverage(item),
      givingSection(item),
      equipment(item),
      diceSection(item),
    ];
  }
  if (item.is("gear"))
    return [{ fields: plain(item, "quantity", "weight", "price") }, givingSection(item), kitSection(item)];
  if (item.is("effect")) return effectSections(item);
  if (item.is("skill")) return [{ fields: skillFields(item) }];
  return [{ fields: [fieldOf(item, "level", "rank", gmOnly())] }];
}
