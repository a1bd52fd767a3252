// Foundry's own tracker, keys, effects and windows, as they meet the system.
import { describe, expect, onTestFinished, test } from "vitest";
import { HERO, act, notice, openTable, state, statuses } from "./helpers.ts";

const THUGS = ["Thug 1", "Thug 2", "Thug 3"];

function fight(gm) {
  const combatants = THUGS.map((name, place) => {
    const { id, actorId, parent } = gm.token(name);
    return { tokenId: id, actorId, sceneId: parent.id, initiative: 90 - place };
  });
  return act(gm, () => Combat.implementation.create({ combatants }));
}

const kill = (gm, name) => act(gm, () => gm.who(name).toggleStatusEffect("dead"));
const acting = (gm) => gm.run(() => game.combat.combatant.name);

describe("the tracker", () => {
  test("Begin and Next turn pass over the dead, until the GM switches that off for good", async () => {
    const { gm } = await openTable();
    await fight(gm);
    for (const name of ["Thug 1", "Thug 3"]) await kill(gm, name);
    for (const label of ["Begin", "Next turn"]) {
      await gm.click(gm.tracker, label);
      expect(acting(gm)).toBe("Thug 2");
    }
    await act(gm, () => game.settings.set("core", "combatTrackerConfig", { skipDefeated: false }));
    await gm.reload();
    await gm.click(gm.tracker, "Next turn");
    expect(acting(gm)).toBe("Thug 3");
  });

  test("the skull neither kills nor revives, and its mark ends with the fight", async () => {
    const { gm } = await openTable();
    await fight(gm);
    await kill(gm, "Thug 2");
    for (const name of ["Thug 1", "Thug 2"]) await gm.click(gm.tracker, `Mark ${name} defeated`);
    expect(THUGS.map((name) => statuses(gm, name))).toEqual([["unisystem-defeated"], ["dead"], []]);
    await gm.click(gm.tracker, "Begin");
    expect(acting(gm)).toBe("Thug 3");
    await gm.click(gm.tracker, "End combat");
    expect(statuses(gm, "Thug 1")).toEqual([]);
  });

  test("the GM can reroll initiative, but a double click rolls once and a player cannot", async () => {
    const { gm, player } = await openTable();
    await gm.permit("Thug 1", player, "OWNER");
    const combat = await fight(gm);
    const thug = combat.combatants.getName("Thug 1");
    await act(player, () => game.combat.rollInitiative([thug.id]));
    expect(thug.initiative).toBe(90);
    gm.dice(5);
    await gm.click(gm.tracker, "Reroll the initiative of Thug 1");
    const rolled = thug.initiative;
    expect(rolled).toBeLessThan(20);
    await act(gm, () => thug.update({ initiative: null }));
    gm.dice(5, 9);
    await act(gm, () => Promise.all([combat.rollInitiative([thug.id]), combat.rollInitiative([thug.id])]));
    expect(thug.initiative).toBe(rolled);
    expect(notice(gm)).toContain("Thug 1");
  });

  test("a deleted token's combatant leaves, and until then is neither shown nor standing", async () => {
    const { gm, player } = await openTable();
    const combat = await fight(gm);
    await kill(gm, "Thug 1");
    await act(gm, () => gm.token("Thug 1").update({ hidden: true }));
    let meanwhile;
    player.run(() =>
      Hooks.once("deleteToken", () => {
        const [{ visible, isDefeated }] = game.combat.turns;
        meanwhile = { visible, isDefeated };
      }),
    );
    await act(gm, () => gm.token("Thug 1").delete());
    expect(meanwhile).toEqual({ visible: false, isDefeated: true });
    expect(combat.combatants.size).toBe(2);
  });
});

describe.each([13, 14])("Active Effects on V%i", (generation) => {
  const STRONGER = { name: "Might", changes: [{ key: "system.attributes.strength.value", mode: 2, value: "2" }] };
  const strength = (client) => state(client, HERO).scores.strength;

  test.each([
    ["armour", { worn: false }],
    ["armour", { quantity: 0 }],
    ["weapon", { carry: "stowed" }],
    ["weapon", { quantity: 0 }],
    ["gear", { quantity: 0 }],
  ])("one on %s costs no points, and stops at %o", async (type, system) => {
    const { gm, player } = await openTable({ generation });
    const account = () => gm.load("features/experience/account").accountOf(gm.who(HERO));
    const [usual, before] = [strength(player), account()];
    const [item] = await act(gm, () =>
      gm.who(HERO).createEmbeddedDocuments("Item", [{ name: "Relic", type, effects: [STRONGER] }]),
    );
    expect([strength(player), account()]).toEqual([usual + 2, before]);
    await act(gm, () => item.update({ system }));
    expect(strength(player)).toBe(usual);
    expect(gm.load("sheets/effects").effectViews(item)[0].name).toBe("Might (not acting)");
  });

  test.each([
    [{ seconds: 10 }, () => game.time.advance(5)],
    [{ rounds: 2 }, () => game.combat.nextRound()],
  ])("one that lasts %o ends on time", async (duration, pass) => {
    const { gm, player } = await openTable({ generation });
    await fight(gm);
    await act(gm, () => game.combat.startCombat());
    const usual = strength(player);
    await act(gm, () => gm.who(HERO).createEmbeddedDocuments("ActiveEffect", [{ ...STRONGER, duration }]));
    for (const gain of [2, 0]) {
      await act(gm, pass);
      expect(strength(player)).toBe(usual + gain);
    }
  });
});

test("Foundry takes no Tab, arrow or Delete from anything that a sheet lets the keyboard reach", async () => {
  const { player } = await openTable();
  const stops = [...(await player.sheet(HERO)).querySelectorAll(".window-content :is([tabindex], summary)")];
  expect(stops.length).toBeGreaterThan(1);
  const isTaken = (stop, key) =>
    player.run(() => !stop.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })));
  expect(["Tab", "ArrowDown", "Delete"].filter((key) => stops.some((stop) => isTaken(stop, key)))).toEqual([]);
});

test("the token bar moves aside with the hotbar, and back", async () => {
  const { player, settle } = await openTable();
  player.select(HERO);
  await settle();
  const [bar, hotbar] = player.run(() => [".unisystem-bar", "#hotbar"].map((each) => document.querySelector(each)));
  for (const offset of ["-120px", ""]) {
    await act(player, () => {
      hotbar.classList.toggle("offset", offset !== "");
      hotbar.style.setProperty("--offset", "-120px");
    });
    expect(bar.style.getPropertyValue("--offset")).toBe(offset);
  }
});

test("a detached sheet's dialog opens beside it, and any other in the main page", async () => {
  const { player } = await openTable();
  const sheet = await player.sheet(HERO);
  await act(player, () => player.who(HERO).sheet.detachWindow());
  const opensBesideSheet = async (focused) => {
    // jsdom has no windows to give the focus to.
    sheet.ownerDocument.hasFocus = () => focused;
    await act(player, () => void player.load("ui/dialog").confirm("Title", "Lead"));
    const dialog = player.run(() => [...foundry.applications.instances.values()].at(-1));
    const beside = dialog.element.ownerDocument === sheet.ownerDocument;
    await act(player, () => dialog.close());
    return beside;
  };
  expect([await opensBesideSheet(true), await opensBesideSheet(false)]).toEqual([true, false]);
});

describe("Dice So Nice never says that dice have landed if it threw none", () => {
  test.each([
    ["a roll with no dice", "7", false, false],
    ["a roll hidden from this user", "1d10", true, false],
    ["dice in plain view", "1d10", false, true],
  ])("%s", async (_, formula, hidden, waits) => {
    const { gm, player, wait, settle } = await openTable();
    player.game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
    onTestFinished(() => void (player.game.dice3d = undefined));
    const whisper = hidden ? [gm.game.user.id] : [];
    const posted = gm.run(async () => ChatMessage.create({ whisper, rolls: [await new Roll(formula).evaluate()] }));
    await wait(100);
    expect(player.load("platform/dice-shown").isRolling(await posted)).toBe(waits);
    await settle();
  });
});

describe("the self-test leaves nothing behind", () => {
  const census = ({ game }) => [game.actors, game.scenes, game.messages, game.combats].map(({ size }) => size);

  test("with automatic apply on", async () => {
    const { gm } = await openTable({ generation: 13 });
    await gm.set("autoApply", true);
    const before = census(gm);
    const { CHECKS } = gm.load("features/self-test/checks");
    for (const check of ["unlinked", "tracker", "effects"]) await act(gm, () => CHECKS[check]());
    await act(gm, () => gm.load("features/self-test/scratch").clearScratch());
    expect(census(gm)).toEqual(before);
  });

  test("after a reload", async () => {
    const { gm } = await openTable();
    const before = census(gm);
    await act(gm, () => gm.load("features/self-test/checks").CHECKS.unlinked());
    await gm.reload();
    expect(census(gm)).toEqual(before);
  });
});
