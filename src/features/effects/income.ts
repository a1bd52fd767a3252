// What a god earns each day, and what anyone regains.
import type { Person, PlaceOfPower } from "../../documents/actor";
import { isDead } from "../../documents/ledger";
import { keysOf } from "../../rules/core/keys";
import { flatTerms } from "../../rules/core/modifiers";
import { sum, total } from "../../rules/core/terms";
import type { Passing } from "../../rules/effects/passing";
import type { Span } from "../../rules/effects/time";
import { essenceRegained, fluxEarned } from "../../rules/magic/regaining";

/** By their patron's UUID. One that is destroyed pays nothing. */
export function patronisedPlaces(): Map<string, PlaceOfPower[]> {
  const actors: Actor.Implementation[] = game.actors.contents;
  const places = actors.filter((actor) => actor.isPlace()).filter(({ system }) => system.patron && !system.destroyed);
  return Map.groupBy(places, ({ system }) => system.patron);
}

export function incomeOf({ uuid, system }: Person, places: Map<string, PlaceOfPower[]>): number {
  const tribute = (places.get(uuid) ?? []).map((place) => place.system.tribute);
  return system.isDeity ? sum([system.primalBase, ...system.sources.map(({ flux }) => flux), ...tribute]) : 0;
}

/** The dead gain nothing. */
export function withGains(
  actor: Person,
  passing: Passing,
  span: Span,
  places: Map<string, PlaceOfPower[]>,
): Passing & Record<"essence" | "flux", number> {
  const { essence: pool, bonuses, scores, _source: source } = actor.system;
  const due = {
    essence: essenceRegained(span, pool.lost, total(flatTerms(bonuses, "channeling")), scores.willpower),
    flux: fluxEarned(span, source.flux, incomeOf(actor, places)),
  };
  const gains = due.essence + due.flux > 0 && isDead(actor) ? { essence: 0, flux: 0 } : due;
  const lines = keysOf(gains).flatMap((what) =>
    gains[what] > 0 ? { what, name: "", secret: false, amount: gains[what] } : [],
  );
  return { ...passing, ...gains, happenings: [...passing.happenings, ...lines] };
}
