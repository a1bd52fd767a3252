import { describe, expect, it } from "vitest";
import { attributesOf, canDodge, effectBonuses, inForce, stagesOf } from "../../src/rules/effects/effect.ts";
import { afterFight, afterScene, afterTest, begun, lengthened, withAdded } from "../../src/rules/effects/giving.ts";
import { happeningsBetween, restfulDays, throughTime, throughTurns } from "../../src/rules/effects/passing.ts";
import { SECONDS, passed, roughly, secondsIn } from "../../src/rules/effects/time.ts";
import { seeded } from "../harness/random.ts";

const { hours: HOUR, days: DAY } = SECONDS;
const lasts = (count, unit, perLevel = false) => ({ lasts: { count, unit, perLevel } });
const rule = (key, fields) => ({
  key,
  name: key,
  modifiers: [],
  tick: { life: 0, every: "turn" },
  ...lasts(1, "never"),
  secret: false,
  resist: { first: "", second: "" },
  shake: { first: "", second: "", every: "turn" },
  next: "",
  warning: "",
  ...fields,
});
const TOUGH = { first: "constitution", second: "constitution" };
const RULES = [
  rule("blessed", { ...lasts(3, "rounds"), modifiers: [{ target: "actions", value: 2, when: "" }] }),
  rule("stimmed", { ...lasts(10, "minutes"), next: "crashed" }),
  rule("crashed", lasts(1, "hours")),
  rule("bleeding", { ...lasts(1, "scene"), tick: { life: 1, every: "turn" }, endsOnHealing: true }),
  rule("poisoned", { tick: { life: 5, every: "day" }, resist: TOUGH, shake: { ...TOUGH, every: "day" } }),
  rule("infected", { ...lasts(1, "days"), secret: true, next: "feverish" }),
  rule("feverish", { ...lasts(2, "days"), stopsRest: true, warning: "They turn." }),
  rule("mending", { ...lasts(3, "days"), tick: { life: -4, every: "day" } }),
  rule("acid", { ...lasts(2, "rounds"), tick: { life: 2, every: "turn" } }),
  rule("fury", lasts(1, "fight")),
];
const find = (key) => RULES.find((each) => each.key === key);
const given = (key, giving) => begun(stagesOf(find(key), find), { id: key, time: 0, round: null, ...giving });
const bearer = (effects, rest) => ({ effects, carried: [], lifeLost: 0, dead: false, ...rest });
const keys = (effects) => effects.map(({ key }) => key);
const until = (who, to, from = 0) => throughTime(who, { from, to }, () => false);
const lines = ({ happenings }) => happenings.map(({ what, name }) => `${what} ${name}`);
const ROUND = { combat: "c", round: 1, giver: "g" };

function inPieces(start, times) {
  return times.reduce((who, to, at) => {
    const { effects, life } = until(who, to, times[at - 1]);
    return { ...who, effects, lifeLost: who.lifeLost + life };
  }, start);
}

describe("time", () => {
  it("counts a next stage from the moment that the last ran out", () => {
    const at = (time) => keys(until(bearer(given("stimmed")), time).effects);
    expect([599, 600, 4199, 4200].map(at)).toEqual([["stimmed"], ["crashed"], ["crashed"], []]);
  });

  it("gives in two days what 48 single hours give", () => {
    const start = bearer([...afterTest(given("poisoned"), "poisoned", false), ...given("infected")]);
    const whole = inPieces(start, [2 * DAY]);
    expect([whole.lifeLost, keys(whole.effects), whole.effects[0].owes]).toEqual([
      10,
      ["poisoned", "feverish"],
      "shake",
    ]);
    expect(
      inPieces(
        start,
        Array.from({ length: 48 }, (_, hour) => (hour + 1) * HOUR),
      ),
    ).toEqual(whole);
  });

  it("gives the same state in any pieces, and nothing again for time that is gone over twice", () => {
    for (let seed = 0; seed < 200; seed++) {
      const random = seeded(seed);
      const below = (most) => Math.floor(random() * most);
      const added = Array.from({ length: 6 }, (_, id) =>
        given(RULES[below(RULES.length)].key, { id: `${id}`, time: -below(600) }),
      );
      const carried = below(2) ? [find("mending")] : [];
      const start = bearer(withAdded([], added.flat(), ""), { lifeLost: below(20), carried });
      const times = Array.from({ length: 8 }, () => below(5 * DAY)).toSorted((a, b) => a - b);
      const whole = inPieces(start, times.slice(-1));
      expect(inPieces(start, times), `seed ${seed}`).toEqual(whole);
      expect(until({ ...whole, carried: [] }, times.at(-1)).happenings, `seed ${seed}`).toEqual([]);
    }
  });

  it("warns in secret when the fever runs out, and spoils two days of rest", () => {
    const { happenings } = until(bearer(given("infected")), 3 * DAY);
    expect(happenings.at(-1)).toMatchObject({ what: "warning", name: "They turn.", secret: true });
    expect(restfulDays(given("infected"), [], 0, 4)).toEqual([true, false, false, true]);
    expect(restfulDays([], [find("feverish")], 0, 1)).toEqual([false]);
  });

  it("ticks no more than ten years of a leap, and nothing for the dead", () => {
    expect(until(bearer(given("poisoned")), 1e6 * DAY).life).toBe(5 * 3651);
    expect(until(bearer(given("poisoned"), { dead: true }), DAY)).toMatchObject({ life: 0, happenings: [] });
  });

  it("leaves an effect that a running combat counts until a whole round more has passed", () => {
    const left = (to, runs) => throughTime(bearer(given("blessed", { round: ROUND })), { from: 0, to }, () => runs);
    expect([left(15, true), left(20, true), left(15, false)].map(({ effects }) => effects.length)).toEqual([1, 0, 0]);
  });

  it("is added up, rounded and counted", () => {
    expect(secondsIn({ minutes: 1, hours: 1 })).toBe(3660);
    expect([0, 61, DAY].map(roughly)).toEqual([
      { count: 1, unit: "rounds" },
      { count: 2, unit: "minutes" },
      { count: 1, unit: "days" },
    ]);
    expect([passed({ from: DAY - 1, to: DAY }, "days"), passed({ from: DAY, to: 0 }, "days")]).toEqual([1, 0]);
  });

  it.each([{}, { hours: -1 }, { days: 3651 }, { minutes: NaN }, { days: Infinity }, { hours: 0.5 }])(
    "refuses %o",
    (counts) => {
      expect(() => secondsIn(counts)).toThrow(/^(amount|timeSpan)$/);
    },
  );
});

describe("turns", () => {
  const turns = (who, count, over = false) => throughTurns(who, count, 0, () => over);

  it("regenerate no more than is lost, and that healing ends bleeding", () => {
    const carried = [rule("regenerating", { tick: { life: -3, every: "turn" } })];
    expect([10, 4, 0].map((lifeLost) => turns(bearer([], { carried, lifeLost }), 2).life)).toEqual([-6, -4, 0]);
    expect(lines(turns(bearer(given("bleeding"), { carried }), 2))).toEqual([
      "ticked bleeding",
      "ticked regenerating",
      "ended bleeding",
    ]);
  });

  it("end an effect with its giver's turn", () => {
    const who = bearer(given("blessed", { round: ROUND }));
    expect([who.effects[0].endsAt.round, lines(turns(who, 1)), lines(turns(who, 1, true))]).toEqual([
      4,
      [],
      ["ended blessed"],
    ]);
  });

  it("that are passed at once tick no longer than the effect lasts", () => {
    const who = bearer(given("acid", { round: ROUND }));
    // Rounds 2 to 11 are passed, and it ends in round 3.
    const isOver = (end, roundsAgo) => 11 - roundsAgo >= end.round;
    expect(throughTurns(who, 10, 50, isOver)).toMatchObject({ life: 4, effects: [] });
  });
});

describe("giving", () => {
  it("twice keeps the later end, and never stacks", () => {
    const [early, late] = [0, 5].map((time) => given("blessed", { id: `${time}`, time }));
    for (const effects of [withAdded(early, late, ""), withAdded(late, early, "")]) {
      expect(inForce(effects)).toMatchObject([{ until: 20 }]);
      expect(effectBonuses(inForce(effects)).map(({ value }) => value)).toEqual([2]);
      expect([15, 20].map((time) => lines(until(bearer(effects), time)))).toEqual([[], ["ended blessed"]]);
    }
    expect(happeningsBetween(late, withAdded(late, early, ""))).toEqual([]);
  });

  it("lasts by the success levels if it says so, or for as long as it is told to", () => {
    const ends = (giving) => begun([rule("a", lasts(2, "hours", true))], { time: 0, ...giving })[0].until;
    expect([ends({ levels: 3 }), ends({ levels: 3, length: { count: 1, unit: "days" } })]).toEqual([6 * HOUR, DAY]);
  });

  it("is lengthened by one of its unit, and ended by a test, a fight or a scene", () => {
    const all = [
      ...given("blessed", { round: ROUND }),
      ...["fury", "bleeding", "poisoned"].flatMap((key) => given(key)),
    ];
    expect(lengthened(all, "blessed")).toMatchObject([{ until: 20, endsAt: { round: 5 } }, ...all.slice(1)]);
    expect(lengthened(all, "fury")).toEqual(all);
    expect([afterFight(all), afterScene(all), afterTest(all, "poisoned", true)].map(keys)).toEqual([
      ["blessed", "bleeding", "poisoned"],
      ["poisoned"],
      ["blessed", "fury", "bleeding"],
    ]);
  });

  it("leaves a secret term unnamed, and offers no checkbox for one", () => {
    const modifiers = ["", "in the dark"].map((when) => ({ target: "actions", value: -1, when }));
    const bonuses = effectBonuses([rule("cursed", { secret: true, modifiers })]);
    expect(bonuses).toMatchObject([{ name: "", value: -1 }]);
    expect(JSON.stringify(bonuses)).not.toContain("cursed");
  });

  it("reads its tests and its ban on dodging", () => {
    expect(
      [TOUGH, { first: "strength", second: "" }, { first: "", second: "strength" }].map(
        (pair) => attributesOf(pair).length,
      ),
    ).toEqual([2, 1, 0]);
    expect([canDodge(RULES), canDodge([rule("tied", { stopsDodging: true })])]).toEqual([true, false]);
  });

  it("refuses an unknown stage, a loop and a 51st effect", () => {
    expect(() => stagesOf(rule("a", { next: "b" }), find)).toThrow("unknownEffect");
    expect(() => stagesOf(rule("stimmed", { next: "stimmed" }), find)).toThrow("stageLoop");
    expect(() => stagesOf(rule("a", { next: "b" }), (key) => rule(key, { next: `${key}b` }))).toThrow("stageLoop");
    const many = Array.from({ length: 50 }, (_, id) => begun([rule(`${id}`)], { id: `${id}`, time: 0 })).flat();
    expect(inForce(withAdded(many, [{ ...many[0], id: "again" }], ""))).toHaveLength(50);
    expect(() => withAdded(many, given("fury"), "")).toThrow("tooManyEffects");
  });
});
