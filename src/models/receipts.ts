import { OUTCOMES, byLayer } from "../rules/combat/strike";
import { WOUND_TESTS } from "../rules/combat/wounds";
import { ATTRIBUTES, byAttribute } from "../rules/core/attributes";
import { byShield } from "../rules/divine/shields";
import { effectList, givingList } from "./effects";
import { type Schema, choice, flag, group, list, maybe, point, tally, text, union } from "./fields";

const vitals = () => ({ life: tally(), stun: tally() }) satisfies Schema;

export const protectionSchema = () =>
  ({ ...vitals(), worn: tally(), natural: tally(), shields: group(byShield(tally)) }) satisfies Schema;

const dues = () => list(group({ test: choice(WOUND_TESTS), cause: text() }));

export const woundsSchema = () =>
  ({ ...vitals(), due: dues(), dead: text(), unconscious: text(), watched: flag() }) satisfies Schema;

const entry = <const Type extends string>(type: Type) => ({ type: choice([type]), id: text() });

const losses = () =>
  group({
    ...vitals(),
    essence: tally(),
    shields: group(byShield(tally)),
    drained: tally(),
    attribute: choice(ATTRIBUTES),
  });

/** The fields are described in src/rules/state/receipts.ts. */
export const receiptField = () =>
  union({
    hit: {
      ...entry("hit"),
      basis: text(),
      against: maybe(protectionSchema()),
      steps: group({
        runs: list(group({ count: tally(), outcome: choice(OUTCOMES), damage: tally(), through: tally() })),
        layers: group(byLayer(tally)),
        multiplied: tally(),
        stopped: flag(),
        shrugged: flag(),
        harm: tally(),
        sapped: group({ life: tally(), essence: tally() }),
      }),
      losses: losses(),
      knockback: tally(),
      knocksOut: flag(),
      levels: tally(),
      halved: flag(),
      ends: text(),
      destroys: flag(),
      certain: list(choice(WOUND_TESTS)),
      conditions: list(text()),
      moved: maybe({ tokenUuid: text(), from: point(), to: point() }),
    },
    healing: {
      ...entry("healing"),
      offered: tally(),
      found: tally(),
      treats: flag(),
      rest: maybe({
        endurance: tally(),
        drained: group(byAttribute(tally)),
        daily: list(group({ days: tally(), life: tally() })),
      }),
      losses: losses(),
      drama: tally(),
      from: group(vitals()),
      cancelled: dues(),
      woke: text(),
      ended: effectList(),
    },
    woundTest: {
      ...entry("woundTest"),
      test: choice(WOUND_TESTS),
      roll: text(),
      passed: flag(),
      spent: group({ heroicFeat: tally(), luck: tally(), badLuck: tally() }),
    },
    effects: { ...entry("effects"), losses: losses(), flux: tally(), added: givingList(), removed: effectList() },
    fear: { ...entry("fear"), essence: tally(), conditions: list(text()), undone: flag() },
  });
