// The running costs of the party's vehicles, as steps of the cards that end an episode or pass time.
import type { Vehicle } from "../../documents/actor";
import { type Change, change } from "../../documents/change";
import type { Step, Work } from "../../documents/plans";
import { booksOf } from "../../documents/purse";
import type { CardData } from "../../models/cards";
import { pair, t } from "../../platform/text";
import { isTemplate } from "../../platform/world";
import {
  type Books,
  type Charge,
  type ShipBooks,
  chargeFor,
  charged,
  refunded,
  shortfall,
} from "../../rules/core/books";
import { type Span, passed } from "../../rules/effects/time";
import type { Facts } from "../../rules/state/steps";
import { asVehicle } from "../../ui/lookup";
import { partyVehicles } from "../party";

type ChargeRow = CardData<"effects">["charges"][number];

function chargeable(): Vehicle[] {
  return partyVehicles().filter((vehicle) => !isTemplate(vehicle));
}

export function episodeCharges(): { actor: Vehicle; charge: Charge }[] {
  return chargeable().flatMap((actor) => {
    const charge = chargeFor(actor.system._source.costs, "episode", 1);
    return charge ? { actor, charge } : [];
  });
}

/** A day's costs fall due at each midnight. */
export function dailyCharges(actors: readonly Actor.Implementation[], { from, to }: Span): ChargeRow[] {
  if (passed({ from, to }, "days") === 0) return [];
  return chargeable()
    .filter((vehicle) => actors.some(({ uuid }) => uuid === vehicle.uuid))
    .flatMap(({ uuid, system }) => {
      const days = passed({ from: Math.max(from, system.clock ?? from), to }, "days");
      const charge = chargeFor(system._source.costs, "day", days);
      return charge ? { uuid, ...charge } : [];
    });
}

function debtsOf({ system: { _source } }: Vehicle): Omit<ShipBooks, keyof Books> {
  return { debt: _source.debt, forgiven: _source.forgiven };
}

/** `held` is the purse once anything else in the same write has been paid into it. */
export function charging(ship: Vehicle, held: Books, charge: Charge): Change {
  const fields = charged(ship.tableName, { ...held, ...debtsOf(ship) }, charge);
  return { fields, pending: [], facts: { owed: shortfall(held.credits, charge) } };
}

export function refunding(ship: Vehicle, charge: Charge, { owed = 0 }: Facts): ShipBooks {
  return refunded(ship.tableName, { ...booksOf(ship), ...debtsOf(ship) }, charge, Number(owed));
}

export function dailyStep(row: ChargeRow, span: Span | null): Step {
  return {
    actor: row.uuid,
    take: (actor) => {
      const made = charging(asVehicle(actor), booksOf(asVehicle(actor)), row);
      return { ...made, fields: { ...made.fields, clock: span?.to } };
    },
    takeBack: (actor, facts) =>
      change(asVehicle(actor), { ...refunding(asVehicle(actor), row, facts), clock: span?.from }),
  };
}

function chargeText({ names, amount }: Charge, owed: number): string {
  return t(owed > 0 ? "Books.chargeOwed" : "Books.charge", { names, amount, owed });
}

/** For a dialog. `income` reaches the purse first. */
export function chargeForecast(ship: Vehicle, charge: Charge, income: number = 0): string {
  const text = chargeText(charge, shortfall(ship.system._source.credits + income, charge));
  return pair(ship.tableName, text);
}

/** For a card. The debt tells what the purse held, so it is for those who may see that. */
export function chargeOutcome({ steps }: Work, uuid: string, charge: Charge): string {
  const step = steps.find(({ actor }) => actor === uuid);
  return chargeText(charge, step?.subject?.isObserved ? Number(step.facts.owed ?? 0) : 0);
}
