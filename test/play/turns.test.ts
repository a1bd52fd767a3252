import { describe, expect, it } from "vitest";
import {
  HEAVY,
  HERO,
  act,
  call,
  hurt,
  life,
  notice,
  openTable,
  rounds,
  shoot,
  state,
  statuses,
  wield,
} from "./helpers.ts";

const bar = (client) => client.run(() => document.querySelector(".unisystem-bar"));
const termsOf = (card) => Object.fromEntries(card.rolls[0].labelledTerms.map(({ key, value }) => [key, value]));
const toggle = (client, name, status) => act(client, () => client.who(name).toggleStatusEffect(status));
const fire = (client, rest) => shoot(client, HERO, "Pistol", rest);
const atHero = (gm) => shoot(gm, "Thug 1", "smallPistol", { targets: [HERO] });
const combat = (gm, method) => act(gm, () => game.combat[method]());

async function select(client, ...names) {
  await act(client, () => client.select(...names));
  return bar(client);
}

/** Thug 1 goes first and the hero second, unless `rolled` is false. */
function begin(gm, { round = 1, rolled = true } = {}) {
  return act(gm, () => {
    const combatants = ["Thug 1", HERO].map((name, index) => {
      const { id, actorId, parent } = gm.token(name);
      return { tokenId: id, actorId, sceneId: parent.id, initiative: rolled ? 10 - index : null };
    });
    return Combat.create({ combatants, round, turn: round ? 0 : null });
  });
}

describe("conditions", () => {
  it("are labelled on the sheet and in the roll, can be unticked, and only Shaken ends with the scene", async () => {
    const { gm, player } = await openTable();
    for (const status of ["prone", "blind", "unisystem-shaken"]) await toggle(player, HERO, status);
    expect(player.text(await player.sheet(HERO))).toMatch(/Prone .4 ?Blinded .4 ?Shaken .2/);
    await wield(player, HERO, "Punch");
    await player.fill(player.dialog, /^Blinded/, false);
    await player.click(player.dialog, "Roll");
    expect(player.text(player.lastMessage)).toMatch(/Prone .4.*Shaken .2/);
    expect(player.text(player.lastMessage)).not.toContain("Blinded");
    const { sweep } = await gm.load("features/party/sweeps");
    await act(gm, () => sweep("endScene"));
    expect(statuses(gm, HERO)).toEqual(["blind", "prone"]);
  });

  it("the grappled lose the Dodge on a waiting card", async () => {
    const { gm, player } = await openTable();
    gm.dice(9);
    const card = await atHero(gm);
    expect(player.buttons(card)).toContain("Dodge");
    await toggle(gm, HERO, "unisystem-grappled");
    expect(player.buttons(card)).not.toContain("Dodge");
    expect(player.buttons(await select(player, HERO))).not.toContain("Dodge");
  });

  it.each([false, true])("Undo takes back only what its hit gave (prone before: %s)", async (before) => {
    const { gm } = await openTable();
    if (before) await toggle(gm, HERO, "prone");
    gm.run(() => Hooks.once("unisystem.preApplyDamage", (_, receipt) => void receipt.conditions.push("prone")));
    const card = await hurt(gm, HERO, 5);
    expect(statuses(gm, HERO)).toEqual(["prone"]);
    await gm.click(card, "Undo");
    expect(statuses(gm, HERO)).toEqual(before ? ["prone"] : []);
  });

  it("one that is taken off by hand stays off", async () => {
    const { gm } = await openTable();
    gm.run(() => Hooks.once("unisystem.preApplyDamage", (_, receipt) => void receipt.conditions.push("prone")));
    await hurt(gm, HERO, 5);
    await toggle(gm, HERO, "prone");
    await hurt(gm, HERO, 5);
    expect(statuses(gm, HERO)).toEqual([]);
  });
});

describe("turns", () => {
  it("further attacks cost 2 each once the combat has begun, with no GM, until the next round", async () => {
    const { gm, player, settle } = await openTable();
    await begin(gm, { round: 0 });
    const penalty = async (rest) => termsOf(await fire(player, rest)).furtherAttack ?? 0;
    expect([await penalty(), await penalty()]).toEqual([0, 0]);
    await combat(gm, "startCombat");
    const sheet = await player.sheet(HERO);
    gm.disconnect();
    await settle();
    expect([await penalty({ shots: 2 }), await penalty(), await penalty()]).toEqual([0, -2, -4]);
    expect(player.text(sheet)).toContain("attacks 3, defences 0");
    gm.connect();
    await settle();
    await combat(gm, "nextRound");
    expect(player.text(sheet)).toContain("attacks 0, defences 0");
    expect(await penalty()).toBe(0);
  });

  it("an attack that is not posted is not counted", async () => {
    const { gm, player, failWrites } = await openTable();
    await begin(gm);
    failWrites(({ documentName }) => documentName === "ChatMessage", 1);
    expect(await fire(player)).toBeNull();
    expect(termsOf(await fire(player)).furtherAttack).toBeUndefined();
  });

  it("aim is announced, takes the attack, and counts from the next turn", async () => {
    const { gm, player } = await openTable();
    await begin(gm);
    const controls = await select(player, HERO);
    await player.click(controls, "Aim");
    expect(gm.text(gm.lastMessage)).toContain(`${HERO} takes aim.`);
    await player.click(controls, "Aim");
    expect(state(player, HERO).made.attacks).toBe(0);
    await player.click(controls, "Aim");
    const early = await fire(player);
    expect([early.system.aim, termsOf(early).furtherAttack, state(gm, HERO).aiming]).toEqual([0, -2, false]);
    await player.click(controls, "Aim");
    expect(notice(player)).toContain("already attacked this round");

    await combat(gm, "nextRound");
    await player.click(controls, "Aim");
    await combat(gm, "nextRound");
    expect(player.text(controls)).toContain("Aiming +3 from next turn");
    await combat(gm, "nextTurn");
    expect(player.text(controls)).not.toContain("from next turn");
    const aimed = await fire(player);
    expect([aimed.system.aim, termsOf(aimed).furtherAttack]).toEqual([3, undefined]);
  });

  it("initiative is rolled once, from the sheet or the tracker", async () => {
    const { gm, player } = await openTable();
    await begin(gm, { round: 0, rolled: false });
    const totals = () => gm.game.combat.combatants.map(({ initiative }) => initiative);
    const sheet = await player.sheet(HERO);
    player.dice(2, 9);
    await player.click(sheet, "Initiative", { shift: true });
    const [, own] = totals();
    await player.click(sheet, "Initiative");
    expect(notice(player)).toContain("already rolled initiative");
    gm.dice(10);
    await act(gm, () => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
    expect(totals()).toEqual([expect.any(Number), own]);
    expect(own).not.toBeNull();
  });
});

describe("the token bar", () => {
  it("follows the selection, fires, reloads and rolls what is owed", async () => {
    const { gm, player } = await openTable();
    expect(await select(player, "Thug 1")).toBeNull();
    const controls = await select(player, HERO);
    const full = rounds(gm, HERO, "Pistol");
    await player.click(controls, /^Pistol/, { shift: true });
    expect(player.text(controls)).toContain(`${full - 1} / ${full}`);
    await player.click(controls, "Reload Pistol");
    expect(rounds(gm, HERO, "Pistol")).toBe(full);
    await gm.update(HERO, { "system.life.value": -15 });
    player.dice(10);
    await player.click(controls, "Survival test");
    await player.click(controls, "I Think I'm Ok");
    expect(life(gm, HERO)).toBe(10);
    expect(await select(player)).toBeNull();

    await select(gm, "Thug 2");
    await act(gm, () => gm.token("Thug 2").delete());
    expect(bar(gm)).toBeNull();
  });

  it("dodges the latest attack, and counts each defence", async () => {
    const { gm, player } = await openTable();
    await begin(gm);
    const controls = await select(player, HERO);
    expect(player.buttons(controls)).not.toContain("Dodge");
    expect(player.text(controls)).not.toContain("This round");
    gm.dice(10);
    const cards = [await atHero(gm), await atHero(gm)];
    for (const further of [undefined, -2]) {
      await player.click(controls, "Dodge");
      expect(player.lastMessage.system.card).toBe(cards.pop().id);
      expect(termsOf(player.lastMessage).furtherDefence).toBe(further);
    }
    expect(player.buttons(controls)).not.toContain("Dodge");
    expect(player.text(controls)).toContain("This round: attacks 0, defences 2");
  });

  it("fires a vehicle's weapon by its gunner", async () => {
    const { gm } = await openTable();
    await act(gm, async () => {
      const { uuid } = gm.who(HEAVY);
      const items = [{ name: "Turret", type: "weapon", system: { base: 20, rounds: { max: 5 } } }];
      const truck = await Actor.create({
        name: "Truck",
        type: "vehicle",
        items,
        system: { crew: [uuid], gunner: uuid },
      });
      await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Truck", actorId: truck.id, actorLink: true }]);
    });
    const controls = await select(gm, "Truck");
    await gm.click(controls, /^Turret/, { shift: true });
    expect(gm.lastMessage.system.actor).toBe(gm.who(HEAVY).uuid);
    expect(gm.text(controls)).toContain("4 / 5");
  });
});

it("damage floats with figures only for observers, and never over a hidden token", async () => {
  const { gm, player } = await openTable();
  const floats = [gm, player].map((client) => client.floated.length);
  await hurt(gm, "Thug 1", 7, { ignoreArmour: true });
  await gm.update("Thug 1", { "system.life.value": life(gm, "Thug 1") + 3 });
  await gm.update("Thug 1", { "system.life.bonus": 5 });
  await act(gm, () => gm.token("Thug 2").update({ hidden: true }));
  await hurt(gm, "Thug 2", 7);
  expect([gm, player].map((client, index) => client.floated.slice(floats[index]))).toEqual([
    [expect.stringMatching(/^[-−]7$/), "+3"],
    ["Hurt", "Healed"],
  ]);
});

it("Shift skips a macro's dialog, and spends nothing", async () => {
  const { player } = await openTable();
  const shift = (type, shiftKey) =>
    player.run(() => window.dispatchEvent(new window.KeyboardEvent(type, { shiftKey })));
  shift("keydown", true);
  const card = await call(player, "attack", {
    actor: player.who(HERO),
    weapon: "pistol",
    heroicFeat: true,
    dialog: true,
  });
  shift("keyup", false);
  expect([card.type, state(player, HERO).drama.value]).toEqual(["attack", 10]);
});

it.each([
  ["another scene", true, [13, 13, 13]],
  ["this scene", false, [13, 11, 9]],
])("with a combat left running on %s", async (_, leaves, totals) => {
  const { gm, player } = await openTable();
  await begin(gm);
  if (leaves) {
    const scene = gm.game.scenes.contents.find(({ id }) => id !== gm.token(HERO).parent.id);
    const token = { name: HERO, actorId: gm.who(HERO).id, actorLink: true };
    await act(gm, () => scene.createEmbeddedDocuments("Token", [token]));
    await act(player, () => player.game.scenes.get(scene.id).view());
  }
  player.dice(5);
  const shots = [await fire(player), await fire(player), await fire(player)];
  expect(shots.map(({ rolls }) => rolls[0].total)).toEqual(totals);
});
