import { expect, it } from "vitest";
import { HERO, act, openTable, rollMode, texts } from "./helpers.ts";

const blank = (gm, name) => act(gm, () => Actor.create({ name, type: "character" }));

it.each(["firefly", "cinematic", "classic"])(
  "under %s each role spends most of the budget, and no more",
  async (rules) => {
    const { gm } = await openTable({ chat: false });
    await gm.set("ruleset", rules);
    for (const role of gm.load("rules/core/roles").ROLES) {
      const actor = await blank(gm, role);
      await act(gm, () => gm.load("features/building/roles").takeRole(actor, role));
      const { lines } = gm.load("features/experience/account").accountOf(actor);
      for (const { category, spent, allowed } of lines.filter((line) => line.category !== "drawbacks")) {
        expect(spent, `${role} ${category}`).toBeLessThanOrEqual(allowed);
        expect(spent, `${role} ${category}`).toBeGreaterThanOrEqual(allowed * 0.8);
      }
    }
  },
);

it("a role is offered to a blank character only, and a second click adds nothing", async () => {
  const { gm, settle } = await openTable({ latency: 150 });
  const actor = await blank(gm, "Newcomer");
  const sheet = await gm.sheet(actor);
  gm.press(sheet, "Gun hand");
  gm.press(sheet, "Talker");
  await settle();
  expect(gm.run(() => actor.itemsOf("weapon").map(({ key }) => key))).toEqual(["knife", "pistol", "shotgun"]);
  expect(actor.system).toMatchObject({ role: "Gun hand", attributes: { dexterity: { value: 4 } } });
  expect(gm.text(sheet)).not.toContain("Start from a role");
});

it("the picker shows figures and words, and filters", async () => {
  const { gm } = await openTable();
  await gm.update(HERO, { "system.credits": 60 });
  await act(gm, () => void gm.load("features/building/picker").pickItems(gm.who(HERO), "weapon"));
  await gm.fill(gm.dialog, "Rarity", "rare");
  expect(texts(gm.dialog, ".picker .label")).toContain("Plasma Gun");
  await gm.fill(gm.dialog, "What I can afford", true);
  expect(texts(gm.dialog, ".picker .label")).toEqual(["Stun Gun"]);
  expect(gm.text(gm.dialog)).toMatch(/Damage .*Range .*Quality points: 2.*60 cr/);
  expect(texts(gm.dialog, ".about")).toHaveLength(1);
});

it("a row stays open through a redraw, and its card holds no secret and follows the roll mode", async () => {
  const { gm, player } = await openTable();
  const description = '<p>Worn &lt;b&gt;smooth.</p><section class="secret"><p>It is stolen.</p></section>';
  await act(gm, () => gm.who(HERO).items.getName("Pistol").update({ "system.description": description }));
  const sheet = await gm.sheet(HERO);
  await gm.click(sheet, "About Pistol");
  await gm.update(HERO, { "system.life.value": 20 });
  expect(texts(sheet, ".unfolded .written p")).toEqual(["Worn <b>smooth.", "It is stolen."]);
  await gm.click(sheet, "Send to chat");
  expect(player.text(player.lastMessage)).toContain("Worn <b>smooth.");
  expect(JSON.stringify(player.lastMessage.toObject())).not.toContain("stolen");
  await rollMode(gm, "gm");
  await gm.click(sheet, "Send to chat");
  expect(gm.lastMessage.whisper).toEqual([gm.game.user.id]);
});
