import { CONDITIONS, type Condition } from "../rules/combat/conditions";

/** Foundry's own status is used where it has one that means the same. */
export const CONDITION_STATUSES: Readonly<Record<Condition, string>> = {
  prone: "prone",
  grappled: "unisystem-grappled",
  blinded: "blind",
  shaken: "unisystem-shaken",
  crippledArm: "unisystem-crippledArm",
  crippledLeg: "unisystem-crippledLeg",
};

export const COVER_STATUSES = { cover: "unisystem-cover", heavyCover: "unisystem-heavyCover" } as const;

export function conditionsOf({ statuses }: Pick<Actor.Implementation, "statuses">): Condition[] {
  return CONDITIONS.filter((condition) => statuses.has(CONDITION_STATUSES[condition]));
}
