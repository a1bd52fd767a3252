// A ship has Drama Points of its own, which buy a Heroic Feat on a roll that is made for it.
import { nameOn } from "../../chat/names";
import type { Vehicle } from "../../documents/actor";
import { type Bill, bill } from "../../documents/bills";
import { requireAble } from "../../documents/ledger";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { spendDrama } from "../../rules/core/drama";
import type { Choices } from "../../rules/core/roll";
import type { RollCard } from "./result";

function shipAt(uuid: string | undefined): Vehicle | null {
  const actor = actorAt(uuid ?? "");
  return actor?.isVehicle() && actor.system.isShip ? actor : null;
}

/** The ship, if this user can spend its Drama. */
export function shipWithDrama(uuid: string | undefined): Vehicle | null {
  const ship = shipAt(uuid);
  return ship?.isOwner && settings().useDrama && ship.system.drama.value > 0 ? ship : null;
}

export function requireShip(uuid: string | undefined): Vehicle {
  const ship = shipAt(uuid);
  if (!ship) throw new Problem("actorGone");
  ship.requireOwner();
  requireAble(ship);
  return ship;
}

/** `active` is whether the roll has its one Heroic Feat already. */
export function featBill(ship: Vehicle, active: boolean = false): Bill {
  return bill(ship, {
    "drama.value": spendDrama(ship.system._source.drama.value, { use: "heroicFeat", active }, settings()),
  });
}

export function shipBills(uuid: string | undefined, { shipFeat }: Choices): Bill[] {
  return shipFeat ? [featBill(requireShip(uuid))] : [];
}

/** What this reader calls the vehicle that a roll was made for. Empty where there was none. */
export function vehicleOn(card: RollCard): string {
  const { vehicle } = card.system;
  return vehicle ? nameOn(card, vehicle, "") : "";
}
