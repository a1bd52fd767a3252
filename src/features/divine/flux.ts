import type { Person } from "../../documents/actor";
import { ledgerOf, requireAble, writeLedger } from "../../documents/ledger";
import { write } from "../../documents/write";
import type { Attribute } from "../../rules/core/attributes";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { convertFlux, spendFlux } from "../../rules/divine/flux";
import type { Shield } from "../../rules/divine/shields";
import { dropShield } from "../../rules/state/ledger";

export function convert(actor: Person, points: number): Promise<void> {
  return actor.exclusively(() => {
    requireAble(actor);
    const { _source: source, essence: pool } = actor.system;
    const { flux, essence } = convertFlux(source.flux.value, pool.value, points);
    return write(actor, { "flux.value": flux, "essence.lost": pool.max - essence });
  });
}

/** Raises a shield, or strengthens one that stands. */
export function raiseShield(actor: Person, shield: Shield, points: number): Promise<void> {
  return actor.exclusively(() => {
    requireAble(actor);
    const { flux, shields } = actor.system._source;
    return write(actor, {
      "flux.value": spendFlux(flux.value, points),
      shields: { [shield]: shields[shield] + points },
    });
  });
}

export function lowerShield(actor: Person, shield: Shield): Promise<void> {
  return actor.exclusively(() => writeLedger(actor, dropShield(ledgerOf(actor), shield)));
}

export function bankPercent(actor: Person, attribute: Attribute, percent: number): Promise<void> {
  return actor.exclusively(() => {
    const banked = actor.system._source.attributes[attribute].percent + wholeNumber(percent, "percent", -LARGEST);
    return write(actor, { attributes: { [attribute]: { percent: banked } } });
  });
}
