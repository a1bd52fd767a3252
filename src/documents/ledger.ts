// An actor's ledger, read under this world's settings and written in one update.
import { settings } from "../platform/settings";
import { type Cost, costIn } from "../rules/core/costs";
import type { Move } from "../rules/core/penalties";
import type { Ledger } from "../rules/state/ledger";
import { type Down, downOf, requireAble } from "../rules/state/owed";
import type { Person, Target } from "./actor";
import { followHits } from "./conditions";
import { countMove } from "./turns";
import { type Bill, type ChangesTo, bill, write } from "./write";

export function ledgerOf(target: Target): Ledger {
  return target.system.ledger(settings());
}

export function ledgerBill(target: Target, ledger: Ledger): Bill {
  return bill(target, target.system.store(ledger));
}

export async function writeLedger(target: Target, ledger: Ledger): Promise<void> {
  const before = [...target.system.receipts];
  await write(target, target.system.store(ledger));
  if (target.isPerson()) await followHits(target, before, ledger.receipts);
}

export function whyDown(actor: Target): Down | null {
  return actor.isPerson() ? downOf(ledgerOf(actor)) : actor.system.down;
}

/** For anything that is an action. It says why not. */
export function requireStanding(actor: Target): void {
  requireAble({ name: actor.tableName, down: whyDown(actor) });
}

export function isDead(actor: Target): boolean {
  return whyDown(actor) === "isDead";
}

export function requireAlive(actor: Target): void {
  if (isDead(actor)) requireStanding(actor);
}

/** `rounds` are the weapon's to pay. An attack or a defence is counted in the same write, and so refunded with it. */
export function charge(actor: Person, costs: readonly Cost[], move?: Move): ChangesTo<Person> {
  const { system } = actor;
  const { drama, luck, flux } = system._source;
  return {
    ...countMove(actor, move),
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
