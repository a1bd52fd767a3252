import { describe, expect, it } from "vitest";
import { GODDESS, HEAVY, HERO, openTable } from "../../harness/index.ts";
import { PATIENTS, THUG, openWith } from "../../harness/patient.ts";
import { WOUNDED, told } from "./helpers.ts";

describe.each(PATIENTS)("%s", (name) => {
  const open = (options) => openWith(name, options);

  describe("down and out", () => {
    it.each([
      ["must roll a wound test", 77, []],
      ["is unconscious", 36, [1]],
      ["is dead", 50, [1]],
    ])("cannot attack, defend or roll, and is told that it %s", async (why, damage, faces) => {
      const { as, step, gm, player } = await open();
      gm.dice(9);
      const shot = await gm.api.attack({ actor: gm.who(HEAVY), weapon: "Assault Rifle", targets: [gm.who(name)] });
      await step(as.gm.hit(damage));
      for (const face of faces) await step(as.player.test(face));
      const dodge = () =>
        player
          .load("features/attack/replies")
          .defend(player.load("chat/parts").attackOn(player.message(shot)), player.who(name), "dodge");
      const posted = gm.game.messages.size;
      for (const act of [as.player.shoot, as.player.roll, () => player.load("platform/text").attempt(dodge)]) {
        expect(await step(act())).toBeNull();
        expect(player.notices.at(-1).text).toContain(`${name} ${why}`);
      }
      expect([gm.game.messages.size, player.notices.length]).toEqual([posted, 3]);
      expect((await step(as.player.imOk())) === null).toBe(why === "is dead");
    });

    it("owes both tests at -15 on the bar, and rolls them from its sheet", async () => {
      const { as, step, icons, down, player } = await open();
      await step(as.gm.bar(-15, false));
      expect(icons()).toEqual([WOUNDED, "unisystem-owesTest"]);
      const sheet = await player.sheet(name);
      player.dice(10);
      await player.click(sheet, "Survival test");
      await player.click(sheet, "Consciousness test");
      expect([down(), icons()]).toEqual([null, [WOUNDED]]);
    });

    it("rolls what it owes from its token's HUD", async () => {
      const { as, step, down, player } = await open();
      await step(as.gm.hit(50));
      const hud = player.run(() => document.body.appendChild(document.createElement("form")));
      const show = (token) =>
        step(player.run(async () => Hooks.callAll("renderTokenHUD", { object: player.token(token).object }, hud)));
      for (const token of [name, "Thug 2"]) await show(token);
      expect(player.buttons(hud)).toEqual([]);
      await show(name);
      player.dice(10);
      await player.click(hud, "Survival test");
      await player.click(hud, "Consciousness test");
      expect([down(), player.buttons(hud)]).toEqual([null, []]);
      hud.remove();
    });

    it("owes a test for a macro's write, and for stun only the one to stay awake", async () => {
      const { as, step, owed, gm } = await open();
      const card = await step(as.gm.hit(60, { stun: true }));
      expect(owed()).toEqual(["consciousness"]);
      await step(as.gm.undo(card));
      await gm.update(name, { "system.life.value": -12 });
      expect(owed()).toEqual(["survival"]);
    });

    it("never owes again a test that I Think I'm Ok cancelled", async () => {
      const { as, step, owed, gm } = await open();
      const first = await step(as.gm.hit(36));
      await step(as.player.imOk());
      expect(owed()).toEqual([]);
      await step(as.gm.hit(18));
      expect(owed()).toEqual(["consciousness"]);
      expect(gm.buttons(first)).not.toContain("Consciousness test");
    });

    it("lives when the earlier of two hits is undone", async () => {
      const { as, step, life, down, icons } = await open();
      const first = await step(as.gm.hit(24));
      await step(as.gm.hit(25));
      await step(as.player.test(1));
      expect(down()).toBe("isDead");
      await step(as.gm.undo(first));
      expect([life(), down(), icons()]).toEqual([10, null, ["unisystem-wounded"]]);
    });

    it("is woken by healing but not by I Think I'm Ok, and no healing lifts a death", async () => {
      const { as, step, life, down, icons } = await open();
      await step(as.gm.hit(36));
      await step(as.player.test(1));
      await step(as.player.imOk());
      expect([life(), down()]).toEqual([17, "isUnconscious"]);
      await step(as.gm.bar(35, false));
      expect([down(), icons()]).toEqual([null, []]);
      await step(as.gm.hit(50));
      await step(as.player.test(1));
      await step(as.player.bar(35, false));
      expect([down(), icons()]).toEqual(["isDead", ["dead"]]);
    });

    it("is saved by Luck for good, and takes no Heroic Feat on a test that was undone", async () => {
      const { as, step, down, system, gm, player } = await open();
      const hit = await step(as.gm.hit(50));
      const test = await step(as.player.test(1));
      const luck = await step(as.player.spend(test, "luck", 5));
      await step(gm.run(() => gm.message(luck).delete()));
      expect(down()).toBe("owesTest");
      expect(gm.load("features/rolls").resultOf(gm.message(test)).success).toBe(true);
      await step(as.gm.undo(hit));
      expect(await step(as.player.spend(test, "heroicFeat"))).toBeNull();
      expect([system().drama.value, told(player)]).toEqual([10, "This test no longer counts."]);
    });

    it("has a death lifted by the GM or Back From the Dead, and not by its player", async () => {
      const { as, step, down, icons, life, gm, player } = await open();
      const die = () => step(as.gm.hit(50)).then(() => step(as.player.test(1)));
      await die();
      await step(as.player.toggle("dead"));
      expect([down(), icons()]).toEqual(["isDead", ["dead", WOUNDED]]);
      await step(as.gm.toggle("dead"));
      expect([down(), icons()]).toEqual([null, [WOUNDED]]);
      await die();
      await gm.set("allowReturn", true);
      const plea = await step(player.api.spendDrama({ actor: player.who(name), use: "backFromTheDead" }));
      await step(gm.load("features/drama/proposals").approve(gm.message(plea), "backFromTheDead", 5));
      expect([life(), down(), icons()]).toEqual([1, null, [WOUNDED]]);
    });

    it.each(["dead", "unconscious"])(
      "still owes its tests after its player marks it %s and clears that",
      async (mark) => {
        const { as, step, owed } = await open();
        await step(as.gm.hit(40 + 10 * Number(mark === "dead")));
        const before = owed();
        await step(as.player.toggle(mark));
        await step(as.player.toggle(mark));
        expect([before.length, owed()]).toEqual([1, before]);
      },
    );

    it("passes a test that cannot fail without a roll, but as a deity takes deep wounds", async () => {
      const { as, step, owed, down, gm } = await open();
      await gm.update(name, { "system.attributes.willpower.value": 12 });
      const hit = await step(as.gm.hit(200));
      expect([owed(), down()]).toEqual([[], null]);
      await step(as.gm.undo(hit));
      await gm.give(name, "ranks:Divine Rank 1");
      await step(as.gm.hit(400));
      await step(as.gm.test(10));
      expect(down()).toBe("isDead");
    });

    it("has its tests rolled with the hit only as an NPC, where the world says so", async () => {
      const { as, step, down, gm } = await open();
      await gm.set("autoTests", true);
      gm.dice(1);
      await step(as.gm.hit(50));
      expect(down()).toBe(name === THUG ? "isDead" : "owesTest");
      expect(gm.who("Thug 2").statuses.size).toBe(0);
    });
  });
});

it("rolls an NPC's tests with the hit in a new world", async () => {
  const { gm } = await openTable();
  gm.dice(1);
  await gm.api.applyDamage({ targets: [gm.who(THUG)], amount: 68 });
  expect(gm.who(THUG).statuses.has("dead")).toBe(true);
});

describe("the party panel", () => {
  it("rolls a test that is owed", async () => {
    const { gm, step, settle } = await openWith(HERO);
    await gm.update(GODDESS, { "system.life.value": -400 });
    await step(gm.load("features/party").joinParty(gm.who(GODDESS)));
    await step(gm.api.openParty());
    gm.dice(1);
    await gm.click(gm.dialog, /Survival test/);
    await settle();
    expect(gm.who(GODDESS).statuses.has("dead")).toBe(true);
  });
});

describe("a vehicle", () => {
  const TRUCK = "Gun Truck";
  const ACTS = {
    pilot: (gm, atOnce) => gm.load("features/vehicles").pilotVehicle(gm.who(TRUCK), atOnce),
    fire: (gm, atOnce) =>
      gm.api.attack({
        actor: gm.who(TRUCK),
        weapon: gm.who(TRUCK).itemsOf("weapon")[0].name,
        targets: [gm.who(THUG)],
        dialog: !atOnce,
      }),
  };
  const FALLS = {
    "is wrecked": ({ gm }) => gm.update(TRUCK, { "system.life.value": 0 }),
    "is unconscious": ({ as, step }) => step(as.gm.hit(36)).then(() => step(as.gm.test(1))),
  };
  const cases = Object.keys(ACTS).flatMap((act) => Object.keys(FALLS).map((why) => [act, why]));

  it.each(cases)("cannot %s once it or its pilot %s, even from a dialog that was open", async (act, why) => {
    const table = await openWith(HERO);
    const { gm, step, settle } = table;
    const entry = await gm.entry(`vehicles:${TRUCK}`);
    await step(gm.run(() => Actor.implementation.create(game.actors.fromCompendium(entry))));
    await step(gm.load("features/vehicles").board(gm.who(TRUCK), gm.who(HERO)));
    const attempt = (atOnce) => gm.load("platform/text").attempt(() => ACTS[act](gm, atOnce));
    expect(await step(attempt(true))).not.toBeNull();
    void attempt(false);
    await settle();
    await FALLS[why](table);
    const posted = gm.game.messages.size;
    gm.run(() => gm.dialog.querySelector("[type=submit]").click());
    await settle();
    expect(await step(attempt(true))).toBeNull();
    expect([gm.game.messages.size, gm.notices.at(-1).text]).toEqual([posted, expect.stringContaining(why)]);
  });
});
