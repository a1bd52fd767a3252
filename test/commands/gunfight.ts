// A table with a slow connection, and the moves that the tests of cards and macros make on it.
import { HERO, openTable } from "../harness/index.ts";

/** Thugs have 26 Life and no armour. */
export const [THUG, OTHER] = ["Thug 1", "Thug 2"];

export const life = (client, name) => client.who(name).system.life.value;
export const drama = (client) => client.who(HERO).system.drama.value;
export const rowOf = (client, card) =>
  client.load("features/attack").rowsOf(client.load("chat/parts").attackOn(client.message(card)))[0];

export async function open({ autoApply = false } = {}) {
  const table = await openTable({ latency: 150 });
  const { gm, player, settle } = table;
  await gm.set("autoTests", false);
  await gm.set("autoApply", autoApply);
  const done = async (task) => {
    const result = await task;
    await settle();
    return result;
  };
  return {
    ...table,
    done,
    /** With a 2 the Pistol does 20, and 36 after a Heroic Feat. */
    shoot({ face = 2, at = [THUG], ...options } = {}) {
      player.dice(face);
      const targets = at.map((name) => player.who(name));
      return done(player.api.attack({ actor: player.who(HERO), weapon: "Pistol", targets, ...options }));
    },
    strike(name, weapon, target, face = 7) {
      gm.dice(face);
      return done(gm.api.attack({ actor: gm.who(name), weapon, targets: [gm.who(target)], range: "short" }));
    },
    hurt: (name, amount) => done(gm.api.applyDamage({ targets: [gm.who(name)], amount, ignoreArmour: true })),
    feat: (card, client = player) => done(client.api.spendDrama({ use: "heroicFeat", message: card.id })),
    override: (card, name, amount) =>
      done(
        gm
          .load("features/attack/replies")
          .overrideDamage(gm.load("chat/parts").attackOn(gm.message(card)), gm.who(name).uuid, amount),
      ),
    retarget: (client, card, name) =>
      client
        .load("features/attack/targets")
        .retarget(client.load("chat/parts").attackOn(client.message(card)), [{ target: client.who(name), shots: 1 }]),
    remove: (message) => done(gm.run(() => gm.message(message).delete())),
    async hooked(client, name, listener, task) {
      const id = client.run(() => Hooks.on(name, listener));
      await task().finally(() => client.run(() => Hooks.off(name, id)));
    },
  };
}
