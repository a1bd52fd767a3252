import { describe, expect, test } from "vitest";
import { readFormula } from "../../src/features/importing/reading/formula";
import { fixture, itemOf, mapLeaves, read, withItems, withSystem } from "./exported-actors.ts";

describe("a character", () => {
  const marta = read(fixture("flat"));
  const item = (name) => marta.items.find((each) => each.name === name);

  test("keeps its attributes, pools, budget and story", () => {
    expect(marta).toMatchObject({ name: "Synthetic Marta", type: "character", img: "", refilled: false });
    expect(marta.system).toMatchObject({
      attributes: { strength: { value: 3 }, dexterity: { value: 4 } },
      life: { value: 21, bonus: 0 },
      endurance: { value: null },
      essence: { value: 10 },
      budget: "survivor",
      age: 34,
      experience: 4,
    });
    expect(marta.biography).toContain("Kept bees.");
    expect(marta.details.map(({ value }) => value)).toEqual(["F", "1.7 m", "grey"]);
  });

  test.each(["nested", "both", "data-root"])("reads the same from the %s layout", (layout) => {
    expect(read(fixture(layout))).toEqual(marta);
  });

  test("reads the same with every number and flag typed as text", () => {
    expect(read(mapLeaves(fixture("flat"), (value) => ` ${value} `))).toEqual(marta);
    expect(read(mapLeaves(fixture("flat"), (value) => (value === 1.5 ? "1,5" : value)))).toEqual(marta);
  });

  test("has its skills matched, with their types", () => {
    const skills = marta.items.filter(({ type }) => type === "skill");
    expect(skills.map(({ ours, system }) => [ours?.system.key, system.type, system.level])).toEqual([
      ["guns", "rifle", 2],
      ["guns", "Handgun", 4],
      ["firstAid", "", 1],
      [undefined, "", 3],
    ]);
    const twice = withItems(["Gun-Fu", "skill", { level: 5 }], ["Guns", "skill", {}]);
    expect(twice.items.map(({ system }) => system.key)).toEqual(["guns", "guns-1"]);
  });

  test("keeps its weapons, armour, gear and powers", () => {
    expect(item("Revolver").system).toMatchObject({
      dice: { count: 1, faces: 6, multiplier: 4, add: 0 },
      damageType: "bullet",
      skill: "guns",
      rounds: { value: 4, max: 6 },
      range: { short: 10, medium: 20, long: 60 },
      weight: 1.5,
    });
    expect(item("Fire Axe").system).toMatchObject({
      scale: "strength",
      twoHanded: true,
      ranged: false,
      skill: "meleeWeapons",
    });
    expect(item("Biker Jacket")).toMatchObject({ type: "armour", system: { worn: true, dice: { faces: 4, add: 1 } } });
    expect(item("Torch")).toMatchObject({ type: "gear", system: { quantity: 2 } });
    expect(item("Second Sight")).toMatchObject({ type: "power", system: { level: 2 } });
    expect(item("Cruel")).toMatchObject({
      ours: { system: { key: "cruel" } },
      system: { drawback: true, level: 2, cost: 1 },
    });
  });

  test("reports just what has no home", () => {
    expect(marta.leftovers).toEqual([
      { item: "Revolver", field: "cost", value: "200" },
      { item: "Revolver", field: "range", value: "3/10/20/60/120" },
    ]);
  });
});

describe("Qualities", () => {
  const lifeFrom = ({ system }) =>
    system.modifiers
      .filter(({ target }) => target === "life")
      .reduce((sum, { value, perLevel }) => sum + value * (perLevel ? system.level : 1), 0);

  test.each([
    ["Hard to Kill", 3, 9, 3, 9],
    ["HardToKill (4)", 4, 0, 4, 12],
    ["hard to kill", 0, 6, 2, 6],
    ["Hard to Kill", 3, 12, 3, 12],
    ["Big Boned", 2, 5, 1, 5],
  ])("%s at cost %i with a Life bonus of %i is level %i and gives %i", (name, cost, hp, level, life) => {
    const draft = itemOf(name, "quality", { cost, resource_bonus: { hp } });
    expect([draft.system.level, lifeFrom(draft)]).toEqual([level, life]);
  });

  test("a roll bonus in either of its places becomes a condition", () => {
    expect(itemOf("Keen", "quality", { bonus: 2 }).system.modifiers).toMatchObject([
      { target: "rolls", value: 2, when: "sometimes" },
    ]);
    expect(itemOf("Dim", "drawback", { resource_bonus: { bonus: 1 } }).system.modifiers).toMatchObject([{ value: -1 }]);
  });

  test("one without levels keeps its cost, an aspect is a Quality, and there is one vow", () => {
    expect(itemOf("Nerves of Steel", "quality", { cost: 6 }).system).toMatchObject({ level: 1, cost: 6 });
    expect(itemOf("Claws", "aspect", { power: 4 }).system).toMatchObject({ cost: 4, category: "supernatural" });
    const vows = withItems(["Pacifism (Total)", "drawback", {}], ["Pacifism (No Killing)", "drawback", {}]);
    expect(vows.items.map(({ system }) => [system.vow, system.cost])).toEqual([
      ["total", 6],
      ["", 3],
    ]);
  });

  test("a bonus on other gear goes to the pool", () => {
    expect(withItems(["Amulet", "item", { resource_bonus: { essence: 5 } }]).system.essence.bonus).toBe(5);
  });
});

describe("pools", () => {
  const zero = { value: 0 };

  test("are full on an actor that was never played, and its guns too", () => {
    const items = [{ name: "Gun", type: "weapon", system: { capacity: { value: 0, max: 6 } } }];
    const fresh = withSystem({ hp: zero, endurance_points: zero, essence: zero }, { items });
    expect(fresh).toMatchObject({ refilled: true, system: { life: { value: null }, essence: { value: null } } });
    expect(fresh.items[0].system).toMatchObject({ damageType: "bullet", rounds: { value: null } });
  });

  test("stay at 0, or below, on one that was", () => {
    expect(withSystem({ hp: zero }).system.life.value).toBe(0);
    expect(withSystem({ hp: { value: "−7" } }).system.life.value).toBe(-7);
  });

  test("that a Cinematic game never uses are full", () => {
    const slayer = withSystem(
      { essence: zero, drama: { value: 14 } },
      { _stats: { systemId: "unisystemcinematicbymmfo" } },
    );
    expect(slayer.system).toMatchObject({ life: { value: 21 }, essence: { value: null }, drama: { value: 14 } });
  });
});

test("a budget is read from the one game whose character type was changed", () => {
  const game = {
    buffycharacterType: "1",
    buffycharacterTypes: ["A", "Hero"],
    buffycharacterTypeValues: { Hero: { skillPoints: { max: 20 } } },
  };
  expect(withSystem({ ...game, characterType: 0 }).system).toMatchObject({
    budget: "custom",
    customBudget: { skills: 20 },
  });
  expect(withSystem(game).leftovers.map(({ field }) => field)).toEqual(["characterType", "buffycharacterType"]);
});

test("vehicles, creatures and cells come across", () => {
  const van = read({ ...fixture("vehicle"), items: [{ name: "Driving", type: "skill" }] });
  expect(van).toMatchObject({
    type: "vehicle",
    items: [],
    system: { armour: 4, handling: 3, speed: 90, life: { max: 60 } },
  });
  expect(van.details).toEqual([{ key: "weight", value: "2500" }]);
  expect(van.leftovers).toEqual([{ item: "Driving", field: "item", value: "Driving" }]);
  expect(read({ type: "vehicle", system: { damage_capacity: 9, armor_value: "1d8*2" } }).system.armour).toBe(8);
  expect(withSystem({}, { type: "creature", img: "art/z.png", token: { img: "art/t.webp" } })).toMatchObject({
    type: "npc",
    img: "art/z.png",
    tokenImg: "art/t.webp",
  });
  expect(read({ type: "cell", system: { leader: { name: "Ash" } } }).leftovers).toEqual([
    { item: "", field: "leader.name", value: "Ash" },
  ]);
});

test("the forks' own item types and damage types are read", () => {
  expect(itemOf("Frag", "grenade", { damage: "1d6*10", damage_type: 8, radius: 3 }).system).toMatchObject({
    area: true,
    radius: 3,
    skill: "sports",
  });
  expect(itemOf("Vest", "armor", { armor_value: 8 })).toMatchObject({
    type: "armour",
    system: { value: 8, worn: false },
  });
  const rifle = {
    damage: 20,
    damage_type: "armorPiercing",
    range: "5/50/150",
    allowedFireModes: { semi: false, automatic: true },
  };
  expect(itemOf("Rifle", "weapon", rifle).system).toMatchObject({
    base: 20,
    damageType: "armourPiercing",
    single: false,
    auto: true,
    range: { long: 150 },
  });
});

test("an item of a type that we lack becomes gear, and says so", () => {
  const { items, leftovers } = withItems(
    ["Bandage", "consumable", { healing: 3 }],
    ["Guns", "ＳＫＩＬＬ.", { level: "２" }],
  );
  expect(items).toMatchObject([{ type: "skill", system: { level: 2 } }, { type: "gear" }]);
  expect(leftovers.map(({ value }) => value)).toEqual(["3", "consumable"]);
});

test("the books' own notation and other spellings are read", () => {
  const { items, leftovers } = withItems(
    ["Bow", "skill", { level: 2 }],
    ["Guns (Rifle)", "skill", { level: 5 }],
    ["Guns (Handgun)", "skill", { level: 1 }],
    ["Hunting Bow", "weapon", { damage: "D4(2) x Strength" }],
    [".45 Handgun", "weapon", { damage: "D8(4) x 4(16)" }],
    ["Vest", "item", { armor_value: "(D6 x 2) + 9(15)" }],
    ["Rope", "item", { armor_value: "none" }],
    ["Hard to Kill III", "quality", {}],
    ["Hard to Kill x2", "quality", {}],
    ["Acute Senses (Hearing)", "quality", {}],
    ["Honorable", "drawback", {}],
  );
  expect(items.slice(3)).toMatchObject([
    { system: { scale: "strength", dice: { faces: 4 }, skill: items[0].system.key } },
    { system: { dice: { faces: 8, multiplier: 4 }, skill: "guns", skillType: "Handgun" } },
    { type: "armour", system: { dice: { multiplier: 2, add: 9 } } },
    { type: "gear" },
    { ours: { system: { key: "hardToKill" } }, system: { level: 3 } },
    { ours: { system: { key: "hardToKill" } }, system: { level: 2 } },
    { ours: { system: { key: "acuteSense" } } },
    { ours: { system: { key: "honourable" } } },
  ]);
  expect(leftovers.map(({ value }) => value)).toEqual(["none"]);
});

test.each([
  ["2D10 x 3", { count: 2, faces: 10, multiplier: 3, add: 0 }],
  ["D8(4) × 5", { count: 1, faces: 8, multiplier: 5, add: 0 }],
  ["4*1d6", { count: 1, faces: 6, multiplier: 4, add: 0 }],
  ["(1d8*2)+17", { count: 1, faces: 8, multiplier: 2, add: 17 }],
  ["(1d6+1)*2", { count: 1, faces: 6, multiplier: 2, add: 2 }],
  ["999d6", undefined],
  ["-4", undefined],
])("the formula %s", (text, dice) => {
  expect(readFormula(text)).toEqual(dice && { figure: 0, dice });
});

describe("what is easily misread", () => {
  test.each([
    ["Assault Rifle", "Assault Rifle"],
    ["M16 (assault-rifle)", "Assault Rifle"],
    ["Hunting Rifle", "Rifles"],
  ])("%s takes the skill that shares most of its name", (weapon, skillType) => {
    const skills = ["Guns", "Guns (Rifles)", "Guns (Assault Rifle)"].map((name) => [name, "skill", { level: 2 }]);
    expect(withItems(...skills, [weapon, "weapon", {}]).items.at(-1).system).toMatchObject({
      skill: "guns",
      skillType,
    });
  });

  test("a stored maximum is reported unless it is ours", () => {
    const reported = (max) =>
      withSystem({ hp: { value: 20, max } }).leftovers.filter(({ field }) => field === "hp.max");
    expect(reported(60)).toEqual([{ item: "", field: "hp.max", value: "60" }]);
    expect(reported(30)).toEqual([]);
  });

  test("modules' flags may be of any depth", () => {
    const flags = Array.from({ length: 40 }).reduce((inner) => ({ inner }), 1);
    expect(withSystem({}, { flags, prototypeToken: { flags } })).toEqual(withSystem({}, { prototypeToken: {} }));
  });

  test("worn armour with no quantity still protects", () => {
    expect(itemOf("Vest", "item", { armor_value: 5, equipped: true, qty: 0 }).system.quantity).toBe(1);
  });
});
