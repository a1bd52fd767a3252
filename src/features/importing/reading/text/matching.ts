// Finds our item for a name, however it is spelt.
import { OTHER_NAMES } from "../traits";
import { type Entry, fullName, looseName, readEntry } from "./entry";
import { PASTED_TYPES, type PastedType, type Stock } from "./pasted";

const OTHER_SPELLINGS: Record<string, string> = {
  "Sawn-off Shotgun": "Sawed-off Shotgun",
  "Leather Jacket": "Leather/Jacket",
  "Chain Mail": "Chain",
  "Baseball Bat": "Bat",
  "Medium Machine Gun": "Med. Machine Gun",
  Ax: "Axe",
  Handgun: "Pistol",
  Quarterstaff: "Staff",
  Knives: "Knife",
  "Fast Reaction": "Fast Reaction Time",
  Vampire: "Vampirism",
  Regenerates: "Regeneration",
  HtK: "Hard to Kill",
  Attractive: "Attractiveness",
  "Recurring Nightmares": "Nightmares",
  "Pacifism (Self-Defence)": "Pacifism (Self-Defence Only)",
  "Weak Spot (Brain)": "Weak Spot (Head)",
};

export class Matcher {
  readonly #byName = new Map<string, Stock>();

  /** Of two with one name, the first is taken. */
  constructor(stock: readonly Stock[]) {
    const offer = (item: Stock, name: string): void => {
      const id = `${item.type}:${looseName(name)}`;
      if (looseName(name) && !this.#byName.has(id)) this.#byName.set(id, item);
    };
    for (const item of stock) for (const name of [item.name, item.label]) offer(item, name);
    for (const item of stock) {
      const names = item.type === "skill" ? (OTHER_NAMES[item.system.key ?? ""] ?? []) : [];
      const spellings = Object.keys(OTHER_SPELLINGS).filter((name) => OTHER_SPELLINGS[name] === item.name);
      for (const name of [...names, ...spellings]) offer(item, name);
    }
  }

  find(name: string, ...types: PastedType[]): Stock | undefined {
    const loose = looseName(name);
    return types.map((type) => this.#byName.get(`${type}:${loose}`)).find(Boolean);
  }

  /** By its whole name, or else by what stands before its brackets. */
  findEntry(entry: Entry, ...types: PastedType[]): Stock | undefined {
    return this.find(fullName(entry), ...types) ?? this.find(entry.name, ...types);
  }

  readonly isKnown = (written: string): boolean =>
    written.length <= 300 && this.findEntry(readEntry(written), ...PASTED_TYPES) !== undefined;
}
