// An actor's ledger, read under this world's settings and written in one update.
import { settings } from "../platform/settings";
import { requireIndividual } from "../platform/world";
import { type Displacement, samePlace } from "../rules/combat/flight-line";
import { type Cost, costIn } from "../rules/core/costs";
import type { Task } from "../rules/core/roll";
import type { Ledger } from "../rules/state/ledger";
import { type Down, downOf, hasStatus, requireNotDown } from "../rules/state/owed";
import type { Receipt } from "../rules/state/receipts";
import type { Person, Target } from "./actor";
import type { Bill } from "./bills";
import { type Change, type Pending, change, commit } from "./change";
import { endedStatuses } from "./effects";
import { countMove } from "./turns";
import type { ChangesTo } from "./write";

export function ledgerOf(target: Target): Ledger {
  return target.system.ledger(settings());
}

/** A token goes where its flight's receipt says: on Apply, again on Update, and back to the start on Undo. */
function tokenMoves(before: readonly Receipt[], { receipts, dropped }: Ledger): Pending[] {
  const flights = (all: readonly Receipt[]): Map<string, Displacement> =>
    new Map(
      all.flatMap((each) =>
        each.type === "hit" && each.moved && !dropped.includes(each.id) ? [[each.id, each.moved]] : [],
      ),
    );
  const [was, now] = [flights(before), flights(receipts)];
  return [...new Map([...was, ...now])].flatMap(([id, { tokenUuid, from: start }]): Pending[] => {
    const [from, to] = [was.get(id)?.to ?? start, now.get(id)?.to ?? start];
    return samePlace(from, to) ? [] : [{ type: "move", tokenUuid, from, to }];
  });
}

export function ledgerChange(target: Target, ledger: Ledger): Change {
  const statuses = target.isPerson() ? endedStatuses(target, ledger.effects) : [];
  return change(target, target.system.store(ledger), ...statuses, ...tokenMoves(target.system.receipts, ledger));
}

export function ledgerBill(actor: Target, ledger: Ledger): Bill {
  return { actor, change: ledgerChange(actor, ledger) };
}

export function writeLedger(target: Target, ledger: Ledger): Promise<void> {
  return commit(target, ledgerChange(target, ledger));
}

export function whyDown(actor: Target): Down | null {
  return actor.isPerson() ? downOf(ledgerOf(actor)) : actor.system.down;
}

/** Dead, unconscious or wrecked. Someone who only owes a wound test is still on their feet. */
export function isFallen(actor: Target): boolean {
  if (actor.isVehicle()) return actor.system.down !== null;
  const ledger = ledgerOf(actor);
  return hasStatus(ledger, "dead") || hasStatus(ledger, "unconscious");
}

/** For anything that is an action. It says why not. */
export function requireAble(actor: Target): void {
  requireIndividual(actor);
  requireNotDown({ name: actor.tableName, down: whyDown(actor) });
}

export function isDead(actor: Target): boolean {
  return whyDown(actor) === "isDead";
}

export function requireAlive(actor: Target): void {
  requireIndividual(actor);
  if (isDead(actor)) requireAble(actor);
}

/** `rounds` are the weapon's to pay. An attack or a defence is counted in the same write. */
export function charge(actor: Person, costs: readonly Cost[], task?: Task): ChangesTo<Person> {
  const { system } = actor;
  const { drama, luck, flux } = system._source;
  return {
    ...(task && countMove(actor, task)),
    "drama.value": drama.value - costIn(costs, "drama"),
    "luck.spent": luck.spent + costIn(costs, "luck"),
    "essence.lost": system.essence.lost + costIn(costs, "essence"),
    "flux.value": flux.value - costIn(costs, "flux"),
    aiming: costIn(costs, "aim") > 0 ? false : undefined,
  };
}

/** Most NPCs have no Drama Points, and are not offered their uses. */
export function dealsInDrama(actor: Person): boolean {
  return settings().useDrama && (actor.type === "character" || actor.system.drama.value > 0);
}
