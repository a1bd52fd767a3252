import { describe, expect, test } from "vitest";
import { convertFlux, refillFlux, spendFlux } from "../../src/rules/divine/flux";
import { NEW_DAY, TAPS, available, isTap, tapPlace } from "../../src/rules/divine/places";
import { percentLevels, rankLuck, takeRank, tierOf } from "../../src/rules/divine/ranks";
import { FIREFLY, NOT_COUNTS, refusal } from "./fixtures.ts";

describe("ranks", () => {
  const MORTAL = { drama: 10, highestRank: 0 };
  const through = (ranks, settings) => ranks.reduce((held, rank) => takeRank(held, rank, settings), MORTAL);

  test("a rank gives 5 Luck and 10 Drama Points, and regaining one gives no Drama twice", () => {
    expect(rankLuck(3)).toBe(15);
    expect(through([2, 0, 2, 1, 3], FIREFLY)).toEqual({ drama: 40, highestRank: 3 });
  });

  test("ranks give no Drama where it is not in use", () => {
    expect(through([2], { ...FIREFLY, useDrama: false })).toEqual({ drama: 10, highestRank: 2 });
  });

  test.each(NOT_COUNTS)("a rank of %o is refused", (rank) => {
    expect(refusal(() => takeRank(MORTAL, rank, FIREFLY))).toMatchObject({ reason: "amount", counted: "rank" });
  });

  test.each([
    [9, 0, 9],
    [25, 2, 5],
    [-5, 0, -5],
    [-15, -1, -5],
    [-20, -2, 0],
  ])("%i percent is %i levels, with %i banked", (percent, levels, banked) => {
    expect(percentLevels(percent)).toEqual({ levels, banked });
  });

  test("a tier must be reached", () => {
    const starts = [70, 110, 160, 360];
    expect(starts.map(tierOf)).toEqual(["heroic", "legendary", "mythical", "transcendental"]);
    expect(starts.map((points) => tierOf(points - 1))).toEqual(["preHeroic", "heroic", "legendary", "mythical"]);
  });
});

describe("flux", () => {
  test("a point becomes 10 Essence", () => {
    expect(convertFlux(5, -4, 5)).toEqual({ flux: 0, essence: 46 });
  });

  test("a refill never lowers it", () => {
    expect([3, 25].map((value) => refillFlux({ value, max: 10 }))).toEqual([10, 25]);
  });

  test("more than is held is refused", () => {
    expect(refusal(() => spendFlux(2, 3))).toMatchObject({ reason: "flux", held: 2, cost: 3 });
  });

  test.each([0, ...NOT_COUNTS])("spending %o is refused", (points) => {
    expect(refusal(() => convertFlux(9, 0, points))).toMatchObject({ reason: "amount", counted: "flux" });
  });
});

describe("Places of Power", () => {
  const place = { output: 250, drawn: 45, bled: false, destroyed: false };

  test.each([
    ["draw", { drawn: 50 }, { essence: 5, flux: 0, base: 0 }],
    ["bleed", { bled: true }, { essence: 0, flux: 20, base: 0 }],
    ["rip", { destroyed: true }, { essence: 0, flux: 0, base: 2 }],
  ])("to %s a part-used place changes %j and yields %j", (tap, change, gain) => {
    expect(tapPlace(place, tap, 5)).toEqual({ change, gain });
  });

  test.each(TAPS)("nobody can %s a bled or destroyed place", (tap) => {
    expect(refusal(() => tapPlace({ ...place, bled: true }, tap, 1)).reason).toBe("bledToday");
    expect(refusal(() => tapPlace({ ...place, destroyed: true }, tap, 1)).reason).toBe("destroyed");
  });

  test("a draw can take all that is left, and no more", () => {
    expect(tapPlace(place, "draw", 205).change).toEqual({ drawn: 250 });
    expect(refusal(() => tapPlace(place, "draw", 206))).toMatchObject({ reason: "placeShort", held: 205, cost: 206 });
    expect(available({ ...place, output: 10 })).toBe(0);
  });

  test.each([0, ...NOT_COUNTS])("a draw of %o is refused", (essence) => {
    expect(refusal(() => tapPlace(place, "draw", essence))).toMatchObject({ reason: "amount", counted: "essence" });
  });

  test("a new day reopens a bled place, and not a destroyed one", () => {
    const tomorrow = (state) => available({ ...place, ...state, ...NEW_DAY });
    expect([{ bled: true }, { destroyed: true }].map(tomorrow)).toEqual([250, 0]);
  });

  test("no other proposal is a tap", () => {
    expect([...TAPS, "plotTwist"].filter(isTap)).toEqual(["draw", "bleed", "rip"]);
  });
});
