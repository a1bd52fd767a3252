import { describe, expect, it } from "vitest";
import { GODDESS, HEAVY, HERO, openTable } from "../harness/index.ts";
import { PATIENTS, THUG, openWith } from "../harness/patient.ts";

const told = (client) => client.notices.map(({ text }) => text).join(" ");
const about = (text) => (write) => JSON.stringify(write).includes(text);
const WOUNDED = "unisystem-badlyWounded";

describe.each(PATIENTS)("%s", (name) => {
  const open = (options) => openWith(name, options);

  describe("with two writers", () => {
    it.each([0, 1])("takes both a hit and I Think I'm Ok (order %i)", async (flip) => {
      const { as, step, race, life, system } = await open();
      await step(as.gm.hit(20));
      const card = await step(as.gm.post(10));
      const both = [() => as.gm.apply(card), as.player.imOk];
      await race(...(flip ? both.toReversed() : both));
      expect([15, 20]).toContain(life());
      expect(system().drama.value).toBe(9);
    });

    it("keeps a shield that is raised, and flux that is converted, during an Apply", async () => {
      const { as, step, race, life, system, gm } = await open();
      const card = await step(as.gm.post(10));
      await race(
        () => as.gm.apply(card),
        () => as.player.raise(4),
        () => as.player2.convert(2),
      );
      const { flux, shields, essence } = system();
      const gained = gm.load("rules/divine/flux").convertFlux(2, 0, 2).essence;
      expect([life(), flux.value, shields.external, essence.value - essence.max]).toEqual([25, 4, 4, gained]);
    });

    it("has its 5 Luck spent once, and keeps an award made during a spend", async () => {
      const { as, step, race, system, gm } = await open();
      const card = await step(as.player.roll());
      const total = () => gm.load("features/tests").resultOf(gm.message(card)).total;
      const rolled = total();
      await race(...[as.player, as.gm].map((user) => () => user.spend(card, "luck", 5)));
      expect([total() - rolled, system().luck.value]).toEqual([5, 0]);
      await race(
        () => as.player.spend(card, "heroicFeat"),
        () => as.gm.award(3),
      );
      expect(system().drama.value).toBe(12);
    });

    it("is whole and awake once a test failed during the next Apply and both hits are undone", async () => {
      const { as, step, race, life, icons, down } = await open();
      const cards = [await step(as.gm.hit(36)), await step(as.gm.post(3))];
      await race(
        () => as.player.test(1),
        () => as.gm.apply(cards[1]),
      );
      expect([life(), down()]).toEqual([-4, "isUnconscious"]);
      for (const card of cards) await step(as.gm.undo(card));
      expect([life(), down(), icons()]).toEqual([35, null, []]);
    });

    it("is written only in the fields that change", async () => {
      const { as, step, writes, gm } = await open();
      const all = ["life", "essence", "drama", "luck", "flux", "shields", "stun", "attributes", "aiming"];
      const touched = async (command) => {
        writes.length = 0;
        await step(command());
        const text = JSON.stringify(writes.filter((write) => !about("ChatMessage")(write)));
        return all.filter((field) => text.includes(`"${field}"`));
      };
      if (name === HERO) {
        expect(await touched(() => as.player.roll())).toEqual([]);
        expect(await touched(() => as.player.roll({ luck: 1 }))).toEqual(["luck"]);
        expect(await touched(() => as.player.raise(1))).toEqual(["flux", "shields"]);
        expect(await touched(() => as.gm.bar(-3))).toEqual(["life"]);
      } else {
        await step(as.gm.hit(3));
        const { system } = gm.token(name).toObject().delta;
        expect(Object.keys(system).sort()).toEqual(["life", "receipts", "wounds"]);
      }
    });
  });

  describe("when a write fails", () => {
    it("is unchanged, and the hit can be applied again", async () => {
      const { as, step, failWrites, life, gm } = await open();
      const card = await step(as.gm.post(10));
      failWrites(() => true);
      await step(as.gm.apply(card));
      expect([life(), told(gm)]).toEqual([35, expect.stringContaining("could not be saved")]);
      await step(as.gm.apply(card));
      expect(life()).toBe(25);
    });

    it("is dead even if the icon cannot be saved, and the next write mends it", async () => {
      const { as, step, failWrites, down, icons, player } = await open();
      await step(as.gm.hit(50));
      failWrites(about("unisystemDead000"), 2);
      await step(as.player.test(1));
      expect([down(), told(player)]).toEqual(["isDead", expect.stringContaining("wrong icons")]);
      await step(as.gm.award(1));
      expect(icons()).toEqual(["dead", WOUNDED]);
    });

    it("is refunded for a card that is not posted, or else the user is told", async () => {
      const { as, step, failWrites, life, system, player } = await open();
      await step(as.gm.hit(20));
      failWrites(about("ChatMessage"));
      await step(as.player.imOk());
      expect(told(player)).toContain("could not be posted, so nothing was spent");
      expect([life(), system().drama.value, system().receipts.length]).toEqual([15, 10, 1]);
      let count = 0;
      failWrites(() => ++count > 1, 2);
      await step(as.player.roll({ heroicFeat: true }));
      expect([system().drama.value, told(player)]).toEqual([9, expect.stringContaining("could not be given back")]);
    });
  });

  describe("and its pools", () => {
    it("keeps its loss when Strength falls and returns, or an effect passes", async () => {
      const { as, step, life, gm } = await open();
      await step(as.gm.hit(4));
      await gm.update(name, { "system.attributes.strength.value": 1 });
      expect(life()).toBe(27);
      await gm.update(name, { "system.attributes.strength.value": 2 });
      expect(life()).toBe(31);
      const change = { key: "system.life.bonus", type: "add", value: -6 };
      const data = { name: "Curse", system: { changes: [change] } };
      const [effect] = await step(gm.run(() => gm.who(name).createEmbeddedDocuments("ActiveEffect", [data])));
      expect(life()).toBe(25);
      await step(gm.run(() => effect.delete()));
      expect(life()).toBe(31);
    });

    it("gains all of a first rank's Life, and none past its maximum from the bar", async () => {
      const { as, step, life, system, gm } = await open();
      await step(as.gm.hit(3));
      await step(as.player.bar(10));
      expect([life(), system().life.lost]).toEqual([35, 0]);
      await step(as.player.bar(-1));
      await gm.give(name, "ranks:Divine Rank 1");
      expect([life(), system().life.max]).toEqual([58, 59]);
    });

    it("is shown the Life and Essence that a drain takes, and owes a test for it", async () => {
      const { as, step, life, owed, gm } = await open();
      await step(as.gm.hit(32));
      const card = await step(as.gm.post(1, { kind: "drain", drains: "strength" }));
      await step(as.gm.apply(card));
      expect(gm.text(card)).toMatch(/Life −4.*Essence −1.*Strength −1/);
      expect([life(), owed()]).toEqual([-1, ["consciousness"]]);
      await step(as.gm.undo(card));
      expect([life(), owed()]).toEqual([3, []]);
    });
  });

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
        player.load("features/attack/replies").defend(player.message(shot), player.who(name), "dodge");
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
      expect(gm.load("features/tests").resultOf(gm.message(test)).success).toBe(true);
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

describe("the lease", () => {
  /** How long a player's one write takes, from the press. */
  async function timed({ as, now }) {
    const start = now();
    await as.player.bar(-1);
    return now() - start;
  }
  const ask = ({ player2, gm }, query, id) =>
    player2.run(() => game.users.get(gm.id).query(query, { uuid: player2.who(HERO).uuid, id }, { timeout: 1500 }));

  it("costs the GM no round trip, and a player one", async () => {
    const table = await openWith(HERO);
    await table.step(table.as.gm.roll({ luck: 1 }));
    expect(table.queries).toEqual([]);
    expect(await timed(table)).toBe(300 + 150);
  });

  it("is not asked for with no GM", async () => {
    const table = await openWith(HERO);
    table.gm.disconnect();
    expect(await timed(table)).toBe(150);
    expect([table.queries, table.player.who(HERO).system.life.value]).toEqual([[], 34]);
  });

  it("is done without after 1.5 s of a GM who does not answer", async () => {
    const table = await openWith(HERO);
    const { queries } = table.gm.run(() => CONFIG);
    const keeper = queries["unisystem.lease"];
    queries["unisystem.lease"] = () => new Promise(() => {});
    const took = await timed(table).finally(() => (queries["unisystem.lease"] = keeper));
    expect([took, table.life()]).toEqual([1500 + 150, 34]);
  });

  it("runs out when its holder vanishes", async () => {
    const { as, player, wait, now, life } = await openWith(HERO);
    const start = now();
    void as.player.bar(-1);
    await wait(200);
    player.disconnect();
    await as.gm.bar(-5);
    expect([life(), now() - start]).toEqual([30, 150 + 3000 + 150]);
  });

  it("only delays others when it is asked for with no command behind it", async () => {
    const table = await openWith(HERO);
    await ask(table, "unisystem.lease", "idle");
    await ask(table, "unisystem.release", "another");
    expect(table.writes).toEqual([]);
    const took = await timed(table);
    expect([took > 2000, took < 4000, table.life()]).toEqual([true, true, 34]);
  });

  it("keeps a long line in order on a slow connection", async () => {
    const { as, step, race, life, system } = await openWith(HERO, { latency: 300 });
    await step(as.gm.hit(20));
    await race(as.player.imOk, as.player2.imOk, as.gm.imOk, as.player.imOk);
    expect([life(), system().drama.value]).toEqual([34, 6]);
  });
});
