// Skills, Qualities, Drawbacks and powers.
import type { Modifier, ModifierTarget } from "../../../rules/core/modifiers";
import { LARGEST } from "../../../rules/core/refusal";
import { plainName } from "../../../rules/core/skills";
import { sum } from "../../../rules/core/terms";
import { type Catalogue, type ItemDraft, type OurQuality, type PeerItem, draftOf } from "./drafts";

/** What the Classic and Cinematic games call our skills. */
export const OTHER_NAMES: Record<string, readonly string[]> = {
  brawling: ["Kung Fu"],
  doctor: ["Medicine"],
  guns: ["Gun Fu"],
  mechanics: ["Mechanic", "Mr. Fix-It"],
  meleeWeapons: ["Getting Medieval", "Hand Weapon", "Hand Weapons"],
  occultism: ["Occult Knowledge"],
  pilot: ["Piloting"],
};

/** Each of our keys goes to one skill: its namesake, or else the best of its specialities, such as "Guns (Rifle)". */
export function skillDrafts(items: readonly PeerItem[], { skills }: Catalogue): ItemDraft[] {
  const keys = new Map(
    skills.flatMap(({ key, names }) =>
      [key, ...names, ...(OTHER_NAMES[key] ?? [])].map((name) => [plainName(name), key] as const),
    ),
  );
  const drafts = items.map((item) => draftOf(item, "skill", { level: item.fields.whole("level", 0, LARGEST) ?? 0 }));
  const best = drafts.toSorted((a, b) => Number(b.system.level) - Number(a.system.level));
  const taken = new Set<string>();
  for (const stem of [(name: string) => name, (name: string) => name.replace(/[(:].*/s, "")]) {
    for (const draft of best) {
      const key = keys.get(plainName(stem(draft.name)));
      if (draft.like || !key || taken.has(key)) continue;
      draft.like = key;
      taken.add(key);
    }
  }
  // A key from the name lets one macro or link serve everyone who has the skill.
  for (const [index, draft] of drafts.entries()) {
    const own = plainName(draft.name);
    draft.system.key = draft.like ?? (own && !taken.has(own) ? own : `${own}-${index}`);
    taken.add(draft.system.key);
  }
  return drafts;
}

/** A larger cost or bonus is a slip of the hand, and is reported. */
export const MOST_POINTS = 1000;

/** The hand-typed bonuses that any of their items may carry, and what each is here. */
const RESOURCES = [
  ["hp", "life"],
  ["endurance_points", "endurance"],
  ["essence", "essence"],
  ["speed", "speed"],
  ["initiative", "initiative"],
] as const;

function flat(target: ModifierTarget, value: number, when: string = ""): Modifier[] {
  return value === 0 ? [] : [{ target, value, when, skill: "", perLevel: false }];
}

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** "Hard to Kill 3", "(3)", "x3" and "III" all name a level. */
function splitLevel(name: string): { stem: string; level: number | undefined } {
  const written = /(?:\b[x×] ?)?(\d{1,3})\)?$|\s([IVX]{1,4})$/.exec(name);
  if (!written) return { stem: name, level: undefined };
  return { stem: name.slice(0, written.index), level: Number(written[1] ?? NUMERALS.indexOf(String(written[2])) + 1) };
}

/** Whatever its spelling or number. "Acute Senses (Hearing)" is an Acute Sense, but Resistance (Age) is its own. */
function namesakeOf(name: string, qualities: readonly OurQuality[]): OurQuality | undefined {
  const loose = (text: string): string => plainName(text).replace("our", "or").replace(/s$/, "");
  const called = (text: string): OurQuality | undefined => qualities.find((each) => loose(each.name) === loose(text));
  return called(name) ?? called(name.replace(/[(:].*/s, ""));
}

/** Theirs have a total cost and no level, so the level is in the name, the cost or the Life bonus. */
function pricing(
  ours: OurQuality,
  named: number | undefined,
  cost: number,
  life: number,
): { level: number; cost: number } {
  const levelled = ours.maxLevel > 1 || ours.modifiers.some(({ perLevel }) => perLevel);
  if (!levelled) return { level: 1, cost: cost || ours.cost };
  const lifeEach = ours.modifiers.find(({ target, perLevel }) => target === "life" && perLevel)?.value ?? Infinity;
  const level = [named, cost / ours.cost, life / lifeEach].find((each = 0) => Number.isInteger(each) && each > 0) ?? 1;
  return { level, cost: cost > 0 && cost % level === 0 ? cost / level : ours.cost };
}

export function qualityDraft(item: PeerItem, { qualities, whenItApplies }: Catalogue): ItemDraft {
  const { fields, type } = item;
  const figure = (path: string): number => fields.whole(path, -MOST_POINTS, MOST_POINTS) ?? 0;
  const paid = figure(type === "aspect" ? "power" : "cost");
  const drawback = type === "drawback" || paid < 0;
  const { stem, level: named } = splitLevel(item.name);
  const ours = namesakeOf(
    stem,
    qualities.filter((each) => each.drawback === drawback),
  );

  const bonuses = RESOURCES.map(([theirs, target]) => ({ target, value: figure(`resource_bonus.${theirs}`) }));
  const life = bonuses.find(({ target }) => target === "life")?.value ?? 0;
  const { level, cost } = ours ? pricing(ours, named, Math.abs(paid), life) : { level: 1, cost: Math.abs(paid) };
  const own = ours?.modifiers ?? [];
  // Only what our own modifiers do not already give, or Hard to Kill would count twice.
  const extras = bonuses.flatMap(({ target, value }) => {
    const given = sum(
      own.filter((each) => each.target === target).map((each) => each.value * (each.perLevel ? level : 1)),
    );
    return value === 0 ? [] : flat(target, value - given);
  });
  const rolled = own.length > 0 ? 0 : figure("bonus") || figure("resource_bonus.bonus");
  const modifiers = [...own, ...extras, ...flat("rolls", drawback ? -Math.abs(rolled) : rolled, whenItApplies)];
  const category = type === "aspect" ? { category: "supernatural" } : {};
  const draft = draftOf(item, "quality", { drawback, cost, level, modifiers, vow: ours?.vow ?? "", ...category });
  return ours ? { ...draft, like: ours.key } : draft;
}

/** One vow at a time: any later one comes across as a plain Drawback. */
export function withOneVow(drafts: readonly ItemDraft[]): ItemDraft[] {
  const first = drafts.find(({ system }) => system.vow);
  return drafts.map((draft) =>
    draft.system.vow && draft !== first ? { ...draft, system: { ...draft.system, vow: "" } } : draft,
  );
}

/** Their powers have a level and no effect, so each is harmless until the GM says what it does. */
export function powerDraft(item: PeerItem): ItemDraft {
  const [level, points] = ["level", "cost"].map((path) => item.fields.whole(path, 0, LARGEST) ?? 0);
  return draftOf(item, "power", { kind: "harmless", level, points });
}
