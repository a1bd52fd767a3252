// Choosing the effect that an item gives, and the stage that follows an effect.
import { type EffectItem, effectName, findEffect } from "../../documents/library";
import { writeFields } from "../../documents/write";
import { Problem } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { Refusal } from "../../rules/core/refusal";
import { type EffectRule, stagesOf } from "../../rules/effects/effect";

export type Carrier = Item.OfType<"weapon" | "power" | "armour" | "gear">;

export function isCarrier(item: Item.Implementation): item is Carrier {
  return ["weapon", "power", "armour", "gear"].includes(item.type);
}

export function givesWhileWorn(item: Item.Implementation): item is Item.OfType<"armour" | "gear"> {
  if (item.is("gear")) return item.system.gives !== "" && item.system.givesWhen === "worn";
  return item.is("armour") && item.system.gives !== "";
}

/** What is worn reads only its own copy. */
export function givenBy(item: Carrier): EffectRule | undefined {
  const { gives, effect } = item.system;
  if (!gives) return undefined;
  return (givesWhileWorn(item) && effect) || findEffect(gives, effect);
}

/** A player neither chooses a secret effect nor replaces one. */
function requireKnown(...rules: (EffectRule | null | undefined)[]): void {
  if (rules.some((rule) => rule && !effectName(rule))) requireGM();
}

/** Null for the empty key, which is no effect. */
export function chosenEffect(key: string): EffectRule | null {
  const rule = key ? findEffect(key) : null;
  if (rule === undefined) throw new Refusal("unknownEffect", { name: key });
  return rule;
}

export function carryEffect(item: Item.Implementation, rule: EffectRule | null): Promise<void> {
  if (!isCarrier(item)) throw new Problem("givesNothing", { name: item.label });
  requireKnown(rule, givenBy(item));
  if (rule) stagesOf(rule, (key) => findEffect(key));
  return writeFields(item, { gives: rule?.key ?? "", effect: rule });
}

export function chooseNext(item: EffectItem, rule: EffectRule | null): Promise<void> {
  const next = rule?.key ?? "";
  requireKnown(rule, findEffect(item.system.next));
  stagesOf({ ...item.system.asRule, next }, (key) => findEffect(key));
  return writeFields(item, { next });
}
