import { AVERAGE, byAttribute } from "../rules/core/attributes";
import { BUDGETS, BUDGET_KEYS } from "../rules/core/budget";
import { PURCHASES } from "../rules/core/experience";
import { byShield } from "../rules/divine/shields";
import { effectList } from "./effects";
import {
  type Schema,
  choice,
  flag,
  group,
  list,
  maybeDecimal,
  maybeWhole,
  prose,
  real,
  signed,
  tally,
  text,
  whole,
} from "./fields";
import { woundsSchema } from "./receipts";
import { lossSchema, targetSchema } from "./target";

/** `bonus` is the hand adjustment to the maximum. */
const pool = () => ({ ...lossSchema(), bonus: signed() }) satisfies Schema;

const round = () => ({ combat: text(), round: whole() }) satisfies Schema;

const { fireflyCrew } = BUDGETS;

/** Every field exists under every setting, so that changing one loses nothing. */
export const personSchema = (drama: number) =>
  ({
    ...targetSchema(),
    role: text(),
    home: text(),
    appearance: prose(),
    ties: prose(),
    attributes: group(
      byAttribute(() => group({ value: signed(AVERAGE), percent: signed(), aged: whole(), drained: whole() })),
    ),
    life: group(pool()),
    essence: group(pool()),
    endurance: group(pool()),
    stun: whole(),
    wounds: group(woundsSchema()),
    drama: group({ value: whole(drama) }),
    luck: group({ spent: whole() }),
    badLuck: group({ spent: whole() }),

    aiming: flag(),
    /** The id of the hold whose victim they are using as cover. */
    coverHold: text(),
    /** The round in which they last took aim. */
    aimed: group(round()),
    effects: effectList(),
    /** How far time has been passed for them, and the last round in which their turn did anything. */
    clock: maybeDecimal(),
    ticked: group(round()),
    /** Their attacks and defences in the last round in which they made any. */
    made: group({ ...round(), attacks: whole(), defences: whole() }),

    age: maybeWhole(0),
    ageless: flag(),
    budget: choice([...BUDGET_KEYS, "custom"]),
    customBudget: group({
      attributes: whole(fireflyCrew.attributes),
      qualities: whole(fireflyCrew.qualities),
      drawbacks: whole(fireflyCrew.drawbacks),
      skills: whole(fireflyCrew.skills),
      powers: whole(fireflyCrew.powers),
    }),
    /** All that they have ever had. What is left is worked out from `history`. */
    experience: whole(),
    /** The fields are described in src/rules/core/experience.ts. */
    history: list(
      group({
        id: text(),
        kind: choice([...PURCHASES, "award"]),
        subject: text(),
        name: text(),
        source: text(),
        level: tally(),
        points: tally(),

        at: tally(),
      }),
    ),

    divine: flag(),
    highestRank: whole(),
    flux: group({ value: whole(), max: whole() }),
    primalBase: whole(),
    /** What pays a god flux each day, besides primal base and Places of Power. */
    sources: list(group({ name: text(), flux: whole(1) })),
    /** The spells cast since they last rested, and the Essence gathered for an Invocation. */
    castings: group({ spells: list(group({ key: text(), level: whole() })), at: real() }),
    gathered: group({ ...round(), essence: whole() }),
    shields: group(byShield(() => whole())),

    quick: flag(),
    /** Null follows the attributes and skills. */
    quickScores: group({ muscle: maybeWhole(), combat: maybeWhole(), brains: maybeWhole() }),
  }) satisfies Schema;

export type PersonSchema = ReturnType<typeof personSchema>;
