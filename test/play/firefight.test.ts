import { describe, expect, it } from "vitest";
import {
  HEAVY,
  HERO,
  act,
  closeWindows,
  hurt,
  lastCard,
  life,
  log,
  openTable,
  party,
  problem,
  rollMode,
  rounds,
  shoot,
  state,
  statuses,
  tab,
  texts,
  wield,
} from "./helpers.ts";

it("aim counts for the first of several shots, which are split as the shooter chooses", async () => {
  const { gm } = await openTable();
  await gm.click(await gm.sheet(HERO), "Aim");
  expect(statuses(gm, HERO)).toEqual(["unisystem-aiming"]);
  gm.target("Thug 1", "Thug 2");
  await wield(gm, HERO, "Pistol");
  await gm.fill(gm.dialog, "Shots at Thug 2", 2);
  gm.dice(7);
  await gm.click(gm.dialog, "Roll");
  expect(texts(lastCard(gm), ".shots b")).toEqual(["18", "14", "13"]);
  await gm.click(gm.lastMessage, "Apply to all");
  expect([life(gm, "Thug 1"), life(gm, "Thug 2")]).toEqual([26 - 36, 26 - 28 - 28]);
  expect(statuses(gm, HERO)).toEqual([]);
  expect(rounds(gm, HERO, "Pistol")).toBe(9);
});

it("plasma hits everyone on one charge, stun cannot kill, and End Scene clears it", async () => {
  const { gm } = await openTable();
  await gm.set("autoTests", false);
  await gm.give(HERO, "guns:Plasma Gun", "guns:Stun Gun");
  gm.dice(5);
  const plasma = await shoot(gm, HERO, "plasmaGun", { targets: ["Thug 1", HEAVY] });
  expect(texts(gm.card(plasma), "[data-layer=through] b")).toEqual(["40", "28"]);
  expect(rounds(gm, HERO, "Plasma Gun")).toBe(17);

  const stun = await shoot(gm, HERO, "stunGun", { targets: ["Thug 2"] });
  await gm.click(stun, "Apply");
  expect(texts(gm.card(stun), "[data-command=woundTest]")).toEqual(["Consciousness test"]);
  expect(life(gm, "Thug 2")).toBe(26);
  expect(statuses(gm, "Thug 2")).toEqual(["unisystem-badlyWounded", "unisystem-owesTest"]);
  await gm.click(await party(gm), "End Scene");
  expect(state(gm, "Thug 2").stun).toBe(0);
  expect(statuses(gm, "Thug 2")).toEqual([]);

  await gm.update("Thug 2", { "system.stun": 15 });
  await gm.click(stun, "Undo");
  expect(state(gm, "Thug 2")).toMatchObject({ receipts: [], stun: 15 });
});

describe.each([13, 14])("on V%i", (generation) => {
  it("a player dodges the GM's shot in one click, and wins the tie", async () => {
    const { gm, player } = await openTable({ generation });
    gm.dice(7);
    const card = await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO] });
    expect(texts(player.card(card), ".terms")[0]).toBe("d10 7 Bonus +4");
    expect(player.buttons(card)).not.toContain("Parry");
    player.dice(7);
    await player.click(card, "Dodge");
    for (const client of [gm, player]) {
      expect(texts(client.card(card), ".chip")).toEqual(["Dodge 11", "Defended"]);
      expect(client.buttons(card)).not.toContain("Apply");
    }
  });

  it("failed wound tests set their statuses, and Undo takes them back", async () => {
    const { gm, player } = await openTable({ generation });
    gm.dice(10);
    const card = await shoot(gm, HERO, "pistol", { targets: ["Thug 1"] });
    gm.dice(5, 4);
    await gm.click(card, "Apply");
    expect(texts(gm.card(card), ".tested")).toEqual(["Survival 9: lives", "Consciousness 8: blacks out"]);
    expect(statuses(gm, "Thug 1")).toEqual(["unconscious", "unisystem-badlyWounded"]);
    expect(texts(log(player), ".chat-message")).toHaveLength(1);
    expect(texts(log(player), ".test-card")).toEqual([]);
    await gm.click(card, "Undo");
    for (const client of [gm, player]) expect(statuses(client, "Thug 1")).toEqual([]);
  });

  it("a blind or private roll shows nothing to those who may not see it", async () => {
    const { gm, player } = await openTable({ generation });
    await rollMode(player, "blind");
    const blind = await shoot(player, HERO, "pistol", { targets: ["Thug 1"] });
    expect(gm.text(blind)).toContain("Thug 1");
    expect(player.text(blind)).toContain("???");
    for (const mode of ["gm", "self"]) {
      await rollMode(gm, mode);
      await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO] });
    }
    expect(texts(log(player), ".chat-message")).toHaveLength(1);
    expect(texts(log(player), ".unisystem")).toEqual([]);
  });

  it("an Active Effect counts, and is not saved back by the form", async () => {
    const { gm } = await openTable({ generation });
    const key = "system.attributes.strength.value";
    const shapes = {
      13: { changes: [{ key, mode: 2, value: "2" }] },
      14: { system: { changes: [{ key, type: "add", value: 2 }] } },
    };
    await act(gm, () =>
      gm.who(HERO).createEmbeddedDocuments("ActiveEffect", [{ name: "Brawn", ...shapes[generation] }]),
    );
    await gm.fill(await tab(gm, HERO, "Edit"), "Drama", 7);
    expect(state(gm, HERO)).toMatchObject({ drama: { value: 7 }, scores: { strength: 4 }, life: { value: 43 } });
  });
});

it("a secret defence tells the attacker nothing", async () => {
  const { gm, player } = await openTable();
  const card = await shoot(player, HERO, "knife", { targets: ["Thug 1"], modifier: 5, range: "short" });
  await rollMode(gm, "gm");
  await gm.click(card, "Parry");
  expect(texts(player.card(card), ".target")).toEqual(["Thug 1 3 yd The defence was rolled in secret."]);
});

it.each(["self", "blind"])("a %s dodge leaves the GM able to apply, and the owner able to undo", async (mode) => {
  const { gm, player } = await openTable();
  gm.dice(7);
  player.dice(1);
  const card = await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO] });
  await rollMode(player, mode);
  await player.click(card, "Dodge");
  expect(gm.text(card)).toContain("Dodge 5");
  await gm.click(card, "Apply");
  expect(life(player, HERO)).toBe(35 - 16);
  await player.click(card, "Undo");
  expect(life(gm, HERO)).toBe(35);
});

it("a dialog whose card, target or actor is deleted says so, and spends nothing", async () => {
  const { gm } = await openTable();
  const card = await shoot(gm, HERO, "knife");
  await gm.click(card, "Luck");
  await act(gm, () => card.delete());
  await gm.click(gm.dialog, "Spend");
  expect(problem(gm)).toContain("card has been deleted");
  expect(state(gm, HERO).luck.value).toBe(5);
  await gm.click(gm.dialog, "Cancel");

  gm.target("Thug 1");
  for (const [shooter, gun, deleted] of [
    [HERO, "Pistol", "Thug 1"],
    ["Thug 2", "Small Pistol", "Thug 2"],
  ]) {
    await wield(gm, shooter, gun);
    await act(gm, () => gm.token(deleted).delete());
    await gm.click(gm.dialog, "Roll");
    expect(problem(gm)).toContain("no longer in the world");
    await closeWindows(gm);
  }
  expect(rounds(gm, HERO, "Pistol")).toBe(12);
});

it("wounds enter a roll by themselves, and a Heroic Feat after a failed test lifts its status", async () => {
  const { gm, player } = await openTable();
  const card = await hurt(gm, HERO, 50, { ignoreArmour: true });
  player.dice(1);
  await player.click(card, "Survival test");
  expect(statuses(gm, HERO)).toContain("dead");
  await player.click(card, /Survival test: Heroic Feat/);
  expect(statuses(gm, HERO)).toEqual(["unisystem-badlyWounded", "unisystem-owesTest"]);

  const sheet = await player.sheet(HERO);
  expect(texts(sheet, ".states .chip")).toEqual(["Badly wounded −4"]);
  for (const where of [card, sheet]) expect(player.buttons(where)).toContain("Consciousness test");
  await player.click(sheet, "I Think I'm Ok");
  expect(life(player, HERO)).toBe(10);
  for (const where of [card, sheet]) expect(player.buttons(where)).not.toContain("Consciousness test");
  await wield(player, HERO, "Pistol", { shift: true });
  expect(player.text(player.lastMessage)).toContain("Wounds −2");
});

it("the card says when a test cannot fail, and deep wounds change that", async () => {
  const { gm } = await openTable();
  await gm.set("autoTests", false);
  await gm.update("Thug", { "system.attributes.willpower.value": 6 });
  expect(gm.text(await hurt(gm, "Thug 1", 100))).toContain("Survival cannot fail: lives");
  await gm.set("deepWounds", true);
  expect(texts(gm.card(await hurt(gm, "Thug 2", 100)), ".due")).toEqual(["Survival test"]);
});

it("targets are added and moved after the roll, and the GM overrides the damage", async () => {
  const { gm } = await openTable();
  gm.dice(5);
  const card = await shoot(gm, HERO, "pistol");
  gm.target("Thug 1");
  await gm.click(card, "Targets");
  await gm.click(card, "Override the damage to Thug 1");
  await gm.fill(gm.dialog, "Damage", 7);
  await gm.click(gm.dialog, "Save");
  await gm.click(card, "Apply");
  expect(life(gm, "Thug 1")).toBe(19);

  gm.target("Thug 1", "Thug 2");
  await gm.click(card, "Targets");
  await gm.click(gm.dialog, "Save");
  expect(problem(gm)).toContain("Undo the hit on Thug 1");
  await gm.click(card, "Undo");
  expect(life(gm, "Thug 1")).toBe(26);
  await gm.click(gm.dialog, "Save");
  expect(texts(gm.card(card), ".target .label")).toEqual(["Thug 2"]);
});

it("no card, dialog or sheet gives away the armour or Life of an unobserved actor", async () => {
  const { gm, player } = await openTable();
  player.target(HEAVY);
  await wield(player, HERO, "Pistol");
  expect(player.text(player.dialog)).toContain("Mean damage, before protection");
  player.dice(10);
  await player.click(player.dialog, "Roll");
  const card = gm.lastMessage;
  expect(texts(gm.card(card), ".legend li")).toEqual(["8 Worn armour", "4 Natural armour", "24 to Life"]);
  await gm.click(card, "Apply");
  expect(texts(player.card(card), ".target")).toEqual([
    `${HEAVY} Hit 1 yd Short range 36 damage, before any protection Applied`,
  ]);

  await gm.permit(HEAVY, player, "LIMITED");
  const limited = await player.sheet(HEAVY);
  expect(texts(limited, ".masthead")).toEqual([HEAVY]);
  expect(texts(limited, ".vitals, .attributes, .sheet-body input")).toEqual([]);
});

it("a linked token in disguise goes by its token's name", async () => {
  const { gm, player } = await openTable();
  await act(gm, () => gm.token(HEAVY).update({ name: "A stranger" }));
  await shoot(gm, HEAVY, "shotgun");
  player.target("A stranger");
  await wield(player, HERO, "Pistol", { shift: true });
  expect(player.text(player.lastMessage)).toContain("A stranger");
  expect(player.text(log(player))).not.toContain(HEAVY);
});

it("the dialog rolls two attributes or one doubled, against a demanded grade", async () => {
  const { gm } = await openTable();
  await gm.click(await gm.sheet(HERO), /^Dex/);
  await gm.fill(gm.dialog, "Plus", "Itself (doubled)");
  await gm.fill(gm.dialog, "Difficulty", "Needs Very Good (like −6)");
  expect(texts(gm.dialog, "[data-odds=success]")).toEqual(["40%"]);
  gm.dice(6);
  await gm.click(gm.dialog, "Roll");
  expect(gm.text(gm.lastMessage)).toContain("Dexterity × 2");
  expect(texts(lastCard(gm), ".result, .need")).toEqual(["14 Failure", "Good, but Very Good was demanded"]);
});
