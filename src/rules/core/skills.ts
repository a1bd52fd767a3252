/** The skills of Firefly and Cinematic. A world may add its own. */
export const SKILLS = [
  "acrobatics",
  "art",
  "brawling",
  "computers",
  "crime",
  "doctor",
  "dodge",
  "driving",
  "firstAid",
  "guns",
  "influence",
  "knowledge",
  "languages",
  "martialArts",
  "mechanics",
  "meleeWeapons",
  "notice",
  "occultism",
  "pilot",
  "science",
  "sports",
  "stealth",
  "survival",
  "wildCard",
] as const;

/** Classic's skills, by name. */
export const CLASSIC_SKILLS = [
  "acrobatics",
  "acting",
  "brawling",
  "bureaucracy",
  "cheating",
  "climbing",
  "computerHacking",
  "computerProgramming",
  "computers",
  "craft",
  "demolitions",
  "disguise",
  "dodge",
  "driving",
  "electronics",
  "engineer",
  "escapism",
  "fineArts",
  "firstAid",
  "gambling",
  "guns",
  "haggling",
  "handWeapon",
  "humanities",
  "instruction",
  "intimidation",
  "language",
  "lockPicking",
  "martialArts",
  "mechanic",
  "medicine",
  "mythAndLegend",
  "notice",
  "occultKnowledge",
  "pickPocket",
  "piloting",
  "questioning",
  "research",
  "riding",
  "rituals",
  "running",
  "sciences",
  "seduction",
  "sleightOfHand",
  "smoothTalking",
  "sport",
  "stealth",
  "streetwise",
  "surveillance",
  "survival",
  "swimming",
  "throwing",
  "tracking",
  "traps",
  "weightLifting",
] as const;

export const SKILL_NAMES = [...new Set([...SKILLS, ...CLASSIC_SKILLS])];
export type SkillName = (typeof SKILL_NAMES)[number];

const SAME_SKILL: Partial<Record<SkillName, SkillName>> = {
  fineArts: "art",
  handWeapon: "meleeWeapons",
  language: "languages",
  mechanic: "mechanics",
  medicine: "doctor",
  occultKnowledge: "occultism",
  piloting: "pilot",
  sciences: "science",
  sport: "sports",
};

/** A skill that Classic only calls by another name keeps our key, so that whatever rolls the one finds the other. */
export function skillKey(name: SkillName): SkillName {
  return SAME_SKILL[name] ?? name;
}

/** Tells the types of one skill apart: "guns" has none, and "guns:rifle" is Guns (Rifle). */
export function skillId({ key, type = "" }: { key: string; type?: string }): string {
  return type ? `${key}:${plainName(type) || type}` : key;
}

export function typedName(name: string, type: string): string {
  return type ? `${name} (${type})` : name;
}

/** Names match whatever their letter case, spacing, accents or punctuation. */
export function plainName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A name with no letter or digit matches only itself. */
export function sameName(a: string, b: string): boolean {
  return a === b || (plainName(a) !== "" && plainName(a) === plainName(b));
}
