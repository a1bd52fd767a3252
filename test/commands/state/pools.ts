import { describe, expect, it } from "vitest";
import { PATIENTS, openWith } from "../../harness/patient.ts";

describe.each(PATIENTS)("%s", (name) => {
  const open = (options) => openWith(name, options);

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
});
