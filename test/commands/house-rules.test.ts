import { expect, test } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

async function open(gm, settle) {
  const { askHouseRules } = await gm.load("features/house-rules/house-rules-dialog");
  void askHouseRules();
  await settle();
}

const stored = (gm, key) => gm.run(() => gm.game.settings.get("unisystem", key));

test("a bad figure is refused by name, and nothing is saved", async () => {
  const { gm, settle } = await openTable();
  await open(gm, settle);
  await gm.fill(gm.dialog, "Attribute, × new level", "7");
  await gm.fill(gm.dialog, "New skill", "1.5");
  await gm.click(gm.dialog, "Save");
  expect(gm.text(gm.dialog)).toContain("“New skill” must be a whole number from 1 to 100.");
  expect(stored(gm, "attributeRate")).toBe(5);
});

test("a called shot and a price follow the house rules, and a card keeps its figure after Reset", async () => {
  const { gm, settle } = await openTable();
  await gm.set("ruleset", "classic");
  await open(gm, settle);
  await gm.fill(gm.dialog, "Head", "-7");
  await gm.fill(gm.dialog, "Drama Point", "9");
  await gm.click(gm.dialog, "Save");
  const { raisesOf } = await gm.load("features/experience/prices");
  const price = () => raisesOf(gm.who(HERO)).find(({ kind }) => kind === "drama").points;
  expect(price()).toBe(9);
  const card = await gm.api.attack({
    actor: gm.who(HERO),
    weapon: "Pistol",
    targets: [gm.who("Thug 1")],
    location: "head",
  });
  await settle();
  await open(gm, settle);
  await gm.click(gm.dialog, "Reset");
  await gm.click(gm.dialog, "Reset");
  expect([price(), stored(gm, "penalties").head, stored(gm, "ruleset")]).toEqual([2, -4, "classic"]);
  const { settings, targets } = gm.message(card).system;
  expect(settings.penalties.head).toBe(-7);
  expect(targets[0].terms.find(({ key }) => key === "calledShot").value).toBe(-7);
});

test("a new character gets the GM's own skill, and not one that was unticked", async () => {
  const { gm, settle } = await openTable();
  await gm.run(() => Item.implementation.create({ name: "Juggling", type: "skill" }));
  const skills = async () =>
    (await gm.run(() => Actor.implementation.create({ name: "New", type: "character" }))).items.map(({ name }) => name);
  const [dropped, ...kept] = await skills();
  expect(kept).not.toContain("Juggling");
  await open(gm, settle);
  await gm.fill(gm.dialog, "Juggling (yours)", true);
  await gm.fill(gm.dialog, dropped, false);
  await gm.click(gm.dialog, "Save");
  expect(await skills()).toEqual([...kept, "Juggling"]);
});

test("a card that has no figures of its own reads with the defaults", async () => {
  const { gm, settle } = await openTable();
  const card = await gm.api.attack({ actor: gm.who(HERO), weapon: "Pistol", targets: [gm.who("Thug 1")] });
  await gm.set("penalties", { ...stored(gm, "penalties"), cover: -9 });
  const { _id, ...old } = gm.run(() => gm.message(card).toObject());
  delete old.system.settings.penalties;
  const copy = await gm.run(() => ChatMessage.implementation.create(old));
  await settle();
  expect(copy.system.settings.penalties).toMatchObject({ cover: -2, heavyCover: -4, head: -4 });
});

test("cover follows the house rules, and a card keeps its figure", async () => {
  const { gm, settle } = await openTable();
  await open(gm, settle);
  await gm.fill(gm.dialog, "Heavy cover", "-6");
  await gm.click(gm.dialog, "Save");
  const card = await gm.api.attack({
    actor: gm.who(HERO),
    weapon: "Pistol",
    targets: [gm.who("Thug 1")],
    cover: "heavy",
  });
  await gm.set("penalties", { ...stored(gm, "penalties"), heavyCover: -1 });
  expect(gm.message(card).system.targets[0].terms.find(({ key }) => key === "heavyCover").value).toBe(-6);
  expect(gm.card(card).textContent).toMatch(/Heavy cover [−-]6/);
});

test("a target that is added later gets the cover that was chosen, at the table's figure", async () => {
  const { gm, settle } = await openTable();
  await gm.set("measure", false);
  await gm.set("penalties", { ...stored(gm, "penalties"), cover: -3 });
  const card = await gm.api.attack({ actor: gm.who(HERO), weapon: "Pistol", cover: "cover" });
  await settle();
  gm.target("Thug 1");
  await gm.click(card, "Targets");
  expect(gm.message(card).system.targets[0].terms).toMatchObject([{ key: "cover", value: -3 }]);
});

test("a second attack in a round takes the table's figure", async () => {
  const { gm, settle } = await openTable();
  await gm.set("penalties", { ...stored(gm, "penalties"), furtherAttack: -5 });
  const { id: tokenId, actorId, parent } = gm.token(HERO);
  const combatants = [{ tokenId, actorId, sceneId: parent.id, initiative: 9 }];
  await gm.run(async () => (await Combat.create({ active: true, combatants })).startCombat());
  const further = async () => {
    const card = await gm.api.attack({ actor: gm.who(HERO), weapon: "Pistol" });
    await settle();
    return card.rolls[0].labelledTerms.find(({ key }) => key === "furtherAttack")?.value;
  };
  expect([await further(), await further()]).toEqual([undefined, -5]);
});
