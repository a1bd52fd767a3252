import { ATTRIBUTE_RATE } from "../rules/core/experience";
import { DEFAULT_PENALTIES, DEFAULT_PRICES, type Prices } from "../rules/core/figures";
import { DEFAULT_SETTINGS, RULESETS, type Ruleset, type Settings, rulesetOf } from "../rules/core/rulesets";
import type { LongTask } from "../rules/tasks/standing";

export interface WorldSettings extends Settings {
  autoApply: boolean;
  autoTests: boolean;
  /** Whether attacks take range and cover from the map. */
  measure: boolean;
  /** The release whose format this world is stored in. 0.1.0 stored none. See src/models/migrations. */
  format: string;
  welcomed: boolean;
  /** The furthest that time has been passed, and the card that passed it. */
  clock: { reached: number | null; card: string };
  /** An attribute costs this much experience, times its new level. */
  attributeRate: number;
  prices: Prices;
  /** The UUIDs of the skills that the GM has added to a new character's, or taken from them. */
  startingSkills: { added: string[]; removed: string[] };
  /** The UUIDs of those whom the GM has put in the party, or taken out of it. */
  party: { added: string[]; removed: string[] };
  /** A copy of each open task, by the id of its card. */
  tasks: { kept: { id: string; task: LongTask }[] };
}

export const SWITCHES = [
  "useDrama",
  "allowReturn",
  "burstBonus",
  "deepWounds",
  "knockback",
  "shieldRoundsUp",
  "internalOverflow",
  "autoApply",
  "autoTests",
  "measure",
] as const;

/** The house rules of a new world. */
export const USUAL_RULES = {
  ...DEFAULT_SETTINGS,
  autoApply: false,
  autoTests: true,
  measure: true,
  attributeRate: ATTRIBUTE_RATE,
  prices: DEFAULT_PRICES,
  startingSkills: { added: [], removed: [] },
} satisfies Partial<WorldSettings>;

/** None is listed among Foundry's own settings: the House rules window has those that a GM chooses. */
export function registerSettings(onChange: () => void): void {
  const unlisted = { scope: "world", config: false } as const;
  const drawn = { ...unlisted, onChange };
  const choices = Object.fromEntries(RULESETS.map((key) => [key, `UNISYSTEM.Ruleset.${key}`]));
  game.settings.register("unisystem", "ruleset", { ...drawn, type: String, choices, default: USUAL_RULES.ruleset });
  for (const key of SWITCHES)
    game.settings.register("unisystem", key, { ...drawn, type: Boolean, default: USUAL_RULES[key] });
  game.settings.register("unisystem", "attributeRate", { ...drawn, type: Number, default: ATTRIBUTE_RATE });
  game.settings.register("unisystem", "penalties", { ...drawn, type: Object, default: DEFAULT_PENALTIES });
  game.settings.register("unisystem", "prices", { ...drawn, type: Object, default: DEFAULT_PRICES });
  for (const key of ["startingSkills", "party"] as const)
    game.settings.register("unisystem", key, { ...drawn, type: Object, default: { added: [], removed: [] } });
  game.settings.register("unisystem", "welcomed", { ...unlisted, type: Boolean, default: false });
  game.settings.register("unisystem", "clock", { ...unlisted, type: Object, default: { reached: null, card: "" } });
  game.settings.register("unisystem", "format", { ...unlisted, type: String, default: "0.1.0" });
}

export function setting<Key extends keyof WorldSettings>(key: Key): WorldSettings[Key] {
  return game.settings.get("unisystem", key) as WorldSettings[Key];
}

/** Writes only what differs, since each write redraws every sheet. */
export async function storeSettings(values: Partial<WorldSettings>): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    const key = name as keyof WorldSettings;
    if (JSON.stringify(value) !== JSON.stringify(setting(key))) await game.settings.set("unisystem", key, value);
  }
}

export function settings(): Settings {
  return {
    ruleset: setting("ruleset"),
    burstBonus: setting("burstBonus"),
    deepWounds: setting("deepWounds"),
    useDrama: setting("useDrama"),
    allowReturn: setting("allowReturn"),
    knockback: setting("knockback"),
    shieldRoundsUp: setting("shieldRoundsUp"),
    internalOverflow: setting("internalOverflow"),
    penalties: setting("penalties"),
  };
}

export function ruleset(): Ruleset {
  return rulesetOf(settings());
}
