import fc from "fast-check";
import { resolveHit } from "../../src/rules/combat/hit";
import { readShots, strikesOf } from "../../src/rules/combat/shots";
import { ATTRIBUTES, byAttribute } from "../../src/rules/core/attributes";
import { BLOW_KINDS, DAMAGE_TYPES, blowOf, sureStrike } from "../../src/rules/core/blow";
import { Refusal } from "../../src/rules/core/refusal";
import { DEFAULT_SETTINGS, rulesetOf } from "../../src/rules/core/rulesets";
import { effectBonuses } from "../../src/rules/effects/effect";
import { applyHit } from "../../src/rules/state/hits";
import { UNWOUNDED, recordTest, settle, testsOwed } from "../../src/rules/state/owed";
import { childId } from "../../src/rules/state/receipts";
import { readPack } from "../../tools/packs/sources.ts";

/** An effect of the compendium's, as far as a roll reads it. */
export function bonusesFrom(key) {
  const { name, system } = readPack("effects").find((effect) => effect.system.key === key);
  const modifiers = system.modifiers.map((modifier) => ({ skill: "", when: "", perLevel: false, ...modifier }));
  return effectBonuses([{ key, name, modifiers, secret: false }]);
}

export const FIREFLY = DEFAULT_SETTINGS;
export const CINEMATIC = { ...FIREFLY, ruleset: "cinematic" };
export const CLASSIC = { ...FIREFLY, ruleset: "classic" };

export const NO_DICE = { count: 0, faces: 6, multiplier: 1, add: 0 };
export const PISTOL = blowOf({ base: 16, bonus: 4, damageType: "bullet" });

export const scores = (changes = {}) => ({ ...byAttribute(() => 2), ...changes });

export const roller = (changes = {}) => ({
  scores: scores(),
  skills: [],
  bonuses: [],
  life: 26,
  stun: 0,
  endurance: 23,
  essence: { value: 12, max: 12 },
  penalties: [],
  ...changes,
});

export const skills = (levels) => Object.entries(levels).map(([key, level]) => ({ key, name: key, level }));

export const defender = ({ shields = {}, ...changes } = {}) => ({
  living: true,
  life: 100,
  stun: 0,
  scores: scores(),
  worn: 0,
  natural: 0,
  defence: null,
  consents: false,
  ...changes,
  shields: { external: 0, skintight: 0, internal: 0, ...shields },
});

export const attack = (changes = {}) => ({
  blow: PISTOL,
  mode: "single",
  shots: [1],
  recoil: 1,
  aim: 0,
  need: 0,
  ...changes,
});

export function incoming(fired, total, settings) {
  return { blow: fired.blow, strikes: strikesOf(readShots(fired, total, rulesetOf(settings))) };
}

/** One strike that needs no roll. */
export function strike(figures, target = {}, settings = FIREFLY) {
  const blow = blowOf(figures);
  return resolveHit({ blow, strikes: [sureStrike(blow.base)] }, defender(target), settings);
}

/** Someone with 30 Life, unhurt, whose wound tests can fail. */
export const ledgerOf = ({ body = {}, ...changes } = {}) => ({
  body: body && {
    lifeMax: 30,
    roller: roller(),
    deity: false,
    ruleset: rulesetOf(FIREFLY),
    marked: { dead: false, unconscious: false },
    ...body,
  },
  lifeLost: 0,
  stun: 0,
  essenceLost: 0,
  drama: 10,
  shields: { external: 0, skintight: 0, internal: 0 },
  drained: byAttribute(() => 0),
  wounds: UNWOUNDED,
  effects: [],
  receipts: [],
  steps: {},
  dropped: [],
  ...changes,
});

export const receipt = (id, hit) => ({
  ...hit,
  type: "hit",
  id,
  basis: "",
  against: null,
  certain: [],
  conditions: [],
});

export const wound = (id, base) => receipt(id, strike({ base }));

/** The tests that a hit calls for, on someone who has rolled any that they owed. */
export function testsAfter(hit, { life, living = true, conscious = true, dead = false }) {
  const body = living ? { marked: { dead, unconscious: !conscious } } : null;
  const before = settle(ledgerOf({ body, lifeLost: 30 - life }));
  const rolled = { ...before, wounds: { ...before.wounds, due: [] } };
  return testsOwed(applyHit(rolled, receipt("hit", hit))).map(({ test }) => test);
}

/** The test that a hit called for, rolled. */
export function rolledTest(ledger, cause, test, passed) {
  const spent = { heroicFeat: 0, luck: 0, badLuck: 0 };
  return recordTest(ledger, cause, {
    type: "woundTest",
    id: childId(cause, test),

    test,
    roll: "",
    passed,
    spent,
  });
}

/** A defender as `resolveAttack` takes them. */
export const targetState = ({ worn, ...state } = defender()) => ({
  armour: [{ name: "", value: worn, dice: NO_DICE, worn: true }],
  receipts: [],
  steps: {},
  dropped: [],
  ...state,
});

export const aimedAt = (actorUuid, shots = 1) => ({
  actorUuid,
  tokenUuid: "",
  name: actorUuid,
  shots,
  armourRoll: null,
  protection: null,
});

/** Labelled terms as `[label, value]`, which is how a card reads. */
export const labelled = (terms) => terms.map(({ key, name, value }) => [name || key, value]);

/** What an action is refused with. An action that goes through fails the test. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.reason, counted: error.counted, ...error.facts };
    throw error;
  }
  throw new Error("It was not refused.");
}

export const NOT_COUNTS = [-1, 2.5, NaN, "3", null, undefined];

export function always(arbitraries, property, numRuns = 400) {
  fc.assert(fc.property(...arbitraries, property), { seed: 1, numRuns });
}

export const between = (min, max) => fc.integer({ min, max });

/** Half the time 0, so that each layer is often the only one in the way. */
const often0 = (max) => fc.oneof(fc.constant(0), between(1, max));

export const anySettings = (ruleset) =>
  fc
    .record({ burstBonus: fc.boolean(), shieldRoundsUp: fc.boolean(), internalOverflow: fc.boolean() })
    .map((switches) => ({ ...DEFAULT_SETTINGS, ...switches, ruleset }));

const anyKind = fc.oneof(fc.constant("physical"), fc.constantFrom(...BLOW_KINDS));

export const anyAttack = (kind = anyKind) =>
  fc.record({
    blow: fc
      .record({
        kind,
        damageType: fc.constantFrom(...DAMAGE_TYPES),
        base: between(0, 60),
        bonus: between(0, 6),
        perPip: between(0, 5),
        stun: fc.constantFrom(false, false, true),
        ignoresWorn: fc.constantFrom(false, false, true),
        ignoresNatural: fc.constantFrom(false, false, true),
        cost: often0(40),
        level: often0(15),
        drains: fc.constantFrom(...ATTRIBUTES),
      })
      .map((figures) => blowOf(figures)),
    mode: fc.constantFrom("single", "auto"),
    shots: fc.array(between(1, 10), { minLength: 1, maxLength: 3 }),
    recoil: between(0, 2),
    aim: often0(4),
    need: fc.constantFrom(0, 0, 0, 3),
  });

export const anyTotal = between(5, 30);

export const anyDefender = fc
  .record({
    life: between(-15, 90),
    stun: often0(20),
    worn: often0(15),
    natural: often0(8),
    shields: fc.record({ external: often0(6), skintight: often0(6), internal: often0(6) }),
    defence: fc.oneof(fc.constant(null), anyTotal),
  })
  .map((figures) => defender(figures));
