// Which cards a change to an actor can alter: those that read it. Most of a long log is history, and looking at all of
// that after each change would cost more the longer a campaign ran. So history follows only what `read` gathers.
import { alterationsOf, awaitsApproval, isVetted } from "../documents/approval";
import { dealsInDrama } from "../documents/ledger";
import { actorAt } from "../platform/world";
import { cardIdOf } from "../rules/state/receipts";
import type { Seen } from "./renderer";

/** What history reads of an actor, as text that can be compared. */
interface Reading {
  /** Who owns it, what it can still spend on an old roll, and its gear that awaits approval. */
  access: string;
  /** Its receipts, by the id of the card that shows them. */
  receipts: Map<string, string>;
}

interface Watch {
  last: Reading;
  /** The ids of the cards that read it. */
  history: Set<string>;
  live: Set<string>;
}

const watches = new Map<string, Watch>();
/** An unlinked token's actor also changes with its scene, its token and its base actor. */
const dependants = new Map<string, Set<string>>();

function sourcesOf(uuid: string): string[] {
  const steps = uuid.split(".");
  return steps.length <= 2
    ? [uuid]
    : [uuid, steps.slice(0, 2).join("."), steps.slice(0, 4).join("."), steps.slice(-2).join(".")];
}

/** Only gear that has borne a mark, so that any other changes nothing. */
function approvalsOf({ items }: Actor.Implementation): unknown[] {
  const held: Item.Implementation[] = items.contents;
  return held
    .filter(isVetted)
    .filter((item) => awaitsApproval(item) || item.system.approval.times > 0)
    .map((item) => [item.id, item.system.worn, item.system.approval, alterationsOf(item)]);
}

function read(uuid: string): Reading {
  const actor = actorAt(uuid);
  const receipts = new Map<string, string>();
  if (!actor) return { access: "", receipts };
  for (const receipt of actor.isTarget() ? actor.system.receipts : []) {
    const shownOn = [cardIdOf(receipt.id), ...(receipt.type === "woundTest" ? [receipt.roll] : [])];
    for (const id of shownOn) receipts.set(id, (receipts.get(id) ?? "") + JSON.stringify(receipt));
  }
  const spends = actor.isPerson()
    ? [dealsInDrama(actor), actor.system.drama.value > 0, actor.system.luck.value > 0, actor.system.badLuck.value > 0]
    : actor.isVehicle() && [actor.system.isShip, actor.system.drama.value > 0, actor.system.pilot, actor.system.down];
  const access = [actor.isOwner, actor.isObserved, actor.ownership, spends, approvalsOf(actor)];
  return { access: JSON.stringify(access), receipts };
}

function watchOf(uuid: string): Watch {
  const found = watches.get(uuid) ?? { last: read(uuid), history: new Set<string>(), live: new Set<string>() };
  watches.set(uuid, found);
  for (const source of sourcesOf(uuid)) dependants.set(source, (dependants.get(source) ?? new Set<string>()).add(uuid));
  return found;
}

export function watch(id: string, { actors, isHistory, except }: Seen): void {
  const waiting = new Set(except);
  for (const uuid of actors) watchOf(uuid)[isHistory && !waiting.has(uuid) ? "history" : "live"].add(id);
}

export function unwatch(id: string, { actors }: Seen): void {
  for (const uuid of actors) for (const tier of ["history", "live"] as const) watches.get(uuid)?.[tier].delete(id);
}

/** The ids of the cards that may read differently, now that this actor, token or scene has changed. */
export function cardsTouchedBy(source: string): string[] {
  return [...(dependants.get(source) ?? [])].flatMap((uuid) => {
    const watched = watchOf(uuid);
    const [last, now] = [watched.last, read(uuid)];
    watched.last = now;
    if (now.access !== last.access) return [...watched.history, ...watched.live];
    const receipted = [...last.receipts.keys(), ...now.receipts.keys()].filter(
      (id) => last.receipts.get(id) !== now.receipts.get(id),
    );
    return [...receipted, ...watched.live];
  });
}
