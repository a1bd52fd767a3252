import { ATTRIBUTES } from "../rules/core/attributes";
import { WOUND_TESTS } from "../rules/core/wounds";
import { byShield } from "../rules/divine/shields";
import { OUTCOMES, byLayer } from "../rules/strike";
import { type Schema, choice, flag, group, list, prose, tally, text } from "./fields";

export const actorSchema = () =>
  ({
    /** False only on a blank actor that has yet to be given its token settings and skills. */
    started: flag(),
    /** All that a limited viewer reads. */
    description: prose(),
    notes: prose(),
  }) satisfies Schema;

const receipt = () =>
  ({
    id: text(),
    posted: tally(),
    basis: text(),
    status: text(),
    steps: group({
      runs: list(group({ count: tally(), outcome: choice(OUTCOMES), damage: tally(), through: tally() })),
      layers: group(byLayer(tally)),
      multiplied: tally(),
      stopped: flag(),
      harm: tally(),
    }),
    losses: group({
      life: tally(),
      stun: tally(),
      essence: tally(),
      shields: group(byShield(tally)),
      drained: tally(),
      attribute: choice(ATTRIBUTES),
    }),
    tests: list(choice(WOUND_TESTS)),
    knockback: tally(),
  }) satisfies Schema;

/** What every actor that can be hit keeps. */
export const targetSchema = () =>
  ({ ...actorSchema(), receipts: list(group(receipt())), forgotten: tally() }) satisfies Schema;
