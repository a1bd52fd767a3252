// Which cards a change to an actor can alter. The cost goes with the cards that wait on it, and not with the log.
import { alterationsOf, awaitsApproval, isVetted } from "../documents/approval";
import { dealsInDrama, ledgerOf, whyDown } from "../documents/ledger";
import { conditionsOf } from "../models/status-ids";
import { actorAt } from "../platform/world";
import { cardIdOf } from "../rules/state/receipts";
import type { Look } from "./renderer";

/** What cards read of an actor, as text that can be compared. */
interface Reading {
  /** What any card that names it reads. */
  standing: string;
  /** What a waiting card reads. */
  state: string;
  /** Its receipts, by the id of the card that shows them. */
  receipts: Map<string, string>;
}

interface Watch {
  last: Reading;
  naming: Set<string>;
  waiting: Set<string>;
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

function stateOf(actor: Actor.Implementation): unknown {
  if (actor.isPlace()) return actor.system._source;
  if (!actor.isTarget()) return null;
  const { receipts: _receipts, ...met } = actor.system.asTarget;
  return [met, actor.system.credits, actor.items.size, whyDown(actor), conditionsOf(actor), ledgerOf(actor).wounds];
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
  if (!actor) return { standing: "", state: "", receipts };
  for (const receipt of actor.isTarget() ? actor.system.receipts : []) {
    const shownOn = [cardIdOf(receipt.id), ...(receipt.type === "woundTest" ? [receipt.roll] : [])];
    for (const id of shownOn) receipts.set(id, (receipts.get(id) ?? "") + JSON.stringify(receipt));
  }
  const spends = actor.isPerson()
    ? [dealsInDrama(actor), actor.system.drama.value > 0, actor.system.luck.value > 0, actor.system.badLuck.value > 0]
    : actor.isVehicle() && [actor.system.isShip, actor.system.drama.value > 0, actor.system.pilot];
  const standing = [actor.isOwner, actor.isObserved, actor.ownership, spends, approvalsOf(actor)];
  return { standing: JSON.stringify(standing), state: JSON.stringify(stateOf(actor)), receipts };
}

function watchOf(uuid: string): Watch {
  const found = watches.get(uuid) ?? { last: read(uuid), naming: new Set<string>(), waiting: new Set<string>() };
  watches.set(uuid, found);
  for (const source of sourcesOf(uuid)) dependants.set(source, (dependants.get(source) ?? new Set<string>()).add(uuid));
  return found;
}

export function watch(id: string, { names = [], waitsOn = [] }: Look): void {
  for (const uuid of names.filter(Boolean)) watchOf(uuid).naming.add(id);
  for (const uuid of waitsOn) watchOf(uuid).waiting.add(id);
}

export function unwatch(id: string, { names = [], waitsOn = [] }: Look): void {
  for (const uuid of [...names, ...waitsOn]) {
    watches.get(uuid)?.naming.delete(id);
    watches.get(uuid)?.waiting.delete(id);
  }
}

/** The ids of the cards that may read differently, now that this actor, token or scene has changed. */
export function cardsTouchedBy(source: string): string[] {
  return [...(dependants.get(source) ?? [])].flatMap((uuid) => {
    const watched = watchOf(uuid);
    const [last, now] = [watched.last, read(uuid)];
    watched.last = now;
    if (now.standing !== last.standing) return [...watched.naming, ...watched.waiting];
    const receipted = [...last.receipts.keys(), ...now.receipts.keys()].filter(
      (id) => last.receipts.get(id) !== now.receipts.get(id),
    );
    return now.state === last.state ? receipted : [...receipted, ...watched.waiting];
  });
}
