// The fields of an effect's sheet, and those by which another item gives one.
import { type EffectItem, effectName, findEffect, libraryEffects } from "../documents/library";
import { type Carrier, givenBy, givenFacts } from "../features/building";
import { t } from "../platform/text";
import { ATTRIBUTES } from "../rules/core/attributes";
import { BEATS, ENDS, type EffectRule, type EffectTest } from "../rules/effects/effect";
import { isUnit } from "../rules/effects/time";
import { type Field, type Option, optionsOf, orNone, select } from "../ui/fields";
import type { Section } from "./item-fields";
import { choiceOf, fieldOf } from "./schema-fields";

const beats = (): Option[] => optionsOf(BEATS, (key) => `EffectSheet.beat.${key}`);

/** A secret effect reads as None to a player. One that the library lacks is still offered, while it is the choice. */
function effectChoice(path: "gives" | "next", key: string, chosen: EffectRule | undefined): Field {
  const names = new Map(libraryEffects().map((item) => [item.key, effectName(item.system.asRule)]));
  if (key) names.set(key, chosen ? effectName(chosen) : key);
  const options = [...names]
    .map(([value, label]) => ({ value, label }))
    .filter(({ label }) => label)
    .sort((a, b) => a.label.localeCompare(b.label));
  return select(`system.${path}`, t(`Field.${path}`), orNone(options), names.get(key) ? key : "", { id: path });
}

function testFields(item: EffectItem, test: EffectTest): Field[] {
  const attributes = orNone(optionsOf(ATTRIBUTES, (key) => `Attribute.${key}`));
  const first = choiceOf(item, `${test}.first`, test, attributes);
  if (!item.system[test].first) return [first];
  const often = test === "shake" ? [choiceOf(item, "shake.every", "shakeEvery", beats())] : [];
  return [first, choiceOf(item, `${test}.second`, "secondAttribute", attributes), ...often];
}

function lengthFields(item: EffectItem): Field[] {
  const ends = optionsOf(ENDS, (key) => `EffectSheet.ends.${key}`);
  const unit = choiceOf(item, "lasts.unit", "lasts", ends);
  return isUnit(item.system.lasts.unit)
    ? [unit, fieldOf(item, "lasts.count", "lastsCount"), fieldOf(item, "lasts.perLevel", "lastsPerLevel")]
    : [unit];
}

/** They follow its modifiers. */
export function effectSections(item: EffectItem): Section[] {
  const { tick, lasts, next } = item.system;
  const ticks = [
    fieldOf(item, "tick.life", "tickLife"),
    ...(tick.life === 0 ? [] : [choiceOf(item, "tick.every", "tickEvery", beats())]),
  ];
  const runsOut = lasts.unit !== "never";
  const rare = [
    ...(["inMenu", "secret", "needsWound", "endsOnHealing", "stopsDodging", "stopsRest"] as const).map((key) =>
      fieldOf(item, key, key, { wide: true }),
    ),
    ...(runsOut && game.user.isGM ? [fieldOf(item, "warning", "warning", { wide: true })] : []),
  ];
  return [
    { fields: ticks },
    { title: t("EffectSheet.howLong"), fields: lengthFields(item) },
    { title: t("EffectSheet.resists"), fields: testFields(item, "resist") },
    { fields: testFields(item, "shake") },
    ...(runsOut || next
      ? [{ title: t("EffectSheet.next"), fields: [effectChoice("next", next, findEffect(next))] }]
      : []),
    { title: t("EffectSheet.more"), fold: "more", fields: rare },
  ];
}

function occasionFields(item: Item.OfType<"gear">): Field[] {
  const occasions = optionsOf(["used", "worn"], (key) => `EffectSheet.when.${key}`);
  const worn = item.system.givesWhen === "worn" ? [fieldOf(item, "worn", "worn")] : [];
  return [choiceOf(item, "givesWhen", "givesWhen", occasions), ...worn];
}

export function givingSection(item: Carrier): Section {
  const { gives } = item.system;
  const rule = givenBy(item);
  const occasion = item.is("weapon") ? "weapon" : item.is("power") ? "power" : item.is("armour") ? "armour" : "gear";
  return {
    title: t(`EffectSheet.givenBy.${occasion}`),
    fields: [effectChoice("gives", gives, rule), ...(gives && item.is("gear") ? occasionFields(item) : [])],
    note: rule && effectName(rule) ? givenFacts(item, rule).join(" · ") : t("EffectSheet.dropHint"),
  };
}
