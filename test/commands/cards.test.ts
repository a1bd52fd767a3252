import { describe, expect, it } from "vitest";
import { GIANT, GODDESS, HEAVY, HERO, WELL } from "../harness/index.ts";
import { OTHER, THUG, drama, life, open, rowOf } from "./gunfight.ts";

describe("a row that changes after it was applied", () => {
  it("waits for Update, for every reader, and keeps the healing in between", async () => {
    const { gm, player, shoot, feat } = await open();
    const card = await shoot();
    await gm.click(card, "Apply");
    await gm.update(THUG, { "system.life.value": 21 });
    await feat(card);
    expect(life(gm, THUG)).toBe(21);
    for (const client of [gm, player]) {
      expect(client.text(card, { row: THUG })).toContain("It waits for Update.");
      expect(client.text(card, { row: THUG })).not.toContain("Applied");
    }
    expect(player.buttons(card)).not.toContain("Update");

    gm.press(card, "Update");
    await gm.click(card, "Update");
    expect(life(gm, THUG)).toBe(5);
    expect(player.text(card, { row: THUG })).toBe(
      `${THUG} Hit 3 yd Short range 36 damage, before any protection Applied`,
    );
    await gm.click(card, "Undo");
    expect(life(gm, THUG)).toBe(26);
  });

  it("tells a stranger nothing of armour, Life or an override", async () => {
    const { gm, player, shoot, override } = await open();
    await gm.update(HEAVY, { ownership: { default: 0, [player.id]: 0 } });
    const card = await shoot({ at: [HEAVY] });
    const unknown = `${HEAVY} Hit 1 yd Short range 20 damage, before any protection`;
    await override(card, HEAVY, 7);
    expect(player.text(card, { row: HEAVY })).toBe(unknown);
    await gm.click(card, "Apply");
    expect(player.text(card, { row: HEAVY })).toBe(`${unknown} Applied`);
    expect(player.buttons(card, { row: HEAVY })).toEqual([]);
  });
});

describe("a flight", () => {
  const WALL = [{ preset: "custom", inches: 0, gap: 1, armour: 500, capacity: null }];

  async function fly(table, ...dice) {
    const { gm, strike, done } = table;
    await gm.update(HEAVY, { "system.life.bonus": 500 });
    await gm.update(GIANT, { "system.drama.value": 3 });
    const full = life(gm, HEAVY);
    const card = await strike(GIANT, "Quarry Maul", HEAVY, 9);
    const rule = (die) =>
      gm
        .load("features/attack/replies")
        .ruleFlight(gm.load("chat/parts").attackOn(gm.message(card)), gm.who(HEAVY).uuid, WALL, die);
    for (const die of dice) await done(rule(die));
    return { card, full, rule, ruling: gm.lastMessage };
  }

  it("is updated with its blow, to what a fresh Apply would take", async () => {
    const table = await open();
    const { gm, feat } = table;
    const { card, full } = await fly(table, 2);
    await gm.click(card, "Apply", { nth: -1 });
    const first = rowOf(gm, card).flight.applied.steps.harm;
    await feat(card, gm);
    await gm.click(card, "Update");
    const updated = life(gm, HEAVY);
    expect(rowOf(gm, card).flight.applied.steps.harm).toBeGreaterThan(first);
    expect(gm.buttons(card)).not.toContain("Update");
    await gm.click(card, "Undo", { nth: 0 });
    expect(life(gm, HEAVY)).toBe(full);
    await gm.click(card, "Apply", { nth: -1 });
    expect(life(gm, HEAVY)).toBe(updated);
  });

  it.each([[[2]], [[5, 2]]])("stays as it was applied once its message is deleted (rulings %j)", async (dice) => {
    const table = await open();
    const { gm, remove, feat } = table;
    const { card, ruling } = await fly(table, ...dice);
    await gm.click(card, "Apply", { nth: -1 });
    const [landed, { harm }] = [life(gm, HEAVY), rowOf(gm, card).flight.applied.steps];
    await remove(ruling);
    expect(rowOf(gm, card)).toMatchObject({ flight: { state: "applied" }, path: null });
    await feat(card, gm);
    await gm.click(card, "Update");
    const updated = life(gm, HEAVY);
    expect(updated).toBeLessThan(landed);
    await gm.click(card, "Undo", { nth: -1 });
    expect(life(gm, HEAVY)).toBe(updated + harm);
  });

  it("takes no new ruling once it is applied", async () => {
    const table = await open();
    const { card, rule } = await fly(table, 2);
    await table.gm.click(card, "Apply", { nth: -1 });
    await expect(rule(6)).rejects.toThrow(/undo/i);
  });
});

describe("automatic apply", () => {
  it("follows a changed row", async () => {
    const { gm, shoot, feat } = await open({ autoApply: true });
    const card = await shoot();
    expect(life(gm, THUG)).toBe(6);
    await feat(card);
    expect(life(gm, THUG)).toBe(-10);
  });

  it("follows a miss that turns into a hit", async () => {
    const { gm, shoot, feat } = await open({ autoApply: true });
    const card = await shoot({ modifier: -10 });
    expect(life(gm, THUG)).toBe(26);
    await feat(card);
    expect(life(gm, THUG)).toBe(6);
  });

  it("follows an added target", async () => {
    const { gm, player, shoot } = await open({ autoApply: true });
    const card = await shoot({ at: [] });
    player.target(OTHER);
    await player.click(card, "Targets");
    expect(life(gm, OTHER)).toBe(6);
  });

  it.each([-600, -450, -350, -250, 2000])("leaves a row that was undone, with a spend %i ms later", async (ms) => {
    const { gm, shoot, feat, wait, settle } = await open({ autoApply: true });
    const card = await shoot();
    const undo = () =>
      gm.load("features/attack").undoRow(gm.load("chat/parts").attackOn(gm.message(card)), gm.who(THUG).uuid, "blow");
    await Promise.all([wait(Math.max(0, -ms)).then(undo), wait(Math.max(0, ms)).then(() => feat(card))]);
    await settle();
    expect(life(gm, THUG)).toBe(26);
    await gm.click(card, "Apply");
    expect(life(gm, THUG)).toBe(-10);
  });
});

describe("a card says what happened", () => {
  it("takes nothing for an overridden hit that is then dodged", async () => {
    const { gm, shoot, override, done } = await open();
    const card = await shoot();
    await override(card, THUG, 10);
    gm.dice(9);
    await gm.click(card, /^Dodge/);
    expect(gm.buttons(card)).not.toContain("Apply");
    await done(
      gm.load("features/attack").applyRow(gm.load("chat/parts").attackOn(gm.message(card)), gm.who(THUG).uuid, "blow"),
    );
    expect(life(gm, THUG)).toBe(26);
  });

  it("leaves a punch stopped once the shield that stopped it falls", async () => {
    const { gm, strike } = await open();
    await gm.update(THUG, { "system.shields.external": 5 });
    const card = await strike(HERO, "Punch", THUG, 5);
    const stopped = gm.text(card, { row: THUG });
    expect(rowOf(gm, card).blow).toMatchObject({ state: "free" });
    expect(rowOf(gm, card).shots[0].damage).toBeGreaterThan(0);
    await gm.update(THUG, { "system.shields.external": 0 });
    expect(gm.text(card, { row: THUG })).toBe(stopped);
    expect(rowOf(gm, card).blow.state).toBe("free");
  });

  it("keeps the dodge of a player made an Observer", async () => {
    const { gm, player, strike, done } = await open();
    const card = await strike(HEAVY, "Assault Rifle", HERO, 3);
    player.dice(9);
    await player.click(card, /^Dodge/);
    const hero = gm.who(HERO);
    const ownership = { default: 0, [player.id]: 2 };
    // Foundry's ownership dialog saves like this, so anything added to the change would replace all of `system`.
    const changed = { ownership };
    await done(gm.run(() => hero._preUpdate(changed, { diff: false, recursive: false }, game.user)));
    expect(changed).toEqual({ ownership });
    await gm.update(HERO, changed);
    expect(player.run(() => player.who(HERO).isOwner)).toBe(false);
    expect(life(gm, HERO)).toBe(35);
    for (const client of [gm, player]) expect(client.text(card, { row: HERO })).toContain("Dodge 13");
    expect(gm.buttons(card)).not.toContain("Apply");
  });

  it("keeps a Plot Twist paid once the GM's message is deleted", async () => {
    const { gm, player, done, remove } = await open();
    const before = drama(gm);
    const card = await done(player.api.spendDrama({ actor: player.who(HERO), use: "plotTwist", text: "A door." }));
    const approve = () => gm.load("features/drama/proposals").approve(gm.message(card), "plotTwist", 2);
    await done(approve());
    await remove(gm.lastMessage);
    expect(gm.text(card)).toContain("Drama Points paid: 2");
    expect(gm.buttons(card)).not.toContain("Name a price");
    await expect(approve()).rejects.toThrow();
    expect(drama(gm)).toBe(before - 2);
  });

  it("keeps the yield of a ripped place once the place is deleted", async () => {
    const { gm, done } = await open();
    await done(gm.load("features/divine/places").askToTap(gm.who(GODDESS), gm.who(WELL), "rip", 0));
    const card = gm.lastMessage;
    await done(gm.run(() => gm.who(WELL).delete()));
    expect(gm.text(card)).toContain("Yield: 2 primal base");
    expect(gm.buttons(card)).not.toContain("Confirm");
  });

  it("announces a player's Undo of a death", async () => {
    const { gm, player, hurt } = await open();
    const card = await hurt(HERO, 60);
    player.dice(1);
    await player.click(card, /Survival/);
    expect(gm.who(HERO).statuses.has("dead")).toBe(true);
    await player.click(card, "Undo");
    expect(gm.who(HERO).statuses.has("dead")).toBe(false);
    expect(gm.lastMessage.system.kind).toBe("undoneDeath");
    expect(gm.text(gm.lastMessage)).toContain(HERO);
  });

  it("says what I Think I'm Ok healed, and undoes it for its point", async () => {
    const { gm, player, hurt, done } = await open();
    await hurt(HERO, 20);
    const before = drama(gm);
    const card = await done(player.api.spendDrama({ actor: player.who(HERO), use: "imOk" }));
    expect(player.text(card)).toContain("+10");
    expect([life(gm, HERO), drama(gm)]).toEqual([25, before - 1]);
    await player.click(card, "Undo");
    expect([life(gm, HERO), drama(gm)]).toEqual([15, before]);
  });

  it.each([-400, -60, 0, 400])("keeps the Undo of a hit applied %i ms into a retarget", async (ms) => {
    const { gm, player, shoot, retarget, wait, settle } = await open();
    const card = await shoot();
    const apply = () =>
      gm.load("features/attack").applyRow(gm.load("chat/parts").attackOn(gm.message(card)), gm.who(THUG).uuid, "blow");
    const [applied, moved] = await Promise.allSettled([
      wait(Math.max(0, ms)).then(apply),
      wait(Math.max(0, -ms)).then(() => retarget(player, card, OTHER)),
    ]);
    await settle();
    expect([applied.status, moved.status].toSorted()).toEqual(["fulfilled", "rejected"]);
    if (applied.status === "fulfilled") await gm.click(card, "Undo", { row: THUG });
    expect(life(gm, THUG)).toBe(26);
  });
});

it("a Heroic Feat on a hit whose damage the GM has set is refused, until that is cleared", async () => {
  const { player, shoot, override, feat } = await open();
  const [card, held] = [await shoot(), drama(player)];
  await override(card, THUG, 5);
  await feat(card);
  expect([drama(player), player.notices.at(-1).text]).toEqual([held, expect.stringContaining("Nothing was spent")]);
  await override(card, THUG, null);
  await feat(card);
  expect(drama(player)).toBe(held - 1);
});

it("a change that leaves the damage at 0 says what the shield loses", async () => {
  const { gm, shoot, feat } = await open();
  await gm.update(THUG, { "system.divine": true, "system.shields.external": 9 });
  const card = await shoot();
  await gm.click(card, "Apply");
  await feat(card);
  expect(gm.text(card)).toMatch(/it did: .* −2\. Now: .* −3\./);
  expect(gm.text(card)).not.toContain("0 was taken");
});
