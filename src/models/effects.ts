// The fields are described in src/rules/effects.
import { ATTRIBUTES } from "../rules/core/attributes";
import { MODIFIER_TARGETS } from "../rules/core/modifiers";
import { BEATS, EFFECT_TESTS, ENDS } from "../rules/effects/effect";
import { HAPPENINGS } from "../rules/effects/passing";
import { chargeSchema } from "./books";
import {
  type Schema,
  choice,
  flag,
  group,
  list,
  maybe,
  maybeDecimal,
  real,
  signed,
  tally,
  text,
  whole,
} from "./fields";

export const modifierList = () =>
  list(group({ target: choice(MODIFIER_TARGETS), skill: text(), value: signed(1), perLevel: flag(), when: text() }));

export const attributePair = () =>
  ({ first: choice(["", ...ATTRIBUTES]), second: choice(["", ...ATTRIBUTES]) }) satisfies Schema;

/** All of a rule but its key, name and picture, which an item keeps elsewhere. */
export const effectFigures = () =>
  ({
    modifiers: modifierList(),
    tick: group({ life: signed(), every: choice(BEATS) }),
    lasts: group({ count: whole(1, 1), unit: choice(ENDS), perLevel: flag() }),
    endsOnHealing: flag(),
    needsWound: flag(),
    stopsDodging: flag(),
    stopsRest: flag(),
    secret: flag(),
    resist: group(attributePair()),
    shake: group({ ...attributePair(), every: choice(BEATS) }),
    next: text(),
    warning: text(),
  }) satisfies Schema;

export const effectRule = () => ({ key: text(), name: text(), img: text(), ...effectFigures() }) satisfies Schema;

export const effectList = () =>
  list(
    group({
      ...effectRule(),
      id: text(),
      later: list(group(effectRule())),
      since: real(),
      until: maybeDecimal(),
      endsAt: maybe({ combat: text(), round: tally(), giver: text() }),
      nextDay: real(),
      owes: choice(["", ...EFFECT_TESTS]),
      byStatus: flag(),
      powerLevel: tally(),
      holder: text(),
    }),
  );

export const givingList = () => list(group({ id: text(), key: text() }));

/** What an item gives: an effect's key, and a copy that serves in a world which lacks it. */
export const carriesEffect = () => ({ gives: text(), effect: maybe(effectRule()) }) satisfies Schema;

/** What a card does to each bearer, and what it says of that. */
const bearerList = () =>
  list(
    group({
      uuid: text(),
      added: effectList(),
      removed: givingList(),
      life: tally(),
      essence: tally(),
      flux: tally(),
      happenings: list(group({ what: choice(HAPPENINGS), name: text(), secret: flag(), amount: real() })),
    }),
  );

/** The time that a card passes. `from` is how far the clock had ever got before it. */
export const timeSchema = () =>
  ({
    span: maybe({ from: real(), to: real(), seconds: real() }),
    bearers: bearerList(),
    /** The Places of Power that it reopened, as it found them. */
    places: list(group({ uuid: text(), drawn: tally(), bled: flag() })),
    /** The running costs of its days, for each vehicle. */
    charges: list(group({ uuid: text(), ...chargeSchema() })),
  }) satisfies Schema;

/** A spell's Power Level, and the d10 of its side effect. */
export const spellField = () => maybe({ level: tally(), die: tally() });
