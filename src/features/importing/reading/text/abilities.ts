// Skills, Qualities, Drawbacks and powers, from their entries.
import { hasLevels, qualityPrice } from "../../../../rules/core/qualities";
import { plainName } from "../../../../rules/core/skills";
import { type Entry, fullName, readEntry } from "./entry";
import type { ListKey } from "./labels";
import type { Matcher, Stock } from "../matching";
import type { Margin } from "./pasted";
import type { ItemDraft } from "../drafts";

const SPECIALITY = /^(?:speciali?ty|spec\.?|speciali[sz]ation)(?::| in)? (.+)$|^(.{1,60}) speciali?ty$/i;

export function skillsOf(entry: Entry, matcher: Matcher, { remarks }: Margin): ItemDraft[] {
  const written = entry.level ?? entry.points;
  const inner = entry.details.map(readEntry);
  const [first = "", ...later] = entry.name.split(" ");
  // "Guns Rifle 3" and "Guns/Rifle 3" lack only their brackets.
  const [stem = "", ...after] = entry.name.includes("/") ? entry.name.split("/") : [first, later.join(" ")];
  const whole = matcher.find(entry.name, "skill");
  const typed =
    !whole && /^(?:guns?|languages?|driving|piloting)$/i.test(stem) ? matcher.find(stem, "skill") : undefined;
  const ours = whole ?? typed;
  const skill = (level: number, type: string, speciality: string = ""): ItemDraft => ({
    name: ours?.name ?? entry.name,
    type: "skill",
    ours,
    system: {
      key: ours?.system.key ?? (plainName(entry.name) || entry.name),
      level: Math.abs(level),
      type,
      speciality,
    },
  });
  // "Language (French 2, German 1)" is a skill for each.
  if (written === undefined && inner.length > 0 && inner.every(({ level }) => level !== undefined))
    return inner.map(({ level = 0, name }) => skill(level, name));
  if (written === undefined) remarks.push({ key: "noLevel", facts: { text: entry.written } });
  else if ((entry.level !== undefined && entry.points !== undefined) || (written < 0 && /\s-\d/.test(entry.written)))
    entry.unsure = true;
  const specialities = entry.details.map((detail, at) => {
    const named = SPECIALITY.exec(detail);
    // A speciality is often printed with the level that it rolls at, or with its +2.
    const isHigher = inner[at]?.level === (written ?? 0) + 2 || detail.endsWith("+2");
    return named?.[1] ?? named?.[2] ?? (isHigher ? (inner[at]?.name ?? "") : "");
  });
  const types = [...(typed ? after : []), ...entry.details.filter((_, at) => !specialities[at])];
  return [skill(written ?? 0, types.join(", "), specialities.filter(Boolean).join(", "))];
}

/** A bare number is a level and one in brackets is points, unless the Quality has no levels. */
export function priceOf(
  level: number | undefined,
  points: number | undefined,
  ours: Stock | undefined,
): { level: number; cost: number; paid: number | undefined } {
  const isLevelled = !ours || hasLevels({ maxLevel: ours.system.maxLevel ?? 0, vow: ours.system.vow ?? "" });
  const isPoints = points === undefined && level !== undefined && (!isLevelled || level < 0);
  const signed = isPoints ? level : points;
  const paid = signed === undefined ? undefined : Math.abs(signed);
  const each = ours?.system.cost ?? (paid === undefined && level === undefined ? 0 : 1);
  const named = isPoints || !isLevelled || level === undefined ? undefined : Math.abs(level);
  const laterCost = ours?.system.laterCost;
  if (paid && typeof laterCost === "number") {
    // Where later levels cost more, the points are no multiple of the level.
    const levels = named === undefined ? Array.from({ length: paid }, (_, at) => at + 1) : [named];
    const exact = levels.find((held) => qualityPrice({ cost: each, laterCost }, held) === paid);
    if (exact !== undefined) return { level: exact, cost: each, paid };
  }
  const bought = ours && isLevelled && paid && each > 0 && paid % each === 0 ? paid / each : 1;
  const held = named ?? bought;
  return { level: held, cost: paid !== undefined && held > 0 && paid % held === 0 ? paid / held : each, paid };
}

/** "Increased Life Points (+20)" is two levels, since each of ours gives 10. */
function levelByGain({ details }: Entry, ours: Stock | undefined): number | undefined {
  const gain = Number(details.find((detail) => /^\+\d+$/.test(detail)));
  const level = gain / (ours?.system.modifiers?.find(({ perLevel }) => perLevel)?.value ?? NaN);
  return Number.isInteger(level) && level > 0 ? level : undefined;
}

export function qualityOf(entry: Entry, list: ListKey, matcher: Matcher, { remarks }: Margin): ItemDraft {
  const isAgainst =
    list === "drawbacks" || (entry.points ?? 0) < 0 || (/\s-\d/.test(entry.written) && (entry.level ?? 0) < 0);
  const found = matcher.findEntry(entry, "quality");
  // Attractiveness -2 is a Drawback, and must not bring our Quality's bonus.
  const ours = isAgainst && !found?.system.drawback ? undefined : found;
  const { level, cost, paid } = priceOf(entry.level ?? levelByGain(entry, ours), entry.points, ours);
  const price = qualityPrice({ cost, laterCost: ours?.system.laterCost }, level);
  if (paid !== undefined && paid !== price) remarks.push({ key: "cost", facts: { text: entry.written, cost: price } });
  const name =
    ours && matcher.find(fullName(entry), "quality")
      ? ours.name
      : fullName({ ...entry, name: ours?.name ?? entry.name });
  const own = ours ? {} : { key: plainName(name) || name, drawback: isAgainst };
  return { name, type: "quality", ours, system: { ...own, level, cost } };
}

/** One that is not ours is harmless until the GM says what it does. Among spells, a lone number is the Power Level. */
export function powerOf(given: Entry, matcher: Matcher, amongSpells: boolean): ItemDraft {
  const { level, points, ...bare } = given;
  const isLone = amongSpells && given.powerLevel === undefined;
  const inBrackets = isLone && level === undefined && !/\d[ -]?(?:points?|pts?)\b/i.test(given.written);
  const powerLevel = inBrackets ? points : isLone ? level : given.powerLevel;
  const entry: Entry = inBrackets ? bare : isLone ? { ...bare, ...(points !== undefined && { points }) } : given;
  const ours = matcher.findEntry(entry, "power");
  const figures = {
    ...(powerLevel !== undefined && { way: "spell", powerLevel: Math.abs(powerLevel) }),
    ...(entry.level !== undefined && { level: Math.abs(entry.level) }),
    ...(entry.points !== undefined && { points: Math.abs(entry.points) }),
  };
  return {
    name: fullName(entry),
    type: ours?.type ?? "power",
    ours,
    system: { ...(!ours && { kind: "harmless" }), ...figures },
  };
}
