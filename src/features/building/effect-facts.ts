// An effect in words: what it does, how long, what resists it and what comes next.
import { effectName, effectNamed } from "../../documents/library";
import { pair, t } from "../../platform/text";
import { type AttributePair, type EffectRule, attributesOf } from "../../rules/effects/effect";
import { isUnit } from "../../rules/effects/time";
import { doesOf, lengthName } from "../effects";
import { givenBy, givesWhileWorn, isCarrier } from "./carried-effect";

function lengthOf({ count, unit, perLevel }: EffectRule["lasts"]): string {
  if (!isUnit(unit)) return t(`EffectSheet.ends.${unit}`);
  return t(perLevel ? "EffectSheet.forEachLevel" : "EffectSheet.for", { time: lengthName({ count, unit }) });
}

function testOf(attributes: AttributePair): string {
  return attributesOf(attributes)
    .map((key) => t(`Attribute.${key}`))
    .join(" + ");
}

export function effectFacts(rule: EffectRule): string[] {
  if (!effectName(rule)) return [];
  const [resist, shake] = [testOf(rule.resist), testOf(rule.shake)];
  const next = rule.lasts.unit !== "never" && rule.next && effectNamed(rule.next);
  return [
    ...doesOf(rule),
    lengthOf(rule.lasts),
    rule.endsOnHealing && t("Field.endsOnHealing"),
    resist && t("Effect.resist", { name: resist }),
    shake && t("Effect.shake", { name: shake }),
    next && t("EffectSheet.then", { name: next }),
  ].flatMap((text) => text || []);
}

/** What is worn has no length, tests or later stages. */
export function givenFacts(item: Item.Implementation, rule: EffectRule): string[] {
  return givesWhileWorn(item) ? doesOf(rule) : effectFacts(rule);
}

/** Empty for a secret effect even to a GM, since an item's facts go on a card that everyone reads. */
export function givesFact(item: Item.Implementation): string {
  const rule = isCarrier(item) ? givenBy(item) : undefined;
  return rule && !rule.secret ? pair(t("Field.gives"), effectName(rule)) : "";
}
