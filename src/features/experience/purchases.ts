// A skill's or a Quality's level is on its item, and its price on the actor. The line is written first, and says what is left to do.
import type { Person } from "../../documents/actor";
import { type ChangesTo, bill, payFor, write } from "../../documents/write";
import { itemAt } from "../../platform/compendia";
import { settings } from "../../platform/settings";
import { Problem, causeOf } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { type Growth, isLatest, requireExperience } from "../../rules/core/experience";
import { Refusal, pay } from "../../rules/core/refusal";
import { sameName } from "../../rules/core/skills";
import { accountOf } from "./books";
import { type Step, stepsOf } from "./prices";

function historyOf(actor: Person): Growth[] {
  return [...actor.system._source.history];
}

function levelled(actor: Person, id: string): Item.OfType<"skill" | "quality"> | undefined {
  return [...actor.itemsOf("skill"), ...actor.itemsOf("quality")].find((item) => item.id === id);
}

/** For what is on the actor itself, and so goes in the same write as its line. Null for an item. */
function moved(actor: Person, { kind, subject }: Growth, by: 1 | -1): ChangesTo<Person> | null {
  const { attributes, drama } = actor.system._source;
  if (kind === "speciality") return {};
  if (kind === "drama") return { "drama.value": pay("dp", drama.value, -by) };
  const key = ATTRIBUTES.find((each) => each === subject);
  return key ? { attributes: { [key]: { value: attributes[key].value + by } } } : null;
}

async function qualityAt(uuid: string): Promise<Item.OfType<"quality">> {
  const item = await itemAt(uuid);
  if (!item?.is("quality")) throw new Problem("itemGone");
  return item;
}

/** It changes nothing the second time. */
async function raiseItem(actor: Person, { subject, source, level, name }: Growth): Promise<void> {
  const item = levelled(actor, subject);
  if (item) return write(item, { level: Math.max(level, item.system.level) });
  const copy = game.items.fromCompendium(await qualityAt(source));
  const data = { ...copy, _id: subject, system: { ...copy.system, level } };
  const made = await actor.createEmbeddedDocuments("Item", [data], { keepId: true }).catch((error: unknown) => {
    throw new Problem("notSaved", { name, cause: causeOf(error) });
  });
  if (made.length === 0) throw new Problem("writeCancelled", { name });
}

/** It changes nothing the second time. */
async function lowerItem(actor: Person, { subject, source, level, name }: Growth): Promise<void> {
  const item = levelled(actor, subject);
  if (!item || item.system.level < level) return;
  if (!source || level > 1) return write(item, { level: level - 1 });
  const gone = await item.delete().catch((error: unknown) => {
    throw new Problem("notSaved", { name, cause: causeOf(error) });
  });
  if (!gone) throw new Problem("writeCancelled", { name });
}

function withLine(actor: Person, line: Growth): Growth[] {
  return historyOf(actor).map((each) => (each.id === line.id ? line : each));
}

function without(actor: Person, line: Growth): Growth[] {
  return historyOf(actor).filter(({ id }) => id !== line.id);
}

async function finishLines(actor: Person): Promise<void> {
  for (const line of historyOf(actor).filter(({ stage }) => stage !== "done")) {
    // A raise whose item has gone meanwhile is refunded.
    const stands = line.stage === "raising" && (line.source !== "" || actor.items.has(line.subject));
    await (stands ? raiseItem : lowerItem)(actor, line);
    await write(actor, { history: stands ? withLine(actor, { ...line, stage: "done" }) : without(actor, line) });
  }
}

/** Completes a purchase or an Undo that was cut short. */
export function finishPurchases(actor: Person): Promise<void> {
  return actor.exclusively(() => finishLines(actor));
}

async function purchase(
  actor: Person,
  { kind, subject, name, level, points }: Omit<Step, "open">,
  source: string = "",
): Promise<void> {
  requireExperience(accountOf(actor).balance.left, points);
  const line: Growth = {
    id: foundry.utils.randomID(),
    kind,
    subject,
    name,
    source,
    level,
    points,
    stage: "done",
    at: Date.now(),
  };
  const own = moved(actor, line, 1);
  if (own) return write(actor, { ...own, history: [...historyOf(actor), line] });
  const payment = bill(actor, { history: [...historyOf(actor), { ...line, stage: "raising" }] });
  await payFor([payment], () => raiseItem(actor, line));
  await write(actor, { history: withLine(actor, line) });
}

/** `level` is the one that the button offered, so that a second click buys nothing. */
export function buyLevel(actor: Person, subject: string, level: number): Promise<void> {
  return actor.exclusively(async () => {
    await finishLines(actor);
    if (subject === "drama" && !settings().useDrama) throw new Refusal("disabled");
    const step = stepsOf(actor).find((each) => each.subject === subject);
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
    await finishLines(actor);
    // One that can be taken again is renamed first, which tells a second copy from a second click.
    if (actor.itemsOf("quality").some((held) => held.key === quality.key && sameName(held.name, name)))
      throw new Problem("held", { name });
    await purchase(
      actor,
      { kind: "quality", subject: foundry.utils.randomID(), name, level: 1, points: system.cost },
      uuid,
    );
  });
}

export function canUndoPurchase(actor: Person, line: Growth): boolean {
  return line.kind !== "award" && line.stage !== "undoing" && isLatest(historyOf(actor), line);
}

export function undoPurchase(actor: Person, id: string): Promise<void> {
  return actor.exclusively(async () => {
    const line = historyOf(actor).find((each) => each.id === id);
    if (!line) return;
    if (line.stage === "undoing") return finishLines(actor);
    if (!canUndoPurchase(actor, line)) throw new Problem("laterRaise", { name: line.name });
    const own = moved(actor, line, -1);
    if (own) return write(actor, { ...own, history: without(actor, line) });
    // A level that has been typed higher since comes down by one all the same.
    const level = Math.max(line.level, levelled(actor, line.subject)?.system.level ?? 0);
    await write(actor, { history: withLine(actor, { ...line, level, stage: "undoing" }) });
    await finishLines(actor);
  });
}
