import fc from "fast-check";
import { expect, it } from "vitest";
import { bandAt, edge } from "../../src/rules/tasks/chase.ts";
import { standingOf } from "../../src/rules/tasks/standing.ts";

const member = (uuid, more = {}) => ({
  uuid,
  name: uuid,
  quarry: false,
  dropped: false,
  speed: 8,
  ship: false,
  ...more,
});
const FRESH = { chase: false, goal: 10, rounds: 0, nudge: 0, ended: false, closed: 0, entries: [] };
const task = (more) => ({ ...FRESH, members: [member("a"), member("b")], ...more });
const entry = (uuid, round, levels) => ({ uuid, round, levels });

it("totals the levels that count, in any order and after any deletions", () => {
  const answer = fc.record({
    uuid: fc.constantFrom("a", "b", "stranger"),
    round: fc.integer({ min: 1, max: 6 }),
    levels: fc.nat(9),
  });
  const answers = fc.uniqueArray(answer, { selector: ({ uuid, round }) => uuid + round });
  const left = answers.chain((all) => fc.shuffledSubarray(all));
  const holds = fc.property(left, fc.nat(5), (entries, nudge) => {
    const due = entries.filter(({ uuid, round }) => uuid !== "stranger" && round <= 4);
    const repeats = entries.map((each) => ({ ...each, levels: 99 }));
    const { total } = standingOf(task({ entries: [...entries, ...repeats], nudge, rounds: 4 }));
    expect(total).toBe(due.reduce((sum, { levels }) => sum + levels, nudge));
  });
  fc.assert(holds, { seed: 24 });
});

it("opens the next round when all who can have rolled, until the limit", () => {
  const entries = [entry("a", 1, 2)];
  expect(standingOf(task({ entries }))).toMatchObject({ round: 1, waiting: ["b"] });
  expect(standingOf(task({ entries }), ["b"])).toMatchObject({ round: 2, waiting: ["a"] });
  expect(standingOf(task({ entries, closed: 1 }))).toMatchObject({ round: 2, waiting: ["a", "b"] });
  expect(standingOf(task({ entries, rounds: 1 }), ["b"]).outcome).toBe("outOfTime");
});

it("gives a race to the earlier round, once the other side has played it", () => {
  const [hack, slow] = [task({ entries: [entry("a", 1, 10)] }), task({ closed: 1 })];
  const outcome = (ours, theirs) => standingOf(ours, [], theirs).outcome;
  expect([outcome(hack, task()), outcome(task(), hack)]).toEqual(["done", null]);
  expect([outcome(hack, slow), outcome(slow, hack), outcome(hack, hack)]).toEqual(["won", "lost", "tied"]);
});

it.each([
  [2, 5, true, -3],
  [9, 1, true, 5],
  [20, 16, false, 1],
  [19, 16, false, 0],
  [0, 16, false, -5],
  [0, 0, false, 0],
])("Speed %i fleeing Speed %i (ships: %s) moves the gap by %i", (ours, theirs, ship, moved) => {
  expect(edge([{ speed: ours, ship }], [{ speed: theirs, ship }])).toBe(moved);
});

it("moves a chase's gap by whole rounds, and ends it when a side is out", () => {
  const members = [member("a", { quarry: true, speed: 10 }), member("b")];
  const chase = (...entries) => task({ chase: true, goal: 3, members, entries });
  expect(standingOf(chase(entry("a", 1, 4))).total).toBe(3);
  expect(standingOf(chase(entry("a", 1, 4), entry("b", 1, 1))).total).toBe(7);
  expect(standingOf(chase(entry("a", 1, 0), entry("b", 1, 4))).outcome).toBe("caught");
  expect(standingOf(chase(entry("a", 1, 6), entry("b", 1, 0))).outcome).toBe("escaped");
  expect(["a", "b"].map((out) => standingOf(chase(), [out]).outcome)).toEqual(["caught", "escaped"]);
  expect([3, 4, 6, 7].map(bandAt)).toEqual(["short", "medium", "medium", "long"]);
});

it("a chase that is over keeps its outcome, whoever falls or is deleted afterwards", () => {
  const members = [member("a", { quarry: true }), member("b")];
  const outcome = (more, out) => standingOf(task({ chase: true, goal: 3, members, ...more }), out).outcome;
  const last = [entry("b", 1, 1), entry("a", 1, 1)];
  expect(outcome({ ended: true }, ["a"])).toBe("ended");
  expect(outcome({ rounds: 1, entries: last }, ["a"])).toBe("outOfTime");
  expect(outcome({ rounds: 1, entries: last.slice(0, 1) }, ["a"])).toBe("caught");
  expect([outcome({}, ["b"]), outcome({}, ["a", "b"])]).toEqual(["escaped", "ended"]);
});
