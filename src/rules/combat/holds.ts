// Holding someone, and breaking free. The sources give no figures for either, so these are unconfirmed.
import type { Scores } from "../core/attributes";
import { SUCCESS } from "../core/ladder";
import type { Task } from "../core/roll";
import { nonZero, term } from "../core/terms";
import type { Effect } from "../effects/effect";
import type { TargetRecord } from "./plan-attack";
import type { Shot } from "./shots";
import type { Penalties } from "../core/figures";
import { coverTerm, sightingOf } from "./sighting";

/** The key of the effect that a hold gives. */
export const HELD = "grappled";

/** Each hold that has a holder. One that was set by hand has none. */
export function holdsIn(effects: readonly Effect[]): Effect[] {
  return effects.filter(({ holder }) => holder !== "");
}

/**
 * `grips` are the holders' Muscle scores. The roll must succeed and beat the best of them, so whatever that asks
 * beyond a plain success comes off it. Drama that is spent afterwards then counts as on any other test.
 */
export function breakingFree({ strength, dexterity }: Scores, grips: readonly number[]): Task {
  const best = dexterity > strength ? "dexterity" : "strength";
  const needed = Math.max(SUCCESS, ...grips.map((grip) => grip + 1));
  return {
    attributes: [best, best],
    action: true,
    move: "struggle",
    situation: nonZero([term("grip", SUCCESS - needed)]),
  };
}

/**
 * The shots at a holder that miss only because of whoever they hold. `shotsAt` gives a target's shots with so much
 * added to the roll.
 */
export function strayShots(
  held: TargetRecord,
  targets: readonly TargetRecord[],
  shotsAt: (index: number, added: number) => Shot[],
  penalties: Penalties,
): Shot[] {
  const { covers, cover } = sightingOf(held);
  const index = targets.findIndex(({ actorUuid }) => actorUuid === covers);
  const holder = targets[index];
  // The GM may have ruled that the holder had no such cover.
  if (!holder || sightingOf(holder).cover !== "heavy") return [];
  const missed = shotsAt(index, 0).map(({ levels }) => levels === 0);
  const uncovered = shotsAt(index, coverTerm(cover, penalties).value - penalties.heavyCover);
  return uncovered.filter(({ levels }, shot) => levels > 0 && missed[shot]);
}
