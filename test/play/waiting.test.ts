// What stands open, or is still rolling, while the world moves on.
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { HEAVY, HERO, act, life, openTable, problem, shoot, statuses, texts, wield } from "./helpers.ts";

let table, gm, player;
beforeEach(async () => ({ gm, player } = table = await openTable()));

const value = (client, name) => client.dialog.querySelector(`[name="${name}"]`).value;
const targeted = (client) => client.lastMessage.system.targets.map(({ name, shots }) => [name, shots]);
const aim = (client, ...names) => act(client, () => client.target(...names));

describe("an open dialog", () => {
  test("follows the target, the magazine and Luck, and keeps what was typed", async () => {
    await aim(player, "Thug 1");
    await wield(player, HERO, "Pistol");
    await player.fill(player.dialog, "Difficulty", "Other…");
    await player.fill(player.dialog, "Modifier", "2");
    const modifier = player.dialog.querySelector("[name=modifier]");
    await aim(player, "Thug 2");
    await act(gm, () => gm.who(HERO).items.getName("Pistol").update({ "system.rounds.value": 3 }));
    await gm.update(HERO, { "system.luck.spent": 4 });
    expect(player.text(player.dialog)).toMatch(/Thug 2.*Luck \(1 .*Modifier \+2.* of 3/);
    expect([modifier.isConnected, modifier.value]).toEqual([true, "2"]);
    player.target("Thug 3");
    await player.click(player.dialog, "Roll");
    expect(targeted(player)).toEqual([["Thug 3", 1]]);
  });

  test("keeps each target's shots with that target", async () => {
    await aim(player, "Thug 1", "Thug 2");
    await wield(player, HERO, "Pistol");
    await player.fill(player.dialog, "Shots at Thug 2", "2");
    await aim(player, "Thug 2", "Thug 3");
    await player.click(player.dialog, "Roll");
    expect(Object.fromEntries(targeted(player))).toEqual({ "Thug 2": 2, "Thug 3": 1 });
  });

  test("keeps a macro's own targets", async () => {
    const targets = [player.who("Thug 1")];
    void player.api.attack({ actor: player.who(HERO), weapon: "Pistol", targets, dialog: true });
    await aim(player, "Thug 2");
    await player.click(player.dialog, "Roll");
    expect(targeted(player)).toEqual([["Thug 1", 1]]);
  });

  test("says that its weapon or its actor is gone", async () => {
    await wield(player, HERO, "Pistol");
    await act(gm, () => gm.who(HERO).items.getName("Pistol").delete());
    expect(problem(player)).toBe("That item no longer exists.");
    await act(gm, () => gm.who(HERO).delete());
    expect(problem(player)).toBe("That actor is no longer in the world.");
  });

  test("remembers the fire mode and nothing else", async () => {
    await wield(gm, HEAVY, "Assault Rifle");
    await gm.fill(gm.dialog, "Difficulty", "-3");
    await gm.fill(gm.dialog, /bursts$/, "2");
    await gm.fill(gm.dialog, /^Auto/, true);
    await gm.click(gm.dialog, "Roll");
    await wield(gm, HEAVY, "Assault Rifle");
    expect([value(gm, "difficulty"), value(gm, "shots")]).toEqual(["0", "1"]);
    expect(gm.dialog.querySelector("[name=auto]").checked).toBe(true);
  });
});

describe("with Dice So Nice", () => {
  let thrown;
  const land = async () => {
    for (const resolve of thrown.splice(0)) resolve();
    await table.wait(1000);
  };
  const fire = async () => {
    player.dice(9);
    const card = player.api.attack({ actor: player.who(HERO), weapon: "Pistol", targets: [player.who("Thug 1")] });
    await table.wait(1000);
    return card;
  };
  beforeEach(() => {
    thrown = [];
    gm.game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => thrown.push(resolve)) };
  });
  afterEach(async () => {
    await table.settle();
    gm.game.dice3d = undefined;
  });

  test("the hit waits for the attack's die, and the fall for the wound test's", async () => {
    await gm.set("autoApply", true);
    await gm.update("Thug 1", { "system.life.value": 10 });
    gm.dice(1);
    const card = await fire();
    expect(life(gm, "Thug 1")).toBe(10);
    await land();
    expect(life(gm, "Thug 1")).toBeLessThan(0);
    expect(texts(gm.card(card), ".tested").join()).toMatch(/^[^,]*Rolling…$/);
    expect(statuses(gm, "Thug 1")).toEqual(["unisystem-badlyWounded", "unisystem-owesTest"]);
    await land();
    await land();
    expect(gm.text(card)).not.toContain("Rolling…");
    expect(statuses(gm, "Thug 1")).toContain("dead");
  });

  test("a die that never lands is waited for only so long", async () => {
    await gm.set("autoApply", true);
    const before = life(gm, "Thug 1");
    await fire();
    await table.wait(8000);
    expect(life(gm, "Thug 1")).toBeLessThan(before);
  });

  test("a defence shows once its die has landed", async () => {
    player.dice(9);
    const card = await shoot(player, HERO, "Pistol", { targets: ["Thug 1"] });
    gm.press(card, "Dodge");
    await table.wait(1000);
    expect(gm.text(card, { row: "Thug 1" })).toBe("Thug 1 3 yd Short range Rolling…");
    await land();
    expect(gm.text(card, { row: "Thug 1" })).toMatch(/Dodge \d+/);
  });

  test("so does the answer to a request", async () => {
    const link = await act(gm, () => ChatMessage.create({ content: "[[/test per notice]]" }));
    await act(gm, () => gm.card(link).querySelector("a").click());
    const card = gm.lastMessage;
    await player.click(card, "Roll");
    player.press(player.dialog, "Roll");
    await table.wait(1000);
    expect(gm.text(card)).toMatch(/Rolling…$/);
    await land();
    expect(gm.text(card)).toContain("of 1");
  });
});
