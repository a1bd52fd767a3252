// A change to an actor and to what belongs to it. The actor is written first, with a list of the other writes.
// That one write decides the change: whoever next locks the actor makes any of the others that were cut short.
import { displace } from "../platform/map";
import { EMBEDDED, type Embedded, parsed, writeEmbedded } from "../platform/schema";
import { Problem, causeOf, notify, t } from "../platform/text";
import { tokenAt } from "../platform/world";
import { type Displacement, samePlace } from "../rules/combat/flight-line";
import type { Point } from "../rules/map/shapes";
import type { Facts } from "../rules/state/steps";
import { type ChangesTo, leaves, writeFields } from "./write";

/** A write that follows the actor's own. Making one twice changes nothing. */
export type Pending =
  | { type: "create"; into: Embedded; data: { _id: string } }
  | { type: "update"; into: Embedded; data: { _id: string } }
  | { type: "delete"; into: Embedded; data: { _id: string } }
  | { type: "move"; tokenUuid: string; from: Point; to: Point }
  | { type: "initiative"; combat: string; combatant: string; initiative: number; blind: boolean };

export interface Change {
  /** By dotted path into the actor's `system`. */
  fields: object;
  pending: Pending[];
  /** Kept in the mark of the step that makes it. */
  facts?: Facts;
}

export function change<Subject extends Actor.Implementation>(
  _actor: Subject,
  fields: NoInfer<ChangesTo<Subject>>,
  ...pending: Pending[]
): Change {
  return { fields, pending };
}

export function merged(...changes: readonly Change[]): Change {
  return {
    fields: Object.fromEntries(changes.flatMap(({ fields }) => leaves(fields))),
    pending: changes.flatMap(({ pending }) => pending),
  };
}

export function itemUpdate<Subject extends Item.Implementation>(
  item: Subject,
  changes: NoInfer<ChangesTo<Subject>>,
): Pending {
  const fields = Object.entries(changes).map(([path, value]: [string, unknown]) => [`system.${path}`, value]);
  return { type: "update", into: "Item", data: { ...Object.fromEntries(fields), _id: item.id ?? "" } };
}

export function itemCreation(data: Item.CreateData, _id: string = foundry.utils.randomID()): Pending {
  return { type: "create", into: "Item", data: { ...data, _id } };
}

export function itemDeletion({ id }: Item.Implementation): Pending {
  return { type: "delete", into: "Item", data: { _id: id ?? "" } };
}

/** A duplicate, or an unlinked token, inherits a list that is not its own. */
export function pendingOf({ uuid, system }: Actor.Implementation): Pending[] {
  const stored: unknown = foundry.utils.getProperty(system, "pending");
  const list = typeof stored === "string" && stored ? parsed<{ uuid: string; pending: Pending[] }>(stored) : null;
  return list?.uuid === uuid ? list.pending : [];
}

/** On V14 a Region can keep a move waiting, and the actor is locked meanwhile. */
const LONGEST_MOVE_MS = 10_000;

async function moveToken(actor: Actor.Implementation, { tokenUuid, from, to }: Displacement): Promise<void> {
  const [token, name] = [tokenAt(tokenUuid), actor.tableName];
  if (samePlace(from, to) || (token && samePlace(token._source, to))) return;
  if (token?.actor?.uuid !== actor.uuid || !samePlace(token._source, from))
    return notify("warn", t("Flight.leftAlone", { name }));
  await Promise.race([displace(token, to), new Promise((giveUp) => setTimeout(giveUp, LONGEST_MOVE_MS))]);
  if (!samePlace(token._source, to)) notify("warn", t("Problem.notMoved", { name }));
}

async function makeWrites(actor: Actor.Implementation, pending: readonly Pending[]): Promise<void> {
  for (const into of EMBEDDED) {
    const exists = (id: string): boolean => (into === "Item" ? actor.items : actor.effects).has(id);
    for (const type of ["delete", "update", "create"] as const) {
      const data = pending
        .flatMap((each) => (each.type === type && each.into === into ? each.data : []))
        .filter(({ _id }) => exists(_id) !== (type === "create"));
      if (data.length > 0 && !(await writeEmbedded(actor, into, type, data)))
        notify("warn", t("Problem.writeCancelled", { name: actor.tableName }));
    }
  }
  for (const each of pending) {
    if (each.type === "move") await moveToken(actor, each);
    if (each.type !== "initiative") continue;
    const combatant = game.combats.get(each.combat)?.combatants.get(each.combatant);
    if (combatant?.actor?.uuid === actor.uuid)
      await combatant.update({ initiative: each.initiative, flags: { unisystem: { blind: each.blind } } });
  }
}

/** For a caller that has locked the actor. If a write fails, the list stays, and is tried again before any command. */
export async function finishPending(actor: Actor.Implementation): Promise<void> {
  const pending = pendingOf(actor);
  if (pending.length === 0) return;
  await makeWrites(actor, pending).catch((error: unknown) => {
    throw new Problem("unfinished", { name: actor.tableName, cause: causeOf(error) });
  });
  await writeFields(actor, { pending: "" });
}

/** For a caller that has locked the actor. */
export async function commit(actor: Actor.Implementation, { fields, pending }: Change): Promise<void> {
  const list = pending.length > 0 ? JSON.stringify({ uuid: actor.uuid, pending }) : undefined;
  await writeFields(actor, { ...fields, pending: list });
  await finishPending(actor);
}
