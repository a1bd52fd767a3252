import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { specialCost } from "../../src/rules/core/budget";
import { scoreFor } from "../../src/rules/core/quick-scores";
import { skillFor } from "../../src/rules/core/skills";
import { careTask } from "../../src/rules/state/care";
import { act, call, lastCard, openTable, shoot, state, texts, wield } from "./helpers.ts";

const skill = (name, key, level, more) => ({ name, type: "skill", system: { key, level, ...more } });
const create = (gm, data) => act(gm, () => Actor.create({ name: "Ada", type: "character", ...data }));
const labels = (gm, actor) => gm.run(() => actor.itemsOf("skill").map(({ label }) => label));

async function classic(items, system = {}) {
  const { gm } = await openTable();
  await gm.set("ruleset", "classic");
  return { gm, ada: await create(gm, { items, system }) };
}

const GUNS = [
  skill("Guns", "guns", 1),
  skill("Guns", "guns", 2, { type: "Handgun", speciality: "Revolvers" }),
  skill("Guns", "guns", 4, { type: "Rifle" }),
];

it.each([
  ["firefly", "character", "fireflyCrew", 10, 19, "Pilot"],
  ["firefly", "npc", "fireflyCrew", 0, 19, "Pilot"],
  ["cinematic", "character", "hero", 10, 18, "Wild Card"],
  ["cinematic", "npc", "sidekick", 0, 18, "Wild Card"],
  ["classic", "character", "survivor", 0, 20, "Hand Weapon"],
  ["classic", "npc", "norm", 0, 20, "Dodge"],
])("under %s a new %s has the %s budget and %i Drama", async (rules, type, budget, value, count, held) => {
  const { gm } = await openTable();
  await gm.set("ruleset", rules);
  const actor = await create(gm, { type });
  expect(actor.system).toMatchObject({ budget, drama: { value } });
  expect(labels(gm, actor)).toHaveLength(count);
  expect(labels(gm, actor)).toContain(held);
});

it("a budget and Drama that were asked for win", async () => {
  const { ada } = await classic([], { budget: "inspired", drama: { value: 3 } });
  expect(ada.system).toMatchObject({ budget: "inspired", drama: { value: 3 } });
});

it("one type of a skill never stands in for another that was asked for", () => {
  const held = [{ key: "languages", type: "German", level: 3 }];
  expect(skillFor(held, "languages:french")).toBeUndefined();
  expect(skillFor(held, "languages:german")).toBe(held[0]);
  expect(skillFor(held, "languages")).toBe(held[0]);
  expect(scoreFor({ attributes: ["strength"], skill: "guns:rifle" })).toBe("combat");
  const medic = [0, 4].map((level) => ({ key: "doctor", type: `${level}`, level }));
  expect(careTask("treatment", [...medic, { key: "firstAid", level: 2 }]).skill).toBe("doctor");
});

it("a weapon rolls its own type, or else the best, and a speciality is a checkbox", async () => {
  const { gm } = await classic(GUNS);
  for (const gun of ["Pistol", "Shotgun", "Rifle"]) await gm.give("Ada", `guns:${gun}`);
  gm.dice(5);
  for (const [gun, total] of [
    ["Pistol", "9"],
    ["Shotgun", "11"],
  ]) {
    await shoot(gm, "Ada", gun);
    expect(texts(lastCard(gm), ".total")[0]).toBe(total);
  }
  await wield(gm, "Ada", "Rifle");
  expect(gm.text(gm.dialog)).not.toContain("Revolvers");
  await gm.click(gm.dialog, "Cancel");
  await wield(gm, "Ada", "Pistol");
  await gm.fill(gm.dialog, /Revolvers/, true);
  await gm.click(gm.dialog, /^(Roll|Attack|Fire)/);
  expect(texts(lastCard(gm), ".total")[0]).toBe("11");
  expect(gm.text(lastCard(gm))).toContain("Speciality");
});

it("the sheet and macros roll the very type that they name, and Classic's names", async () => {
  const { gm, ada } = await classic([...GUNS, skill("Medicine", "doctor", 3, { attribute: "intelligence" })]);
  gm.dice(5);
  for (const [name, total] of [
    ["Guns (Handgun)", "9"],
    ["Guns (Shotgun)", "8"],
    ["guns", "11"],
    ["Medicine", "10"],
    ["doctor", "10"],
  ]) {
    await call(gm, "rollTest", { actor: ada, skill: name });
    expect(texts(lastCard(gm), ".total"), name).toEqual([total]);
  }
  await gm.click(await gm.sheet("Ada"), /^Guns 1/, { shift: true });
  expect(texts(lastCard(gm), ".total")).toEqual(["8"]);
});

it("under Classic whoever has Dodge dodges with it, and parries with Hand Weapon", async () => {
  const { gm, ada } = await classic([
    skill("Dodge", "dodge", 1),
    skill("Hand Weapon", "meleeWeapons", 4, { type: "Axe" }),
  ]);
  const rolled = (defence) =>
    gm.load("rules/combat/defence").defenceTask(
      defence,
      gm.run(() => ada.system.roller),
      false,
    ).skill;
  expect([rolled("dodge"), rolled("parry")]).toEqual(["dodge", "meleeWeapons"]);
  await gm.set("ruleset", "cinematic");
  expect(rolled("dodge")).toBe("meleeWeapons");
});

it("Special skills and specialities are priced under Classic alone", async () => {
  expect([0, 1, 5, 6, 7].map(specialCost)).toEqual([0, 2, 10, 15, 20]);
  const items = [...GUNS, skill("Medicine", "doctor", 6, { special: true })];
  const { gm, ada } = await classic(items, { budget: "custom", customBudget: { skills: 22 } });
  const experience = gm.load("features/experience/index");
  const spent = () => experience.accountOf(ada).lines.find(({ category }) => category === "skills").spent;
  const step = (name) => experience.raisesOf(ada).find((each) => name.test(each.name));
  expect([spent(), step(/Medicine/).points]).toEqual([23, 28]);

  await gm.update("Ada", { "system.experience": 10, "system.history": [{ id: "a", kind: "award", points: 10 }] });
  const { subject } = step(/Revolvers/);
  await act(gm, () => experience.buyLevel(ada, subject, 1));
  expect([spent(), experience.accountOf(ada).balance.left, step(/Revolvers/)]).toEqual([22, 8, undefined]);
  await act(gm, () => experience.undoPurchase(ada, state(gm, "Ada").history.at(-1).id));
  expect([spent(), experience.accountOf(ada).balance.left]).toEqual([23, 10]);

  await gm.set("ruleset", "firefly");
  expect([spent(), step(/Medicine/).points]).toEqual([15, 14]);
});

it("the picker offers the rule set's own skills, and each type once", async () => {
  const { gm, ada } = await classic([]);
  const pick = () => act(gm, () => void gm.load("features/building/picker").pickItems(ada, "skill"));
  await pick();
  expect(gm.text(gm.dialog)).toContain("Lock Picking");
  expect(gm.text(gm.dialog)).not.toContain("Wild Card");
  for (const type of ["Rifle", "Handgun", "rifle"]) {
    await gm.fill(gm.dialog, /Search/, `guns (${type})`);
    await gm.click(gm.dialog, /^Guns \(/);
  }
  expect(labels(gm, ada).filter((label) => label.startsWith("Guns"))).toEqual([
    "Guns",
    "Guns (Rifle)",
    "Guns (Handgun)",
  ]);
  await gm.click(gm.dialog, "Done");
  await gm.set("ruleset", "firefly");
  await pick();
  expect(gm.text(gm.dialog)).toContain("Wild Card");
  expect(gm.text(gm.dialog)).not.toContain("Lock Picking");
});

it("the guns of a 0.1.0 world get their dice, unless altered, and no approval mark", async () => {
  const { world } = JSON.parse(readFileSync(new URL("../fixtures/world-0.1.0.json", import.meta.url), "utf8"));
  const settings = [...world.settings, { _id: "unisystem.format", value: '"0.2.0"' }];
  const { gm } = await openTable({ world: { ...world, settings }, chat: false });
  const guns = () =>
    gm
      .load("platform/world")
      .everyActor()
      .flatMap((actor) => gm.run(() => actor.itemsOf("weapon")))
      .filter(({ system }) => system.key === "pistol");
  const [altered] = guns();
  await act(gm, () => altered.update({ "system.base": 17 }));
  await gm.set("format", "0.1.0");
  await act(gm, () => gm.load("documents/upgrade").upgradeWorld());
  expect(
    new Set(
      guns().map(
        ({ system: { base, dice, skillType } }) =>
          `${base} ${dice.count}d${dice.faces}x${dice.multiplier} ${skillType}`,
      ),
    ),
  ).toEqual(new Set(["16 1d8x4 Handgun", "17 0d6x1 Handgun"]));
  expect(guns().filter((gun) => gm.load("documents/approval").awaitsApproval(gun))).toEqual([]);
});

it("a link's name, treatment and repair find the Classic skill that does the job", async () => {
  const { gm, ada } = await classic([
    skill("Medicine", "doctor", 3),
    skill("Mechanic", "mechanics", 2),
    skill("Piloting", "pilot", 4, { type: "Helicopter" }),
  ]);
  const { skills } = ada.system;
  const named = (text) => skillFor(skills, gm.load("ui/lookup").findSkill(text, []).key)?.name;
  expect(["Piloting", "pilot", "piloting (helicopter)", "Piloting (Boat)"].map(named)).toEqual([
    ...Array(3).fill("Piloting (Helicopter)"),
    undefined,
  ]);
  expect(["treatment", "repair"].map((kind) => skillFor(skills, careTask(kind, skills).skill).name)).toEqual([
    "Medicine",
    "Mechanic",
  ]);
});
