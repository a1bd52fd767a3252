// Suppressing fire: one burst that keeps heads down. It has no roll, and each target resists what it gives.
import { blowOf } from "../core/blow";
import { Refusal } from "../core/refusal";
import type { EffectRule } from "../effects/effect";
import type { Carry } from "./sighting";
import { type Weapon, sureWeapon } from "./weapons";

export const PINNED = "pinned";
export const MOST_SUPPRESSED = 5;

/** All that is measured: range counts for nothing, and cover only if it is complete. */
export const LINE_OF_FIRE: Readonly<Carry> = { ranged: true, bands: null, radius: 0 };

export function limitSuppressed(targets: number): void {
  if (targets < 1 || targets > MOST_SUPPRESSED) throw new Refusal("suppressTargets", { max: MOST_SUPPRESSED });
}

/** A gun as it is used to suppress so many targets. */
export function suppressing({ name, img, gun }: Weapon, targets: number): Weapon {
  if (!gun?.auto) throw new Refusal("mode");
  limitSuppressed(targets);
  return { ...sureWeapon(name, img, blowOf({ kind: "harmless", gives: PINNED }), true), gun };
}

/** The stages of being pinned, with Willpower alone to resist the first. */
export function resistedByNerve(stages: readonly EffectRule[]): EffectRule[] {
  return stages.map((stage, index) => (index > 0 ? stage : { ...stage, resist: { first: "willpower", second: "" } }));
}
