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

export interface SkillList {
  /** The compendium that holds them. */
  pack: string;
  names: readonly SkillName[];
  /** The keys of the compendium's starting skills that a new character goes without. */
  unstarted: readonly string[];
}

export const SKILL_LISTS: Record<"firefly" | "cinematic" | "classic", SkillList> = {
  firefly: { pack: "skills", names: SKILLS, unstarted: [] },
  cinematic: { pack: "skills", names: SKILLS, unstarted: ["pilot"] },
  classic: { pack: "classic-skills", names: CLASSIC_SKILLS, unstarted: [] },
};

export interface TypedSkill {
  key: string;
  type?: string | undefined;
}

/** Names one type and no other: "guns:rifle" is Guns (Rifle), and "guns:" is the Guns that has no type. */
export function exactId({ key, type = "" }: TypedSkill): string {
  return `${key}:${plainName(type) || type}`;
}

/** What a task calls a skill. The key alone will do, unless it has a type or is `among` others that have. */
export function skillId(skill: TypedSkill, among: readonly TypedSkill[] = []): string {
  return [skill, ...among].some(({ key, type }) => key === skill.key && type) ? exactId(skill) : skill.key;
}

export function keyOfSkill(id: string): string {
  return id.replace(/:.*/s, "");
}

/**
 * A key alone rolls the `preferred` type where that is trained, as a weapon does, and otherwise the best type.
 * A type that is asked for is never met by another: German is no help with French.
 */
export function skillFor<Held extends TypedSkill & { level: number }>(
  skills: readonly Held[],
  id: string = "",
  preferred: string = "",
): Held | undefined {
  const key = skills.some((skill) => skill.key === id) ? id : keyOfSkill(id);
  const types = skills.filter((skill) => skill.key === key).toSorted((a, b) => b.level - a.level);
  if (id !== key) return types.find((skill) => exactId(skill) === id) ?? types.find(({ type }) => !type);
  return types.find(({ type, level }) => type && level > 0 && sameName(type, preferred)) ?? types[0];
}

/** Reads "Guns (Rifle)", with or without its closing bracket. */
export function splitType(text: string): { name: string; type: string } {
  const [name = "", ...rest] = text.split("(");
  return { name: name.trim(), type: rest.join("(").trim().replace(/\)$/, "").trim() };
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
