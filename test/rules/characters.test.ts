import { describe, expect, test } from "vitest";
import { BUDGETS, account, levelCost, pointsSpent } from "../../src/rules/core/budget";
import { enduranceParts, essenceParts, lifeParts, speedParts } from "../../src/rules/core/pools";
import { quickScores, strengthFor } from "../../src/rules/core/quick-scores";
import { plainName } from "../../src/rules/core/skills";
import { total } from "../../src/rules/core/terms";
import { cargoCapacity, pilotingTask, vehicleArmour } from "../../src/rules/core/vehicles";
import { scoreParts } from "../../src/rules/state/scores";
import { labelled, scores, skills } from "./fixtures.ts";

describe("pools and scores", () => {
  test("Life, Essence, Endurance and Speed follow the attributes", () => {
    const figures = (of) => [lifeParts, essenceParts, enduranceParts, speedParts].map((parts) => total(parts(of)));
    expect(figures(scores())).toEqual([26, 12, 23, 8]);
    expect(figures(scores({ strength: 90, dexterity: 3, constitution: 5, willpower: 4 }))).toEqual([390, 106, 302, 16]);
  });

  test("for Life, an attribute under 1 counts as 1, and a negative one is then subtracted", () => {
    expect([1, 0, -2].map((strength) => total(lifeParts(scores({ strength }))))).toEqual([22, 22, 20]);
  });

  test("a score keeps what was bought apart from all else", () => {
    const bonuses = [{ name: "Brawny", target: "strength", value: 1, when: "" }];
    expect(labelled(scoreParts("strength", { value: 4, percent: 25, aged: 1, drained: 2 }, true, bonuses))).toEqual([
      ["bought", 4],
      ["Brawny", 1],
      ["divine", 3],
      ["percent", 2],
      ["aged", -1],
      ["drained", -2],
    ]);
  });

  test("names match whatever their case, spacing, accents or punctuation", () => {
    expect([" Hard-to  KILL ", "Mêlée (Weapons)", "格闘 2"].map(plainName)).toEqual([
      "hardtokill",
      "meleeweapons",
      "格闘2",
    ]);
  });
});

describe("budgets", () => {
  const spent = { attributes: 15, qualities: 25, drawbacks: 10, skills: 20, powers: 0 };
  const overs = ({ lines }) => lines.filter(({ over }) => over > 0).map(({ category, over }) => [category, over]);

  test("a level costs 1 up to 5, then 3, and a negative one refunds nothing", () => {
    expect([-2, 0, 5, 6, 7].map(levelCost)).toEqual([0, 0, 5, 8, 11]);
  });

  test("Rare items count as Qualities, unless they are loot", () => {
    const build = {
      attributes: [6, 2],
      skills: [7, 0, 1],
      qualities: [
        { cost: 2, level: 3, drawback: false },
        { cost: 3, level: 1, drawback: true },
      ],
      equipment: [
        { rare: 4, quantity: 1, loot: false },
        { rare: 3, quantity: 1, loot: true },
      ],
      powers: [5, 6],
    };
    expect(pointsSpent(build)).toEqual({ attributes: 10, qualities: 10, drawbacks: 3, skills: 12, powers: 11 });
  });

  test("Drawbacks buy Qualities, and are not counted as points spent", () => {
    const books = account(spent, BUDGETS.fireflyCrew, 0);
    expect([overs(books), books.total, books.experienceLeft]).toEqual([[], 60, 0]);
  });

  test("Drawbacks past the limit buy nothing, and experience pays for all else that is over", () => {
    const books = account({ ...spent, qualities: 28, drawbacks: 13, skills: 24 }, BUDGETS.fireflyCrew, 5);
    expect(overs(books)).toEqual([
      ["qualities", 3],
      ["drawbacks", 3],
      ["skills", 4],
    ]);
    expect(books.experienceLeft).toBe(-2);
  });
});

describe("quick scores", () => {
  test("an untrained average person has 10, 8 and 8", () => {
    expect(quickScores({ scores: scores(), skills: [] })).toEqual({ muscle: 10, combat: 8, brains: 8 });
  });

  test("only trained skills are averaged, and a half rounds up", () => {
    const npc = {
      scores: scores({ strength: 4, dexterity: 3, intelligence: 5 }),
      skills: skills({ guns: 4, brawling: 1, meleeWeapons: 0, science: 2, notice: 0, art: 6 }),
    };
    expect(quickScores(npc)).toEqual({ muscle: 14, combat: 12, brains: 11 });
  });
});

describe("vehicles", () => {
  const truck = { isShip: false, armour: 10, handling: -1, ship: { structure: 3, size: 4, manoeuvrability: 6 } };
  const ship = { ...truck, isShip: true };

  test("a truck has its armour, and is driven with its handling", () => {
    expect(vehicleArmour(truck)).toBe(10);
    expect(pilotingTask(truck)).toMatchObject({ skill: "driving", situation: [{ value: -1 }] });
  });

  test("a ship's Structure is its armour, it flies at Manoeuvrability - Size, and it holds 10 units a Size", () => {
    expect([vehicleArmour(ship), cargoCapacity(ship)]).toEqual([3, 40]);
    expect(pilotingTask(ship)).toMatchObject({ skill: "pilot", situation: [{ value: 2 }] });
  });
});

test("a Muscle score gives back the Strength that it comes from, and never less than 1", () => {
  expect([0, 10, 11, 18].map(strengthFor)).toEqual([1, 2, 2, 6]);
});
