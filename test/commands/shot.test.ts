import { describe, expect, it } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

const THUG = "Thug 1";
/** A 2, Dexterity 4 and Guns 4 make 10: one success level, so the Pistol does 16 + 4. */
const [FACE, DAMAGE] = [2, 20];

const rounds = (client) => client.who(HERO).items.getName("Pistol").system.rounds.value;
const life = (client, name) => client.who(name).system.life.value;

async function shoot({ player, settle }) {
  player.dice(FACE);
  const card = await player.api.attack({ actor: player.who(HERO), weapon: "Pistol", targets: [player.who(THUG)] });
  await settle();
  return card;
}

describe.each([13, 14])("a shot on V%i", (generation) => {
  const open = () => openTable({ generation, latency: 150 });

  it("charges a round and the aim", async () => {
    const table = await open();
    const { gm, player } = table;
    const loaded = rounds(gm);
    await player.click(await player.sheet(HERO), "Aim");
    expect(gm.who(HERO).system.aiming).toBe(true);

    const card = await shoot(table);
    expect(gm.text(card)).toMatch(/Aim/);
    expect(rounds(gm)).toBe(loaded - 1);
    expect(gm.who(HERO).system.aiming).toBe(false);
    expect(gm.text(await shoot(table))).not.toMatch(/Aim/);
  });

  it("is applied to one thug, and undone", async () => {
    const table = await open();
    const { gm, player, clients } = table;
    const full = life(gm, THUG);
    const card = await shoot(table);
    expect(player.buttons(card)).not.toContain("Apply");

    await gm.click(card, "Apply", { row: THUG });
    expect(clients.map((client) => life(client, THUG))).toEqual(clients.map(() => full - DAMAGE));
    expect(life(gm, "Thug 2")).toBe(full);

    await gm.click(card, "Undo", { row: THUG });
    expect(life(gm, THUG)).toBe(full);
    expect(gm.buttons(card)).toContain("Apply");
  });

  it("honours a dodge", async () => {
    const table = await open();
    const { gm } = table;
    const card = await shoot(table);
    expect(gm.buttons(card)).toContain("Apply");
    gm.dice(9);
    await gm.click(card, /^Dodge/, { row: THUG });
    expect(gm.text(card, { row: THUG })).toContain("Dodge 11");
    expect(gm.buttons(card)).not.toContain("Apply");
  });

  it("takes the GM's override, and ignores a player's copy of it", async () => {
    const table = await open();
    const { gm, player, settle } = table;
    const full = life(gm, THUG);
    const card = await shoot(table);
    await gm.click(card, `Override the damage to ${THUG}`);
    await gm.fill(gm.dialog, "Damage", 1);
    await gm.click(gm.dialog, "Save");
    const ruling = gm.lastMessage;
    await gm.click(card, "Apply");
    expect(life(gm, THUG)).toBe(full - 1);
    await gm.click(card, "Undo");

    await gm.run(() => ruling.delete());
    await player.run(() => ChatMessage.create({ ...ruling.toObject(), author: player.id }));
    await settle();
    await gm.click(card, "Apply");
    expect(life(gm, THUG)).toBe(full - DAMAGE);
  });
});
