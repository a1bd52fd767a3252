/** The skills that the system ships. A world may add its own. */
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
