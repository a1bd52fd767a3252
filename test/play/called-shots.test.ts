import { describe, expect, it } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

const THUG = "Thug 1";

/** The hero has Strength 2, and the thug no armour and 26 Life. */
async function fight(ruleset, ...items) {
  const table = await openTable();
  const { gm, settle } = table;
  await gm.set("ruleset", ruleset);
  await gm.set("knockback", false);
  for (const item of items) await gm.give(HERO, item);
  const thug = () => gm.who(THUG);
  await gm.run(() =>
    thug().deleteEmbeddedDocuments(
      "Item",
      thug()
        .items.filter(({ type }) => type === "armour" || type === "quality")
        .map(({ id }) => id),
    ),
  );
  await gm.update(THUG, {
    "system.quick": false,
    "system.attributes": { strength: { value: 2 }, constitution: { value: 2 }, willpower: { value: 2 } },
  });
  const wear = async (type, system) => {
    await gm.run(() => thug().createEmbeddedDocuments("Item", [{ name: "Made", type, system }]));
    await settle();
  };
  const strike = async (weapon, options = {}, face = 5) => {
    gm.dice(face);
    const card = await gm.api.attack({ actor: gm.who(HERO), weapon, targets: [thug()], range: "short", ...options });
    await settle();
    return card;
  };
  /** What a strike takes, which is then given back. */
  const taken = async (...attack) => {
    const card = await strike(...attack);
    if (!gm.buttons(card).includes("Apply")) return 0;
    await gm.click(card, "Apply");
    const { lost } = thug().system.life;
    await gm.click(card, "Undo");
    return lost;
  };
  return { ...table, thug, wear, strike, taken };
}

describe("called shots", () => {
  it("stakes a vampire's heart for (4 + 1) x 5, and anyone else's for x 4", async () => {
    const { gm, wear, taken, strike } = await fight("cinematic", "manoeuvres:Stake");
    // 8 + Dexterity 4 - 3 is one level.
    expect(await taken("stake", { location: "heart" }, 8)).toBe(20);
    await wear("quality", { traits: { vampire: true } });
    expect(await taken("stake", { location: "heart" }, 8)).toBe(25);
    expect(await taken("stake", { location: "heart" }, 7)).toBe(0);
    expect(gm.text(await strike("stake", { location: "heart" }, 8))).toMatch(/Heart.*Called shot/s);
  });

  it("destroys a vampire whose heart is pierced at 0 Life, until that hit is undone", async () => {
    const { gm, wear, strike, thug } = await fight("cinematic", "manoeuvres:Stake");
    await wear("quality", { traits: { vampire: true } });
    await gm.update(THUG, { "system.life.value": 25 });
    const card = await strike("stake", { location: "heart" }, 8);
    await gm.click(card, "Apply");
    expect([thug().system.life.value, thug().statuses.has("dead")]).toEqual([0, true]);
    expect(gm.text(card)).toContain("Destroys the vampire");
    await gm.click(card, "Undo");
    expect(thug().statuses.has("dead")).toBe(false);
  });

  it("tells a player who cannot see the target what multiplies the damage", async () => {
    const { player, strike } = await fight("classic");
    expect(player.text(await strike("pistol", { location: "head" }, 8))).toContain("protection, then × 4");
    expect(player.text(await strike("pistol", {}, 8))).toContain("protection, then × 2");
  });

  it("lets damage that the GM types past a weak spot", async () => {
    const { gm, wear, thug, settle } = await fight("classic");
    await wear("quality", { traits: { weakSpot: "head" } });
    await gm.api.applyDamage({ targets: [thug()], amount: 7 });
    await settle();
    expect(thug().system.life.lost).toBe(7);
  });

  it.each([
    ["firefly", "pistol", "head", /no called shots/],
    ["cinematic", "pistol", "arm", /no location “arm”. It has: head, neck, heart, knockout/],
    ["cinematic", "pistol", "neck", /a blade or a point/],
    ["cinematic", "pistol", "knockout", /blunt/],
    ["cinematic", "punch", "heart", /a blade, a point or a bullet/],
    ["classic", "pistol", "ear", /location/],
  ])("%s refuses a %s at the %s, and spends nothing", async (ruleset, weapon, location, reason) => {
    const { gm, strike, writes } = await fight(ruleset);
    const before = writes.length;
    expect(await strike(weapon, { location })).toBeNull();
    expect(JSON.stringify(gm.notices)).toMatch(reason);
    expect(writes).toHaveLength(before);
  });

  it("meets the best piece over the spot, at its value against that weapon", async () => {
    const { wear, taken } = await fight("classic", "manoeuvres:Crossbow");
    await wear("armour", { value: 1 });
    await wear("armour", { value: 12, againstBlades: 6, covers: { body: true } });
    await wear("armour", { value: 10, covers: { head: true } });
    const at = (location) => taken("crossbow", { location }, 9);
    expect([await at("body"), await at("vitals"), await at("head"), await at("leg")]).toEqual([20, 30, 18, 30]);
  });

  it("takes Life only at a weak spot, and does not double bullets that a creature shrugs off", async () => {
    const { gm, wear, taken, strike } = await fight("cinematic");
    await wear("quality", { traits: { plainBullets: true } });
    expect(await taken("pistol", {}, 1)).toBe(17);
    await wear("quality", { traits: { weakSpot: "heart" } });
    expect(gm.text(await strike("pistol", {}, 1))).toContain("Missed the weak spot");
    expect([await taken("pistol", {}, 1), await taken("pistol", { location: "heart" }, 4)]).toEqual([0, 68]);
    await gm.set("ruleset", "firefly");
    expect(await taken("pistol", {}, 1)).toBe(20);
  });

  it("cripples a limb above a third of Life, and Undo mends it", async () => {
    const { gm, thug, strike } = await fight("classic", "manoeuvres:Stake", "manoeuvres:Crossbow");
    await gm.click(await strike("stake", { location: "arm" }, 8), "Apply");
    expect([thug().system.life.lost, thug().statuses.has("unisystem-crippledArm")]).toEqual([8, false]);
    const card = await strike("crossbow", { location: "arm" }, 8);
    await gm.click(card, "Apply");
    expect(thug().statuses.has("unisystem-crippledArm")).toBe(true);
    await gm.click(card, "Undo");
    expect(thug().statuses.has("unisystem-crippledArm")).toBe(false);
  });

  it("knocks out at half damage, until that blow and no other is undone", async () => {
    const { gm, thug, strike } = await fight("cinematic");
    const jab = await strike("punch");
    await gm.click(jab, "Apply");
    const before = thug().system.life.lost;
    const card = await strike("punch", { location: "knockout" });
    gm.dice(1);
    await gm.click(card, "Apply");
    expect(thug().system.life.lost - before).toBe(2);
    expect(gm.text(card)).toContain("It calls for a consciousness test.");
    expect(thug().statuses.has("unconscious")).toBe(true);
    await gm.click(jab, "Undo");
    expect(thug().statuses.has("unconscious")).toBe(true);
    await gm.click(card, "Undo");
    expect([thug().statuses.has("unconscious"), thug().system.wounds.due, thug().system.life.lost]).toEqual([
      false,
      [],
      0,
    ]);
  });

  it("shows a stranger the same odds whatever the target hides, and fires where they chose", async () => {
    const { gm, player, wear, thug, settle } = await fight("classic");
    void player.api.attack({ actor: player.who(HERO), weapon: "pistol", targets: [player.who(THUG)], dialog: true });
    await settle();
    const shown = player.text(player.dialog);
    expect(shown).toMatch(/Head.*unarmoured human/s);
    await wear("armour", { value: 9 });
    await wear("quality", { traits: { weakSpot: "head" } });
    expect(player.text(player.dialog)).toBe(shown);
    await player.run(() => player.dialog.querySelector("[value=head]").click());
    await settle();
    await player.click(player.dialog, "Roll");
    expect(gm.lastMessage.system.targets).toMatchObject([
      {
        actorUuid: thug().uuid,
        location: "head",
        terms: expect.arrayContaining([{ key: "calledShot", name: "", value: -4 }]),
      },
    ]);
  });

  it("remembers a called shot for its combat only", async () => {
    const { gm, thug, settle } = await fight("classic");
    const opensOn = async () => {
      void gm.api.attack({ actor: gm.who(HERO), weapon: "pistol", targets: [thug()], dialog: true });
      await settle();
      return gm.dialog.querySelector("[name=location]:checked").value;
    };
    const { id, actorId, parent } = gm.token(HERO);
    const combatants = [{ tokenId: id, actorId, sceneId: parent.id, initiative: 1 }];
    const combat = await gm.run(() => Combat.create({ active: true, round: 1, turn: 0, combatants }));
    expect(await opensOn()).toBe("");
    await gm.run(() => gm.dialog.querySelector("[value=head]").click());
    await gm.click(gm.dialog, "Roll");
    expect(await opensOn()).toBe("head");
    await gm.click(gm.dialog, "Cancel");
    await gm.run(() => combat.delete());
    expect(await opensOn()).toBe("");
  });
});

describe("manoeuvres", () => {
  it.each([
    ["firefly", "Grapple", "unisystem-grappled", 0],
    ["cinematic", "Grapple", "unisystem-grappled", 0],
    ["classic", "Sweep Kick", "prone", 2],
  ])("under %s, a %s's condition comes and goes with its hit", async (ruleset, name, status, lost) => {
    const { gm, thug, strike } = await fight(ruleset, `manoeuvres:${name}`);
    expect(gm.buttons(await strike(name, { modifier: -9 }))).not.toContain("Apply");
    const card = await strike(name);
    await gm.click(card, "Apply");
    expect([thug().statuses.has(status), thug().system.life.lost]).toEqual([true, lost]);
    await gm.click(card, "Undo");
    expect(thug().statuses.has(status)).toBe(false);
  });

  it("draws a bow to 20 at most", async () => {
    const { gm, strike } = await fight("firefly", "manoeuvres:Bow");
    expect((await strike("bow")).system.blow.base).toBe(8);
    await gm.update(HERO, { "system.attributes.strength.value": 6 });
    expect((await strike("bow")).system.blow.base).toBe(20);
  });
});
