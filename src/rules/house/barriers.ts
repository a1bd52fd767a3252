import { wholeNumber } from "../core/refusal";

export const PRESETS = [
  "window",
  "door",
  "reinforcedDoor",
  "wood",
  "brick",
  "concrete",
  "reinforcedConcrete",
  "steel",
] as const;
export type Preset = (typeof PRESETS)[number];

export interface Rating {
  armour: number;
  /** Damage capacity. Null is unbreakable. */
  capacity: number | null;
}

/** Walls are rated by their thickness in inches; the rest come in one size. */
const RATINGS: Record<Preset, Rating | ((inches: number) => Rating)> = {
  window: { armour: 1, capacity: 4 },
  door: { armour: 5, capacity: 30 },
  reinforcedDoor: { armour: 12, capacity: 50 },
  wood: (inches) => ({ armour: 5 + inches, capacity: 20 * inches }),
  brick: (inches) => ({ armour: 9 + inches, capacity: 30 * inches }),
  concrete: (inches) => ({ armour: 18 + 2 * inches, capacity: 50 * inches }),
  reinforcedConcrete: (inches) => ({ armour: 20 + 5 * inches, capacity: 75 * inches }),
  steel: (inches) => ({ armour: 30 + 5 * inches, capacity: 100 * inches }),
};

const THICKEST = 1000;

export function hasThickness(preset: Preset): boolean {
  return typeof RATINGS[preset] === "function";
}

export function rate(preset: Preset, inches: number): Rating {
  const rating = RATINGS[preset];
  return typeof rating === "function" ? rating(wholeNumber(inches, "thickness", 1, THICKEST)) : rating;
}

export const KINDS_OF_BARRIER = ["custom", ...PRESETS] as const;

/** What a barrier is made of. `inches` is 0 for one that comes in one size. */
export interface Material extends Rating {
  preset: (typeof KINDS_OF_BARRIER)[number];
  inches: number;
}

export function materialOf(preset: Preset, inches: number = 0): Material {
  return { preset, inches: hasThickness(preset) ? inches : 0, ...rate(preset, inches) };
}

/** For a scene whose GM has not chosen. */
export const USUAL_WALL: Readonly<Material> = materialOf("brick", 2);

/** Works a preset's figures out, and drops whatever is no part of a material. */
export function rated({ preset, inches, armour, capacity }: Material): Material {
  if (preset !== "custom") return materialOf(preset, inches);
  const holds = capacity === null ? null : wholeNumber(capacity, "capacity", 0);
  return { preset, inches: 0, armour: wholeNumber(armour, "armour", 0), capacity: holds };
}

export function sameMaterial(a: Material, b: Material): boolean {
  return a.preset === b.preset && a.inches === b.inches && a.armour === b.armour && a.capacity === b.capacity;
}
