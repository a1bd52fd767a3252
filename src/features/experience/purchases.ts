// A purchase is a line of the actor's history, and the level that it pays for.
import type { Person } from "../../documents/actor";
import { type Change, change, commit, itemCreation, itemDeletion, itemUpdate, merged } from "../../documents/change";
import { itemAt } from "../../platform/compendia";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { type Growth, isLatest, requireExperience } from "../../rules/core/experience";
import { Refusal, pay } from "../../rules/core/refusal";
import { sameName } from "../../rules/core/skills";
import { accountOf } from "./account";
import { type Raise, raisesOf } from "./prices";

function historyOf(actor: Person): Growth[] {
  return [...actor.system._source.history];
}

function levelled(actor: Person, id: string): Item.OfType<"skill" | "quality"> | undefined {
  return [...actor.itemsOf("skill"), ...actor.itemsOf("quality")].find((item) => item.id === id);
}

/** The level goes up by one, or down by one from wherever it stands. One that has been typed lower since stays. */
function moved(actor: Person, { kind, subject, source, level }: Growth, by: 1 | -1): Change {
  const { attributes, drama } = actor.system._source;
  const [key, item] = [ATTRIBUTES.find((each) => each === subject), levelled(actor, subject)];
  const next = (now: number): number => (by < 0 && now < level ? now : now + by);
  if (kind === "drama") return change(actor, { "drama.value": pay("dp", drama.value, -by) });
  if (key) return change(actor, { attributes: { [key]: { value: next(attributes[key].value) } } });
  if (!item) return change(actor, {});
  const now = next(item.system.level);
  return change(actor, {}, source && now === 0 ? itemDeletion(item) : itemUpdate(item, { level: now }));
}

async function qualityAt(uuid: string): Promise<Item.OfType<"quality">> {
  const item = await itemAt(uuid);
  if (!item?.is("quality")) throw new Problem("itemGone");
  return item;
}

function purchase(
  actor: Person,
  { kind, subject, name, level, points }: Omit<Raise, "open">,
  quality?: Item.OfType<"quality">,
): Promise<void> {
  requireExperience(accountOf(actor).balance.left, points);
  const line: Growth = {
    id: foundry.utils.randomID(),
    kind,
    subject,
    name,
    source: quality?.uuid ?? "",
    level,
    points,
    at: Date.now(),
  };
  const copy = quality && game.items.fromCompendium(quality);
  const created = copy ? [itemCreation({ ...copy, system: { ...copy.system, level } }, subject)] : [];
  return commit(
    actor,
    merged(moved(actor, line, 1), change(actor, { history: [...historyOf(actor), line] }, ...created)),
  );
}

/** `level` is the one that the button offered, so that a second click buys nothing. */
export function buyLevel(actor: Person, subject: string, level: number): Promise<void> {
  return actor.exclusively(async () => {
    if (subject === "drama" && !settings().useDrama) throw new Refusal("disabled");
    const step = raisesOf(actor).find((each) => each.subject === subject);
    if (!step) throw new Problem("itemGone");
    if (step.level !== level) throw new Problem("levelMoved", { name: step.name, level: step.level - 1 });
    if (!step.open) throw new Problem("topLevel", { name: step.name });
    await purchase(actor, step);
  });
}

/** Buys the first level of a Quality from the world or a compendium. */
export async function buyQuality(actor: Person, uuid: string): Promise<void> {
  const quality = await qualityAt(uuid);
  const { name, system } = quality;
  if (system.drawback) throw new Problem("drawbackBought", { name });
  return actor.exclusively(async () => {
    // One that can be taken again is renamed first, which tells a second copy from a second click.
    if (actor.itemsOf("quality").some((held) => held.key === quality.key && sameName(held.name, name)))
      throw new Problem("held", { name });
    await purchase(
      actor,
      { kind: "quality", subject: foundry.utils.randomID(), name, level: 1, points: system.cost },
      quality,
    );
  });
}

export function canUndoPurchase(actor: Person, line: Growth): boolean {
  return line.kind !== "award" && isLatest(historyOf(actor), line);
}

export function undoPurchase(actor: Person, id: string): Promise<void> {
  return actor.exclusively(async () => {
    const line = historyOf(actor).find((each) => each.id === id);
    if (!line) return;

    if (!canUndoPurchase(actor, line)) throw new Problem("laterRaise", { name: line.name });
    const history = historyOf(actor).filter((each) => each.id !== id);
    await commit(actor, merged(moved(actor, line, -1), change(actor, { history })));
  });
}
