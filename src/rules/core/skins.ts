import type { RulesetKey } from "./rulesets";

export const SKINS = ["frontier", "horror", "divine"] as const;
export type Skin = (typeof SKINS)[number];

/** What a sheet wears until its actor chooses. */
export function usualSkin(ruleset: RulesetKey, divine: boolean): Skin {
  if (divine) return "divine";
  return ruleset === "firefly" ? "frontier" : "horror";
}
