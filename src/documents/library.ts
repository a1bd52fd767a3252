// The effects that can be given: the compendium's, and the world's own, which overrule those of the same key.
import { packItems } from "../platform/compendia";
import { translatedName } from "../platform/text";
import { Refusal } from "../rules/core/refusal";
import { type EffectRule, stagesOf } from "../rules/effects/effect";

/** Foundry's own status is used where it has one that means the same. */
const CORE_STATUSES: Readonly<Record<string, string>> = {
  prone: "prone",
  blinded: "blind",
  restrained: "restrain",
  frightened: "fear",
  bleeding: "bleeding",
  burning: "burning",
  poisoned: "poison",
};

export type EffectItem = Item.OfType<"effect">;

let shipped: EffectItem[] = [];

export async function loadLibrary(): Promise<void> {
  shipped = (await packItems("effects")).filter((item) => item.is("effect"));
}

function worldEffects(): EffectItem[] {
  const items: Item.Implementation[] = game.items.contents;
  return items.filter((item) => item.is("effect"));
}

export function libraryEffects(): EffectItem[] {
  return [...new Map([...shipped, ...worldEffects()].map((item) => [item.key, item])).values()];
}

/** `copy` is an item's own, which comes after the world's and before the compendium's. */
export function findEffect(key: string, copy?: EffectRule | null): EffectRule | undefined {
  const find = (items: readonly EffectItem[]): EffectRule | undefined =>
    items.findLast((item) => item.key === key)?.system.asRule;
  return find(worldEffects()) ?? (copy?.key === key ? copy : find(shipped));
}

/** The effect with its later stages. It refuses a key that the library lacks. */
export function stagesFor(key: string, copy?: EffectRule | null): EffectRule[] {
  const first = findEffect(key, copy);
  if (!first) throw new Refusal("unknownEffect", { name: key });
  return stagesOf(first, (next) => findEffect(next));
}

export function statusOf({ key }: Pick<EffectRule, "key">): string {
  return (Object.hasOwn(CORE_STATUSES, key) && CORE_STATUSES[key]) || `unisystem-${key}`;
}

/** What this user calls an effect. Empty for a secret one, unless they are a GM. */
export function effectName({ name, secret }: Pick<EffectRule, "name" | "secret">): string {
  return secret && !game.user.isGM ? "" : translatedName(name);
}

/** For a card that knows an effect by its key. `stages` are what it keeps of the one that it gives. */
export function effectNamed(key: string, [own]: readonly EffectRule[] = []): string {
  const rule = own?.key === key ? own : findEffect(key);
  return rule ? effectName(rule) : "";
}
