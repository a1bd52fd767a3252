// Skills, Qualities, Drawbacks and powers.
import type { Modifier, ModifierTarget } from "../../../rules/core/modifiers";
import { LARGEST } from "../../../rules/core/refusal";
import { exactId } from "../../../rules/core/skills";
import { sum } from "../../../rules/core/terms";
import { type Catalogue, type ItemDraft, type PeerItem, draftOf } from "./drafts";
import type { Matcher } from "./matching";
import { priceOf, skillsOf } from "./text/abilities";
import { readEntry } from "./text/entry";

/** Names are read as pasted ones are. A second name for the same skill stays a skill of its own. */
export function skillDrafts(items: readonly PeerItem[], matcher: Matcher): ItemDraft[] {
  const taken = new Set<string>();
  return items.map((item, index) => {
    const level = item.fields.whole("level", 0, LARGEST) ?? 0;
    const [read] = skillsOf({ ...readEntry(item.name), level }, matcher, { notes: [], remarks: [] });
    const id = exactId({ key: read?.system.key ?? "", type: String(read?.system.type) });
    if (!read || taken.has(id)) return draftOf(item, "skill", { level, key: `${read?.system.key}-${index}` });
    taken.add(id);
    return { ...draftOf(item, "skill", read.system, read.ours), name: read.name || item.name };
  });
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

export function qualityDraft(item: PeerItem, { matcher, whenItApplies }: Catalogue): ItemDraft {
  const { fields, type } = item;
  const figure = (path: string): number => fields.whole(path, -MOST_POINTS, MOST_POINTS) ?? 0;
  const paid = figure(type === "aspect" ? "power" : "cost");
  const drawback = type === "drawback" || paid < 0;
  const entry = readEntry(item.name);
  const found = matcher.findEntry(entry, "quality");
  const ours = found?.system.drawback === drawback ? found : undefined;

  const bonuses = RESOURCES.map(([theirs, target]) => ({ target, value: figure(`resource_bonus.${theirs}`) }));
  const own = ours?.system.modifiers ?? [];
  // Theirs have a total cost and no level, so the level is in the name, the cost or the Life bonus.
  const lifeEach = own.find(({ target, perLevel }) => target === "life" && perLevel)?.value ?? Infinity;
  const byLife = paid === 0 ? Math.floor((bonuses[0]?.value ?? 0) / lifeEach) : 0;
  const named = entry.level ?? entry.points ?? (byLife > 0 ? byLife : undefined);
  const { level, cost } = ours ? priceOf(named, paid || undefined, ours) : { level: 1, cost: Math.abs(paid) };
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
  return draftOf(item, "quality", { drawback, cost, level, modifiers, vow: ours?.system.vow ?? "", ...category }, ours);
}

/** One vow at a time: any later one comes across as a plain Drawback. */
export function withOneVow(drafts: readonly ItemDraft[]): ItemDraft[] {
  const first = drafts.find(({ system }) => system.vow);
  return drafts.map((draft) =>
    draft.system.vow && draft !== first ? { ...draft, system: { ...draft.system, vow: "" } } : draft,
  );
}

/** Their powers have a level and no effect, so one that is not ours is harmless until the GM says what it does. */
export function powerDraft(item: PeerItem, matcher: Matcher): ItemDraft {
  const [level = 0, points] = ["level", "cost"].map((path) => item.fields.whole(path, 0, LARGEST) ?? 0);
  const ours = matcher.findEntry(readEntry(item.name), "power");
  const figures = { ...(level > 0 && { level }), ...(points && { points }) };
  return draftOf(item, ours?.type ?? "power", { ...(!ours && { kind: "harmless" }), ...figures }, ours);
}
