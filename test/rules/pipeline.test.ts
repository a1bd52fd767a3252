import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NOBODY, attackTask, plainAttack, planAttack, roundsLeft } from "../../src/rules/combat/plan-attack";
import { NO_REPLIES, protectionOf, resolveAttack } from "../../src/rules/combat/resolve-attack";
import { UNARMED, flatDamage, sureWeapon } from "../../src/rules/combat/weapons";
import { blowOf } from "../../src/rules/core/blow";
import { costIn } from "../../src/rules/core/costs";
import { spentTerms } from "../../src/rules/core/roll";
import { sum, term } from "../../src/rules/core/terms";
import { primalBlast } from "../../src/rules/divine/flux";
import { applyHit } from "../../src/rules/state/hits";
import { vitalsOf } from "../../src/rules/state/owed";
import {
  FIREFLY,
  PISTOL,
  aimedAt,
  always,
  anyDefender,
  anyTotal,
  between,
  defender,
  labelled,
  ledgerOf,
  refusal,
  scores,
  targetState,
} from "./fixtures.ts";

const ZOE = {
  ...NOBODY,
  name: "Zoe",
  scores: scores({ perception: 3, strength: 6 }),
  drama: 2,
  luck: { max: 5, spent: 1 },
  essence: 12,
  flux: 3,
};
const PUNCH = { ...UNARMED.punch, name: "Punch", img: "" };
const sure = (blow) => sureWeapon("Power", "", blow, false);

const pistol = (value = 8, max = 8) => ({
  name: "Pistol",
  img: "",
  ranged: true,
  area: false,
  roll: { attribute: "dexterity", skill: "guns", accuracy: 1 },
  gun: { single: true, auto: true, recoil: 1, rounds: { value, max } },
  damage: flatDamage(PISTOL),
});

const plan = (weapon, choices = {}, attacker = {}, targets = [aimedAt("thug")]) =>
  planAttack({ ...ZOE, ...attacker }, weapon, { ...plainAttack(weapon, 1), ...choices }, targets, FIREFLY);
const costsOf = (...how) => Object.fromEntries(plan(...how).costs.map(({ pool, amount }) => [pool, amount]));

describe("planning an attack", () => {
  test("it costs its rounds, the aim, and the Drama and Luck put into it", () => {
    const how = [pistol(), { count: 3, heroicFeat: true, luck: 4 }, { aiming: true }];
    expect(costsOf(...how)).toEqual({ rounds: 3, aim: 1, drama: 1, luck: 4 });
    expect(plan(...how).record).toMatchObject({ aim: 3, shots: [1, 1, 1], recoil: 1, strength: 6 });
  });

  test("a punch keeps the aim, and a gun with no magazine costs nothing", () => {
    expect([costsOf(PUNCH, {}, { aiming: true }), costsOf(pistol(0, 0))]).toEqual([{}, {}]);
  });

  test("a power costs Essence, and a blast flux", () => {
    expect([blowOf({ kind: "invocation", cost: 12 }), primalBlast(3)].map((blow) => costsOf(sure(blow)))).toEqual([
      { essence: 12 },
      { flux: 3 },
    ]);
  });

  test("rounds spent equal rounds fired", () => {
    always([between(1, 60), fc.constantFrom("single", "auto"), between(1, 6)], (held, mode, count) => {
      fc.pre(count <= Math.ceil(held / (mode === "auto" ? 10 : 1)));
      const weapon = pistol(held, 60);
      const { record, costs } = plan(weapon, { mode, count });
      expect(costIn(costs, "rounds")).toBe(sum(record.shots));
      expect(roundsLeft(weapon.gun, costs)).toBe(Math.max(0, held - count * (mode === "auto" ? 10 : 1)));
    });
  });

  test.each([
    ["isDead", pistol(), {}, { down: "isDead" }],
    ["owesTest", pistol(), {}, { down: "owesTest" }],
    ["empty", pistol(0), {}, {}],
    ["mode", PUNCH, { mode: "auto" }, {}],
    ["amount", PUNCH, { count: 2 }, {}],
    ["amount", PUNCH, { modifier: 0.5 }, {}],
    ["luck", PUNCH, { luck: 5 }, {}],
    ["dp", PUNCH, { heroicFeat: true }, { drama: 0 }],
    ["essence", sure(blowOf({ kind: "invocation", cost: 13 })), {}, {}],
    ["flux", sure(primalBlast(4)), {}, {}],
  ])("it is refused with %s", (reason, weapon, choices, attacker) => {
    expect(refusal(() => plan(weapon, choices, attacker)).reason).toBe(reason);
  });

  test("several targets get a shot each or share an area, and a fist has one", () => {
    expect([pistol(), { ...PUNCH, area: true }].map((weapon) => plainAttack(weapon, 3).count)).toEqual([3, 1]);
    expect(refusal(() => plainAttack(PUNCH, 2))).toMatchObject({ reason: "oneTarget", count: 2 });
  });

  test("range counts for each target of a ranged weapon, and one with no shots is left off", () => {
    const targetsOf = (weapon) => plan(weapon, { range: "long" }, {}, [aimedAt("a"), aimedAt("b", 0)]).record.targets;
    expect([pistol(), PUNCH].map((weapon) => targetsOf(weapon).map(({ terms }) => labelled(terms)))).toEqual([
      [[["range", -3]]],
      [[]],
    ]);
  });

  test("the roll is the weapon's attribute, skill and accuracy", () => {
    expect(attackTask(pistol())).toMatchObject({ attributes: ["dexterity"], skill: "guns", situation: [{ value: 1 }] });
    expect(attackTask(sure(PISTOL)).attributes).toEqual([]);
  });

  test("a roll takes one Heroic Feat, before or after it is seen", () => {
    const later = (terms) => labelled(spentTerms({ heroicFeat: 1, luck: 0, badLuck: 2 }, terms));
    expect([[], [term("heroicFeat", 10)]].map(later)).toEqual([
      [
        ["heroicFeat", 10],
        ["badLuck", -2],
      ],
      [["badLuck", -2]],
    ]);
  });
});

describe("resolving an attack", () => {
  const posted = ({ record }) => ({ ...record, id: "card" });
  const shot = posted(plan(pistol()));
  const thug = (changes) => targetState(defender(changes));
  const row = (attack, total, state, replies = {}) =>
    resolveAttack(attack, total, new Map([["thug", { ...NO_REPLIES, ...replies }]]), new Map([["thug", state]]))[0];

  /** The thug once these have been applied. */
  function after(state, ...harms) {
    const start = ledgerOf({
      body: { lifeMax: 100 },
      lifeLost: 100 - state.life,
      stun: state.stun,
      shields: state.shields,
    });
    const ledger = harms.reduce((each, { preview }) => applyHit(each, preview), start);
    return { ...state, ...vitalsOf(ledger), shields: ledger.shields, receipts: ledger.receipts };
  }

  test("a hit waits, is applied, and is changed by a higher total", () => {
    const { blow } = row(shot, 10, thug());
    const hurt = after(thug(), blow);
    const reading = ({ state, preview }) => [state, preview.losses.life];
    expect([blow, row(shot, 10, hurt).blow, row(shot, 20, hurt).blow].map(reading)).toEqual([
      ["waiting", 20],
      ["applied", 20],
      ["changed", 36],
    ]);
  });

  test("a total that changes nothing leaves it applied", () => {
    expect(row(shot, 10, after(thug(), row(shot, 9, thug()).blow)).blow.state).toBe("applied");
  });

  test("a dodge beats the GM's figure", () => {
    const taken = (replies) => row(shot, 15, thug(), replies).blow.preview.losses.life;
    expect([{ override: 10 }, { defence: 14 }, { defence: 15 }, { override: 10, defence: 15 }].map(taken)).toEqual([
      10, 32, 0, 0,
    ]);
  });

  test("range comes off the shared total", () => {
    expect(row(posted(plan(pistol(), { range: "long" })), 11, thug())).toMatchObject({
      shots: [{ total: 8 }],
      blow: { state: "free" },
    });
  });

  test("what a shield stopped for free stays stopped once the shield falls", () => {
    const protection = protectionOf(thug({ shields: { external: 5 } }), null);
    const jab = posted(plan(sure(blowOf({ base: 9 })), {}, {}, [{ ...aimedAt("thug"), protection }]));
    expect(row(jab, null, thug()).blow).toMatchObject({ state: "free", preview: { losses: { life: 0 } } });
  });

  test("an Update meets the armour that the hit met, or today's if the receipt does not say", () => {
    const hurt = after(thug(), row(shot, 10, thug()).blow);
    const armoured = { ...hurt, natural: 10 };
    const older = { ...armoured, receipts: hurt.receipts.map((each) => ({ ...each, against: null })) };
    expect([armoured, older].map((state) => row(shot, 20, state).blow.preview.losses.life)).toEqual([36, 26]);
  });

  test("a hit whose receipt was dropped is forgotten, and a deleted target has no hit", () => {
    expect(row(shot, 15, { ...thug(), steps: { "card/thug": { state: "done" } } }).blow.state).toBe("forgotten");
    expect(resolveAttack(shot, 15, new Map(), new Map())).toMatchObject([{ blow: null, shots: [{ total: 15 }] }]);
  });

  test("a target taken off the card stays only while it has a hit to give back", () => {
    const retargeted = { ...shot, targets: [{ ...shot.targets[0], shots: 0 }] };
    const hurt = after(thug(), row(shot, 10, thug()).blow);
    expect(row(retargeted, 10, thug())).toBeUndefined();
    expect(row(retargeted, 10, hurt, { override: 7 }).blow).toMatchObject({
      state: "changed",
      preview: { losses: { life: 0 } },
    });
  });

  test("a flight waits for the GM's barriers, and once applied outlives that message", () => {
    const punch = posted(plan(PUNCH));
    const ruling = { flight: { id: "ruling", d6: 3, barriers: [{ gap: 2, armour: 5, capacity: null }] } };
    expect(row(punch, 20, thug())).toMatchObject({ distance: 8, flight: null });
    const { blow, flight, path } = row(punch, 20, thug(), ruling);
    expect([flight.state, flight.preview.losses.life, path.travelled]).toEqual(["waiting", 24, 2]);
    expect(row(punch, 20, after(thug(), blow, flight))).toMatchObject({
      path: null,
      flight: { state: "applied", preview: { losses: { life: 24 } } },
    });
  });

  test("an Update offers what the new total would have done in the first place", () => {
    always([anyDefender, anyTotal, anyTotal], (target, first, second) => {
      const state = targetState(target);
      const hurt = after(state, row(shot, first, state).blow);
      expect(row(shot, first, hurt).blow.state).toBe("applied");
      expect(row(shot, second, hurt).blow.preview.losses).toEqual(row(shot, second, state).blow.preview.losses);
    });
  });
});
