import { describe, expect, it } from "vitest";
import { HERO } from "../../harness/index.ts";
import { PATIENTS, openWith } from "../../harness/patient.ts";
import { WOUNDED, about, told } from "./helpers.ts";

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
      const total = () => gm.load("features/rolls").resultOf(gm.message(card)).total;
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
        const text = JSON.stringify(
          writes.filter((write) => !about("ChatMessage")(write)).map(({ entries }) => entries),
        );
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

    it("pays nothing for a card that is not posted, and keeps no card that it could not pay for", async () => {
      const { as, step, failWrites, life, system, player } = await open();
      await step(as.gm.hit(20));
      failWrites(about("ChatMessage"));
      await step(as.player.imOk());
      expect(told(player)).toContain("could not be posted, so nothing was spent");
      expect([life(), system().drama.value, system().receipts.length]).toEqual([15, 10, 1]);
      const cards = player.game.messages.size;
      for (const command of [() => as.player.roll({ heroicFeat: true }), as.player.imOk]) {
        failWrites((write) => !about("ChatMessage")(write));
        await step(command());
        expect(player.notices.pop().text).toContain("could not be saved");
        expect([life(), system().drama.value, player.game.messages.size]).toEqual([15, 10, cards]);
      }
    });
  });
});
