import { describe, expect, it } from "vitest";
import { HEAVY, HERO, act, life, notice, openTable, rollMode, rounds, shoot, statuses, texts } from "./helpers.ts";

const harm = (client, card, key) => client.card(card).querySelector(`[data-hit=${key}]`);
const place = (client, name) => client.token(name)._source.x;
const move = (gm, name, x, y) => act(gm, () => gm.token(name).move({ x, y, action: "displace" }));
const wallsOf = (gm) => gm.token(HEAVY).parent.walls.contents.slice(-2);

/** Strength 90 beside Constitution 15, with walls 20 and 40 yards behind. */
async function yard(width = 30_000) {
  const table = await openTable();
  const { gm } = table;
  const scene = gm.token(HEAVY).parent;
  await act(gm, () => scene.update({ width, height: 3000 }));
  await act(gm, () =>
    scene.createEmbeddedDocuments(
      "Wall",
      [2250, 4250].map((x) => ({ c: [x, 1500, x, 3000] })),
    ),
  );
  await move(gm, HEAVY, 100, 2000);
  await move(gm, "Thug 1", 200, 2000);
  await gm.update(HEAVY, { "system.attributes.strength.value": 90 });
  await gm.update("Thug", { "system.attributes.constitution.value": 15 });
  gm.dice(10);
  return { ...table, punch: () => shoot(gm, HEAVY, "punch", { targets: ["Thug 1"] }) };
}

describe("knockback", () => {
  it("counts the walls in a volley's short row, before Apply and after", async () => {
    const { gm } = await yard();
    const ids = gm
      .who(HEAVY)
      .items.filter(({ type }) => type === "weapon")
      .map(({ id }) => id);
    await act(gm, () => gm.who(HEAVY).deleteEmbeddedDocuments("Item", ids));
    await act(gm, () => gm.select(HEAVY));
    await act(gm, () => gm.target("Thug 1"));
    const card = await act(gm, () => gm.load("features/volley/volley").attackWithSelected());
    const brief = () => gm.card(card).querySelector(".brief");
    const [before, shown] = [life(gm, "Thug 1"), brief().querySelector(".chip.hit").textContent];
    await gm.click(brief(), "Apply");
    expect(gm.who("Thug 1").system.receipts.filter(({ type }) => type === "hit")).toHaveLength(2);
    const taken = `Hit ${before - life(gm, "Thug 1")}`;
    expect([shown, brief().querySelector(".chip.hit").textContent]).toEqual([taken, taken]);
  });

  it("finds two walls, lands at 104 on one Apply, and goes back on one Undo", async () => {
    const { gm, player, punch } = await yard();
    const card = await punch();
    expect(texts(gm.card(card), ".flight li")).toEqual([
      "Brick wall, 2 in at 20 yd takes 71 and breaks; 107 yd to fly.",
      "Brick wall, 2 in at 40 yd takes 71 and breaks; 64 yd to fly.",
    ]);
    expect(player.text(card)).not.toMatch(/Knocked|wall/);
    await gm.click(card, "Apply");
    expect([life(gm, "Thug 1"), place(player, "Thug 1")]).toEqual([78 - 185 - 142, 200 + 104 * 100]);
    expect(statuses(gm, "Thug 1")).toContain("prone");
    await gm.click(harm(gm, card, "blow"), "Undo");
    expect([life(gm, "Thug 1"), place(player, "Thug 1"), statuses(gm, "Thug 1")]).toEqual([78, 200, []]);
  });

  it("leaves the token moved, prone and with its icons, whichever write of Apply a reload follows", async () => {
    for (let writes = 1, wasCut = true; wasCut; writes++) {
      const { gm, player, punch } = await yard();
      await gm.set("autoTests", false);
      const card = await punch();
      gm.closeAfter(writes);
      await gm.click(card, "Apply");
      wasCut = gm.closed;
      if (wasCut) await gm.reload();
      else gm.closeAfter(Infinity);
      expect(wasCut || writes > 2).toBe(true);
      expect([life(player, "Thug 1"), place(player, "Thug 1"), statuses(player, "Thug 1")], `write ${writes}`).toEqual([
        78 - 185 - 142,
        200 + 104 * 100,
        ["prone", "unisystem-badlyWounded"],
      ]);
    }
  });

  it("remembers a material on its wall, and changes nothing else there", async () => {
    const { gm, punch } = await yard();
    const before = wallsOf(gm).map((wall) => wall.toObject());
    await gm.click(await punch(), "In the way…");
    await gm.fill(gm.dialog, "Wall on the map", "steel", { nth: 1 });
    await gm.fill(gm.dialog, "Inches thick", 5, { nth: 1 });
    await gm.fill(gm.dialog, "This scene's walls", "wood");
    await gm.click(gm.dialog, "Throw");
    const material = { preset: "steel", inches: 5, armour: 55, capacity: 500 };
    expect(wallsOf(gm).map((wall) => wall.toObject())).toEqual([
      before[0],
      { ...before[1], flags: { unisystem: { material } } },
    ]);
    const card = await punch();
    expect(texts(gm.card(card), ".flight li")).toEqual([
      "Wooden wall, 2 in at 20 yd takes 47 and breaks; 115 yd to fly.",
      "Steel, 5 in at 40 yd takes 403 and holds, with 152 of 500 left.",
    ]);
    await gm.click(card, "Apply");
    expect(place(gm, "Thug 1")).toBe(4150);
  });

  it("takes a door for a door, a secret one for a wall, and ends at the scene's edge", async () => {
    const { gm, punch } = await yard(6000);
    for (const [index, wall] of wallsOf(gm).entries()) await act(gm, () => wall.update({ door: index + 1 }));
    const card = await punch();
    await act(gm, () => wallsOf(gm)[0].delete());
    expect(gm.text(card)).toMatch(/Door or desk at 20 .*Brick wall, 2 in at 40 .*Stops at the scene's edge, 57 yd/);
    await gm.click(card, "Apply");
    expect(place(gm, "Thug 1")).toBe(5900);
  });

  it("moves the token on when a spend lengthens an applied flight", async () => {
    const { gm, punch } = await yard(90_000);
    const card = await punch();
    await gm.click(card, "Apply");
    await gm.click(card, /^Heroic Feat/);
    await gm.click(card, "Update");
    const yards = Number(/Lands (\d+)/.exec(gm.text(card))[1]);
    expect(yards).toBeGreaterThan(104);
    expect(place(gm, "Thug 1")).toBe(200 + yards * 100);
    await gm.click(harm(gm, card, "flight"), "Undo");
    expect([life(gm, "Thug 1") < 78, place(gm, "Thug 1")]).toEqual([true, 200]);
  });

  it("throws a token with no canvas at all", async () => {
    const { gm, punch } = await yard();
    await act(gm, () => sessionStorage.setItem("viewedScene", ""));
    expect(gm.run(() => canvas.ready)).toBe(false);
    await gm.click(await punch(), "Apply");
    expect(place(gm, "Thug 1")).toBe(200 + 104 * 100);
  });

  it("leaves alone a token that has moved, and says so", async () => {
    const { gm, punch } = await yard();
    const card = await punch();
    await move(gm, "Thug 1", 700, 2500);
    await gm.click(card, "Apply");
    expect([life(gm, "Thug 1"), place(gm, "Thug 1")]).toEqual([78 - 185 - 142, 700]);
    expect(notice(gm)).toContain("has since been moved or deleted");
    await gm.click(harm(gm, card, "blow"), "Undo");
    expect([life(gm, "Thug 1"), place(gm, "Thug 1")]).toEqual([78, 700]);
  });

  it("still applies once a linked token is deleted", async () => {
    const { gm } = await yard();
    await move(gm, HERO, 100, 2100);
    const card = await shoot(gm, HEAVY, "punch", { targets: [HERO] });
    await act(gm, () => gm.token(HERO).delete());
    await gm.click(card, "Apply");
    expect(statuses(gm, HERO)).toContain("prone");
    expect(notice(gm)).toContain("has since been moved or deleted");
  });

  it.each([
    ["two tokens on one spot", (gm) => move(gm, "Thug 1", 100, 2000)],
    ["measuring switched off", (gm) => gm.set("measure", false)],
  ])("is left to the GM with %s", async (_name, arrange) => {
    const { gm, punch } = await yard();
    await arrange(gm);
    const card = await punch();
    expect(gm.buttons(card)).toContain("In the way…");
    expect(gm.text(card)).not.toContain("Lands");
  });
});

describe("Attack with selected", () => {
  const THUGS = ["Thug 1", "Thug 2", "Thug 3"];
  const brief = (client, card, index) => client.card(card).querySelector(`[data-attack="${index}"] .brief`);
  const tally = (client, card) => client.card(card).querySelector(".tally");

  async function volley(gm, selected = THUGS, targets = [HERO, HEAVY]) {
    await act(gm, () => gm.select(...selected));
    await gm.target(...targets);
    gm.dice(9);
    await gm.click(
      gm.run(() => document.querySelector(".unisystem-bar")),
      "Attack with selected",
    );
    return gm.lastMessage;
  }

  it("posts one message, whose rows are dodged, applied, updated and undone one by one", async () => {
    const { gm, player } = await openTable();
    // With nothing measured, the targets are shared out in turn.
    await gm.set("measure", false);
    const [count, full] = [gm.game.messages.size, life(gm, HERO)];
    const card = await volley(gm);
    expect(gm.game.messages.size).toBe(count + 1);
    expect(texts(gm.card(card), ".attack-card .target > .heading > .label")).toEqual([HERO, HERO, HEAVY]);
    expect(player.buttons(brief(player, card, 1))).toEqual([]);
    await player.click(brief(player, card, 0), "Apply");
    const first = full - life(gm, HERO);
    expect(first).toBeGreaterThan(0);
    player.dice(10);
    await player.click(brief(player, card, 2), "Dodge");
    expect(gm.text(brief(gm, card, 2))).toMatch(/Dodge \d+\s*Defended/);

    await gm.click(gm.card(card).querySelector(".attack"), `Override the damage to ${HERO}`);
    await gm.fill(gm.dialog, "Damage", 3);
    await gm.click(gm.dialog, "Save");
    await player.click(brief(player, card, 0), "Update");
    expect(life(gm, HERO)).toBe(full - 3);
    await player.click(brief(player, card, 0), "Undo");
    expect(life(gm, HERO)).toBe(full);
  });

  it("gathers a victim's attacks, and applies, updates and undoes them together", async () => {
    const { gm, player } = await openTable();
    await gm.set("measure", false);
    await gm.update(HERO, { "system.life.bonus": 500 });
    const [full, other] = [life(gm, HERO), life(gm, HEAVY)];
    const card = await volley(gm);
    expect(texts(gm.card(card), ".victim > details > summary")).toEqual([
      `${HERO} Small Pistol ×2`,
      `${HEAVY} Small Pistol ×1`,
    ]);
    expect(player.card(card).querySelectorAll(".tally")[1].querySelector("button")).toBeNull();
    const shown = texts(tally(player, card), ".chip, .lost");
    await player.click(card, `${HERO}: Apply`);
    expect(shown).toEqual(["Hit ×2", `${full - life(gm, HERO)} Life`]);
    expect(life(gm, HEAVY)).toBe(other);
    for (const index of [0, 2]) {
      await gm.click(gm.card(card).querySelector(`[data-attack="${index}"]`), `Override the damage to ${HERO}`);
      await gm.fill(gm.dialog, "Damage", 3);
      await gm.click(gm.dialog, "Save");
    }
    await player.click(card, `${HERO}: Update`);
    expect(life(gm, HERO)).toBe(full - 6);
    await player.click(card, `${HERO}: Undo`);
    expect(life(gm, HERO)).toBe(full);
  });

  it("defends each hit once, with the further penalty, however many press Defend", async () => {
    const { gm, player, settle } = await openTable();
    await gm.set("measure", false);
    const { id: tokenId, actorId, parent } = gm.token(HERO);
    const combatants = [{ tokenId, actorId, sceneId: parent.id, initiative: 9 }];
    await act(gm, async () => (await Combat.create({ active: true, combatants })).startCombat());
    const card = await volley(gm);
    const count = gm.game.messages.size;
    for (const client of [gm, player]) client.dice(5);
    for (const client of [gm, player]) client.press(card, `${HERO}: Defend`);
    await settle();
    const replies = gm.game.messages.contents.slice(count);
    expect(replies.map(({ system }) => system.part)).toEqual([0, 2]);
    const [first, second] = texts(gm.card(card), ".reply .said b").map(Number);
    expect(second).toBe(first - 2);
    expect(replies.map((reply) => player.card(reply).matches(".in-parent"))).toEqual([true, true]);
    expect(player.buttons(tally(player, card))).not.toContain(`${HERO}: Defend`);
    expect([...gm.notices, ...player.notices]).toEqual([]);

    await player.click(player.card(card).querySelector(".reply"), /Heroic Feat/);
    expect(player.lastMessage.system.card).toBe(replies[0].id);
  });

  it("counts misses, and rolls no defence against them", async () => {
    const { gm, player } = await openTable();
    await gm.set("measure", false);
    await act(gm, () => gm.select(...THUGS));
    await gm.target(HERO);
    gm.dice(2, 9, 2);
    const card = await act(gm, () => gm.load("features/volley").attackWithSelected());
    expect(texts(tally(player, card), ".chip")).toEqual(["Hit ×1", "Miss ×2"]);
    const count = gm.game.messages.size;
    await player.click(card, `${HERO}: Defend`);
    expect(gm.game.messages.contents.slice(count).map(({ system }) => system.part)).toEqual([1]);
  });

  it("applies all of 60 hits on one target, and none of them twice", async () => {
    const { gm } = await openTable();
    const gang = Array.from({ length: 60 }, (_, index) => `Mook ${index}`);
    const { actorId, parent } = gm.token("Thug 1");
    const tokens = gang.map((name) => ({ name, actorId, actorLink: false }));
    await act(gm, () => parent.createEmbeddedDocuments("Token", tokens));
    await gm.set("measure", false);
    await gm.update(HERO, { "system.life.bonus": 5000 });
    const full = life(gm, HERO);
    const card = await volley(gm, gang, [HERO]);
    const [chip, ...others] = new Set(texts(gm.card(card), ".brief .chip"));
    expect([chip, others]).toEqual([expect.stringMatching(/^Hit \d+$/), []]);
    await gm.click(card, `${HERO}: Apply`);
    expect(full - life(gm, HERO)).toBe(60 * Number(chip.slice(4)));
    expect(gm.buttons(card).filter((label) => label.startsWith("Apply"))).toEqual([]);
  });

  it("keeps a reply and a receipt with the attack that they belong to", async () => {
    const { gm, player } = await openTable();
    const card = await volley(gm);
    player.dice(1);
    await player.click(brief(player, card, 2), "Dodge");
    expect(player.lastMessage.system).toMatchObject({ card: card.id, part: 2 });
    await player.click(brief(player, card, 2), "Apply");
    expect(gm.who(HERO).system.receipts.map(({ id }) => id)).toEqual([`${card.id}/2/${gm.who(HERO).uuid}`]);
    expect(player.buttons(brief(player, card, 0))).toEqual(["Dodge", "Apply"]);
  });

  it("gives each shooter their own range and cover, and skips one with no line of fire", async () => {
    const { gm } = await openTable();
    await move(gm, "Thug 1", 600, 400);
    await move(gm, "Thug 2", 1800, 400);
    const card = await volley(gm, THUGS, [HERO]);
    const sightings = card.system.attacks.map(({ record }) => record.targets[0].sighting);
    expect(sightings).toMatchObject([
      { yards: 2, range: "short" },
      { yards: 10, range: "medium" },
    ]);
    expect(notice(gm)).toMatch(/^Skipped Thug 2: .*line of fire/);
  });

  it("can be dodged from the token bar", async () => {
    const { gm, player } = await openTable();
    const card = await volley(gm);
    await act(player, () => player.select(HERO));
    await player.click(
      player.run(() => document.querySelector("#unisystem-bar-dodge").parentElement),
      "Dodge",
    );
    expect(gm.text(gm.card(card).querySelector('[data-attack="2"] .attack-card'))).toMatch(/Dodge \d/);
  });

  it("skips the fallen on both sides, and says why", async () => {
    const { gm } = await openTable();
    for (const name of ["Thug 2", HEAVY])
      await act(gm, () => gm.who(name).toggleStatusEffect("dead", { active: true }));
    const card = await volley(gm);
    expect(texts(gm.card(card), ".attack-card .target > .heading > .label")).toEqual([HERO, HERO]);
    expect(gm.notices.map(({ text }) => text)).toEqual([
      `Skipped ${HEAVY}: a target that is already down.`,
      expect.stringMatching(/^Skipped Thug 2: .*dead/),
    ]);
  });

  it("is applied automatically to NPCs, and spends no round if it cannot be posted", async () => {
    const table = await openTable();
    const { gm } = table;
    await gm.set("autoApply", true);
    const loaded = rounds(gm, HERO, "Pistol");
    table.failWrites((write) => JSON.stringify(write).includes('"volley"'), 1);
    await volley(gm, [HERO, HEAVY], ["Thug 1", "Thug 2"]);
    expect(rounds(gm, HERO, "Pistol")).toBe(loaded);
    await volley(gm, [HERO, HEAVY], ["Thug 1", "Thug 2"]);
    expect(rounds(gm, HERO, "Pistol")).toBe(loaded - 1);
    expect(Math.max(life(gm, "Thug 1"), life(gm, "Thug 2"))).toBeLessThan(26);
  });

  it("names no hidden shooter, and shows nothing of a private volley", async () => {
    const { gm, player } = await openTable();
    await act(gm, () => gm.token("Thug 1").update({ hidden: true }));
    const card = await volley(gm);
    expect(player.card(card).innerHTML).not.toContain("Thug 1");
    expect(player.text(card)).toMatch(/Someone.*Thug 2/);
    await rollMode(gm, "gm");
    const secret = await volley(gm);
    expect([secret.id === card.id, player.card(secret)]).toEqual([false, null]);
  });

  it("has a vehicle's gunner fire its gun, and skips one with no crew", async () => {
    const { gm } = await openTable();
    const gunner = gm.who(HEAVY).uuid;
    for (const [name, system] of [
      ["Mule", { crew: [gunner], gunner }],
      ["Hulk", {}],
    ])
      await act(gm, async () => {
        const { id } = await Actor.implementation.create({ name, type: "vehicle", system });
        await gm
          .token(HERO)
          .parent.createEmbeddedDocuments("Token", [{ name, actorId: id, actorLink: true, x: 700, y: 500 }]);
      });
    await gm.give("Mule", "guns:Pistol");
    const loaded = rounds(gm, "Mule", "Pistol");
    const card = await volley(gm, ["Mule", "Hulk"], ["Thug 2"]);
    expect(texts(gm.card(card), ".attack > details > summary")).toEqual([expect.stringContaining(`${HEAVY} Pistol`)]);
    expect(rounds(gm, "Mule", "Pistol")).toBe(loaded - 1);
    expect(card.system.attacks[0].record.tokenUuid).toBe(gm.token("Mule").uuid);
    expect(notice(gm)).toMatch(/^Skipped Hulk/);
  });
});

it.each(["card", "token bar"])("a pilot's player who cannot see the ship's sheet evades from the %s", async (where) => {
  const { gm, player } = await openTable();
  const pilot = gm.who(HERO).uuid;
  await act(gm, async () => {
    const data = { name: "Mule", type: "vehicle", system: { crew: [pilot], pilot }, ownership: { default: 0 } };
    const { id } = await Actor.implementation.create(data);
    await gm.token(HERO).parent.createEmbeddedDocuments("Token", [{ name: "Mule", actorId: id, actorLink: true }]);
  });
  await gm.set("measure", false);
  await act(player, () => player.select(HERO));
  const bar = player.run(() => document.querySelector(".unisystem-bar"));
  expect([player.run(() => player.who("Mule").isObserved), player.buttons(bar).includes("Evade")]).toEqual([
    false,
    false,
  ]);
  gm.dice(9);
  const card = await shoot(gm, "Thug 1", "smallPistol", { targets: ["Mule"] });
  player.dice(2);
  await player.click(where === "card" ? card : bar, "Evade");
  expect(texts(gm.card(card), ".target .chip")).toEqual([expect.stringMatching(/^Evade \d+$/), "Hit"]);
  expect([...player.buttons(card), ...player.buttons(bar)]).not.toContain("Evade");
});
