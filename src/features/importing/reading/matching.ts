// Finds our item for a name, however it is spelt. Paste and Import both go through it.
import type { Modifier } from "../../../rules/core/modifiers";
import { plainName } from "../../../rules/core/skills";
import { type Entry, fullName, readEntry } from "./text/entry";

export interface ItemFields {
  key?: string;
  level?: number;
  cost?: number;
  laterCost?: number | null;
  maxLevel?: number;
  drawback?: boolean;
  vow?: string;
  modifiers?: readonly Modifier[];
  [field: string]: unknown;
}

/** An item of the world or of a compendium. */
export interface Stock {
  type: string;
  name: string;
  /** In the user's language. */
  label: string;
  img: string;
  system: ItemFields;
  effects: readonly object[];
  /** It is for another rule set. */
  spare: boolean;
}

/** A thing is whatever has a quantity, and a power is whatever is left, so every type of item has a family. */
type Family = "skill" | "quality" | "thing" | "power";

function familyOf({ type, system }: Stock): Family {
  return type === "skill" || type === "quality" ? type : "quantity" in system ? "thing" : "power";
}

/** By key. */
const OTHER_NAMES: Record<string, readonly string[]> = {
  brawling: ["Kung Fu"],
  guns: ["Gun Fu"],
  mechanics: ["Mr. Fix-It"],
  meleeWeapons: ["Getting Medieval"],
  sawedOffShotgun: ["Sawn-off Shotgun"],
  chain: ["Chain Mail"],
  bat: ["Baseball Bat"],
  mediumMachineGun: ["Medium Machine Gun"],
  axe: ["Ax"],
  pistol: ["Handgun", "Revolver"],
  staff: ["Quarterstaff"],
  knife: ["Knives"],
  fastReactionTime: ["Fast Reaction"],
  vampirism: ["Vampire"],
  regeneration: ["Regenerates"],
  hardToKill: ["HtK"],
  increasedLife: ["Increased Life Points"],
  increasedEssence: ["Increased Essence Pool"],
  attractiveness: ["Attractive"],
  nightmares: ["Recurring Nightmares"],
  pacifismSelfDefence: ["Pacifism (Self-Defence)"],
  weakSpotHead: ["Weak Spot (Brain)"],
};

/** The same for "Honorable" and "Honourable", or for one sense and several. */
function looseName(name: string): string {
  return plainName(name.replaceAll("&", "and"))
    .replaceAll("our", "or")
    .replace("defense", "defence")
    .replace(/dent(s?)$/, "dant")
    .replace(/s$/, "");
}

export class Matcher {
  readonly #byName = new Map<string, Stock>();

  /** Of two with one name, the first is taken. Another rule set's name for a skill leads to this one's. */
  constructor(stock: readonly Stock[]) {
    const offer = (item: Stock, name: string): void => {
      const id = `${familyOf(item)}:${looseName(name)}`;
      if (looseName(name) && !this.#byName.has(id)) this.#byName.set(id, item);
    };
    const inUse = (item: Stock): Stock =>
      stock.findLast(({ spare, type, system }) => !spare && type === item.type && system.key === item.system.key) ??
      item;
    for (const item of stock) for (const name of [item.name, item.label]) offer(item.spare ? inUse(item) : item, name);
    for (const [key, names] of Object.entries(OTHER_NAMES)) {
      const item = stock.find(({ system }) => system.key === key);
      if (item) for (const name of names) offer(inUse(item), name);
    }
  }

  find(name: string, family: Family): Stock | undefined {
    return this.#byName.get(`${family}:${looseName(name)}`);
  }

  /** By its whole name, or else by what stands before its brackets. */
  findEntry(entry: Entry, family: Family): Stock | undefined {
    return this.find(fullName(entry), family) ?? this.find(entry.name, family);
  }

  readonly isKnown = (written: string): boolean => {
    const entry = written.length <= 300 && readEntry(written);
    return entry && (["skill", "quality", "thing", "power"] as const).some((family) => this.findEntry(entry, family));
  };
}
