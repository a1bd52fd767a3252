export const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "perception", "willpower"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Record<Attribute, number>;

export const MENTAL: readonly Attribute[] = ["intelligence", "perception", "willpower"];
export const AVERAGE = 2;
export const HUMAN_RANGE = { min: 1, max: 6 } as const;

export function isAttribute(key: unknown): key is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === key);
}

export function byAttribute<T>(make: (attribute: Attribute) => T): Record<Attribute, T> {
  return {
    strength: make("strength"),
    dexterity: make("dexterity"),
    constitution: make("constitution"),
    intelligence: make("intelligence"),
    perception: make("perception"),
    willpower: make("willpower"),
  };
}
