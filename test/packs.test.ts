import { describe, expect, test } from "vitest";
import { ATTRIBUTES } from "../src/rules/core/attributes";
import { POWER_USES } from "../src/rules/core/blow";
import { BUDGETS, account, pointsSpent } from "../src/rules/core/budget";
import { fixedValue } from "../src/rules/core/dice";
import { STARTING_DRAMA } from "../src/rules/core/drama";
import { canBeConditional } from "../src/rules/core/modifiers";
import { CLASSIC_SKILLS, plainName, skillKey } from "../src/rules/core/skills";
import { takeRank } from "../src/rules/divine/ranks";
import { ageing } from "../src/rules/house/ageing";
import { WAYS } from "../src/rules/magic/powers";
import { readPack } from "../tools/packs/sources.ts";
import { loadModels } from "../tools/template/models.ts";

const models = await loadModels();

/** A document flattened to its name, type and fields, with the schema's defaults filled in. */
function complete(documentName, { name, type, system, items = [] }) {
  const fields = new models[documentName][type](structuredClone(system)).toObject();
  return { name, ...fields, type, items: items.map((item) => complete("Item", item)) };
}

const itemsIn = (pack) => readPack(pack).map((item) => complete("Item", item));
const actorsIn = (pack) => readPack(pack).map((actor) => complete("Actor", actor));
const owned = (actor, ...types) => actor.items.filter(({ type }) => types.includes(type));
const keysOf = (items) => items.map(({ key }) => key);

function accountOf(actor) {
  const spent = pointsSpent({
    attributes: ATTRIBUTES.map((key) => actor.attributes[key].value),
    skills: owned(actor, "skill").flatMap(({ level, special }) => (special ? [] : level)),
    specialSkills: owned(actor, "skill").flatMap(({ level, special }) => (special ? level : [])),
    specialities: owned(actor, "skill").filter(({ speciality }) => speciality).length,
    qualities: owned(actor, "quality"),
    equipment: owned(actor, "weapon", "armour"),
    powers: owned(actor, "power").map(({ points }) => points),
  });
  return account(spent, BUDGETS[actor.budget], 0);
}

const skills = itemsIn("skills");
const crew = actorsIn("crew");
const survivors = actorsIn("survivors");
const adversaries = actorsIn("adversaries");
const deities = actorsIn("deities").filter(({ type }) => type === "character");

describe("equipment", () => {
  test("each of the 17 guns has a pistol's range bands, a rifle's, or twice a rifle's", () => {
    const guns = itemsIn("guns");
    const reaching = (bands) => keysOf(guns.filter(({ range }) => Object.values(range).join("/") === bands));
    expect(guns).toHaveLength(17);
    expect(reaching("5/20/50")).toEqual([
      "pistol",
      "smallPistol",
      "plasticPistol",
      "heavyPistol",
      "shotgun",
      "sawedOffShotgun",
      "handLaser",
      "stunGun",
    ]);
    expect(reaching("20/100/300")).toHaveLength(8);
    expect(reaching("40/200/600")).toEqual(["sniperRifle"]);
  });

  test.each([...itemsIn("guns"), ...itemsIn("ship-weapons")])("$name has dice worth its base", ({ base, dice }) => {
    expect([dice.count, fixedValue(dice)]).toEqual([1, base]);
  });

  test("the five armours have their values and rarities", () => {
    expect(itemsIn("armour").map(({ name, value, rare }) => [name, value, rare])).toEqual([
      ["Leather/Jacket", 2, 0],
      ["Spacesuit", 5, 0],
      ["Chain", 8, 0],
      ["Light Armour", 10, 2],
      ["Medium Armour", 15, 4],
    ]);
  });

  test.each(itemsIn("hand-weapons"))("$name follows Strength, and its die agrees with its base", (weapon) => {
    expect(weapon).toMatchObject({ ranged: false, scale: "strength", bonus: 1, base: fixedValue(weapon.dice) });
  });
});

describe("skills, Qualities and powers", () => {
  const qualities = itemsIn("qualities");

  test("19 skills are starting skills", () => {
    expect(skills.filter(({ starting }) => starting)).toHaveLength(19);
  });

  test("Classic's compendium holds its list, under our keys, with four Special skills", () => {
    const classic = itemsIn("classic-skills");
    expect(classic.map(({ name, key }) => [plainName(name), key])).toEqual(
      CLASSIC_SKILLS.map((name) => [plainName(name), skillKey(name)]),
    );
    expect(keysOf(classic.filter(({ special }) => special))).toEqual([
      "acrobatics",
      "martialArts",
      "doctor",
      "occultism",
    ]);
  });

  test("the three vows are Drawbacks worth 6, 3 and 3", () => {
    expect(qualities.filter(({ vow }) => vow)).toMatchObject([
      { vow: "total", cost: 6, drawback: true },
      { vow: "selfDefence", cost: 3, drawback: true },
      { vow: "noKilling", cost: 3, drawback: true },
    ]);
  });

  test("every modifier can take effect", () => {
    const modifiers = qualities.flatMap((quality) => quality.modifiers);
    expect(modifiers.filter(({ target, when }) => when && !canBeConditional(target))).toEqual([]);
    expect(modifiers.filter(({ target, skill }) => target === "skill" && !keysOf(skills).includes(skill))).toEqual([]);
  });

  test("there is a power of each kind and of each way", () => {
    const powers = itemsIn("powers");
    expect(new Set(powers.map(({ kind }) => kind))).toEqual(new Set(POWER_USES));
    expect(new Set(powers.map(({ way }) => way || "skill"))).toEqual(new Set(WAYS));
  });

  test("Essence Channeling costs 2 a level to 5, then 5", () => {
    const channeling = qualities.find(({ key }) => key === "essenceChanneling");
    const spent = (level) =>
      pointsSpent({ attributes: [], skills: [], equipment: [], powers: [], qualities: [{ ...channeling, level }] });
    expect([1, 5, 6, 7].map((level) => spent(level).qualities)).toEqual([2, 10, 15, 20]);
  });

  test("ranks run from 1 to 5", () => {
    expect(itemsIn("ranks").map(({ level }) => level)).toEqual([1, 2, 3, 4, 5]);
  });
});

test("the gear, blade and power that give an effect name one in the compendium", () => {
  const givers = ["gear", "hand-weapons", "powers"].flatMap(itemsIn).filter(({ gives }) => gives);
  expect(keysOf(givers)).toEqual(expect.arrayContaining(["stim", "bottle", "poisonedBlade", "bless", "binding"]));
  expect(keysOf(itemsIn("effects"))).toEqual(expect.arrayContaining(givers.map(({ gives }) => gives)));
});

describe("creatures", () => {
  test("only a zombie's bite infects", () => {
    const infecting = actorsIn("creatures").flatMap(({ name, items }) =>
      items.filter(({ gives }) => gives === "infected").map(({ key }) => `${name} ${key}`),
    );
    expect(infecting).toEqual(["Shambler bite", "Sprinter bite", "Crawler bite", "Bloater bite"]);
  });

  test("each of the twelve has a natural weapon whose die agrees with its base", () => {
    const creatures = actorsIn("creatures");
    expect(creatures).toHaveLength(12);
    expect(creatures.filter((creature) => !owned(creature, "weapon").some(({ natural }) => natural))).toEqual([]);
    for (const weapon of itemsIn("natural-weapons")) expect(weapon.base).toBe(fixedValue(weapon.dice));
  });
});

describe("ready-made people", () => {
  test("there are five crew, ten adversaries and two deities", () => {
    expect([crew.length, adversaries.length, deities.length]).toEqual([5, 10, 2]);
  });

  test.each(crew)("$name spends the Firefly budget exactly", (member) => {
    expect(member.budget).toBe("fireflyCrew");
    for (const { category, spent, allowed, over } of accountOf(member).lines) {
      expect(category === "drawbacks" ? over : spent - allowed, category).toBe(0);
    }
  });

  test("there are four survivors, four hunters, a witch, a Seer and a priest", () => {
    expect(survivors.map(({ budget }) => budget).join()).toBe(
      "survivor,survivor,survivor,survivor,hero,hero,sidekick,sidekick,hero,inspired,inspired",
    );
    const ways = (actor) => [...new Set(owned(actor, "power").map(({ way }) => way))];
    expect(survivors.flatMap(ways)).toEqual(["spell", "seer", "miracle"]);
  });

  test.each(survivors.filter(({ drama }) => drama.value > 0))("$name has a stake and a manoeuvre", (hunter) => {
    expect(keysOf(hunter.items)).toContain("stake");
    expect(hunter.items.filter(({ manoeuvre }) => manoeuvre)).not.toEqual([]);
  });

  test.each(survivors)("$name spends the $budget budget exactly, and has its Drama", (member) => {
    expect(member.drama.value).toBe(BUDGETS[member.budget].drama ?? 0);
    for (const { category, spent, allowed, over } of accountOf(member).lines) {
      expect(category === "drawbacks" ? over : spent - allowed, category).toBe(0);
    }
  });

  test.each([...crew, ...survivors])("$name has lost just the levels that age calls for", (member) => {
    const resistance = member.items.find(({ key }) => key === "resistanceAge")?.level ?? 0;
    const taken = ATTRIBUTES.reduce((levels, key) => levels + member.attributes[key].aged, 0);
    expect(ageing(member.age, resistance, taken).due).toBe(taken);
  });

  test("nobody has a Quality above its highest level", () => {
    const qualities = [...crew, ...survivors, ...adversaries, ...deities].flatMap((actor) => owned(actor, "quality"));
    expect(qualities.filter(({ level, maxLevel }) => maxLevel > 0 && level > maxLevel)).toEqual([]);
  });

  test.each(deities)("$name has the Drama of their rank, and keeps within budget", (deity) => {
    const [rank] = owned(deity, "rank");
    const { drama, highestRank } = takeRank({ drama: STARTING_DRAMA, highestRank: 0 }, rank.level, { useDrama: true });
    expect(deity).toMatchObject({ divine: true, highestRank, drama: { value: drama } });
    expect(accountOf(deity).lines.filter(({ over }) => over > 0)).toEqual([]);
  });
});
