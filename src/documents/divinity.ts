import { settings } from "../platform/settings";
import type { Attribute } from "../rules/core/attributes";
import { LARGEST, wholeNumber } from "../rules/core/refusal";
import { convertFlux, spendFlux } from "../rules/divine/flux";
import { takeRank } from "../rules/divine/ranks";
import type { Shield } from "../rules/divine/shields";
import { dropShield } from "../rules/ledger";
import type { Person } from "./actor";
import { writeLedger } from "./receipts";

/** A new rank replaces the old. Its luck is derived from the item; only what outlasts it is written. */
export function settleRank(actor: Person, rank: Item.OfType<"rank">): Promise<void> {
  return actor.inTurn(async () => {
    const ranks = actor.itemsOf("rank");
    if (!ranks.some(({ id }) => id === rank.id)) return;
    const replaced = ranks.flatMap(({ id }) => (id && id !== rank.id ? id : []));
    if (replaced.length > 0) await actor.deleteEmbeddedDocuments("Item", replaced);
    const source = actor.system._source;
    const standing = { drama: source.drama.value, highestRank: source.highestRank };
    const { drama, highestRank } = takeRank(standing, rank.system.level, settings());
    const first = source.highestRank === 0 && highestRank > 0;
    await actor.edit({ "drama.value": drama, highestRank, ...(first && { divine: true }) });
  });
}

export function convert(actor: Person, points: number): Promise<void> {
  return actor.inTurn(() => {
    const { _source: source, heldEssence } = actor.system;
    const { flux, essence } = convertFlux(source.flux.value, heldEssence, points);
    return actor.edit({ "flux.value": flux, "essence.value": essence });
  });
}

/** Raises a shield, or strengthens one that stands. */
export function raiseShield(actor: Person, shield: Shield, points: number): Promise<void> {
  return actor.inTurn(() => {
    const { flux, shields } = actor.system._source;
    return actor.edit({ "flux.value": spendFlux(flux.value, points), [`shields.${shield}`]: shields[shield] + points });
  });
}

export function lowerShield(actor: Person, shield: Shield): Promise<void> {
  return actor.inTurn(() => writeLedger(actor, dropShield(actor.system.ledger, shield)));
}

export function bankPercent(actor: Person, attribute: Attribute, percent: number): Promise<void> {
  return actor.inTurn(() => {
    const banked = actor.system._source.attributes[attribute].percent + wholeNumber(percent, "percent", -LARGEST);
    return actor.edit({ [`attributes.${attribute}.percent`]: banked });
  });
}
