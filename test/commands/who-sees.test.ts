// Every type of message, in every roll mode, about someone plain, hidden and disguised, as every seat sees it.
import { describe, expect, it } from "vitest";
import { HEAVY, HERO, act, openTable, rollMode } from "../play/helpers.ts";

const SEATS = ["gm", "player", "player2"];
const MODES = ["public", "gm", "blind", "self"];

/** The subject is a thug's token. The players call it `called`, and must never read `secret`. */
const SUBJECTS = {
  plain: { token: { name: "Thug 2" }, called: "Thug 2" },
  hidden: { token: { name: "Old Pedlar", hidden: true }, called: "Someone", secret: /Thug|Pedlar/ },
  disguised: { token: { name: "Old Pedlar" }, called: "Old Pedlar", secret: /Thug/ },
};

const REQUEST = { attributes: ["perception"], skillKey: "", skill: "", need: 0, modifier: 0 };
const shot = (client, actor, weapon, target) => client.api.attack({ actor, weapon, targets: [target], range: "short" });

/**
 * The ways to post each type. `post` is given its author's client, and that client's `npc`, `hero` and `heavy`. The
 * hero is the player's and the heavy is the second player's.
 *
 * - `says`: words that its readers find on it.
 * - `by`: its author's seat, if that is not the GM's.
 * - `names`: it names the subject. "in sight" if a hidden one is left off it.
 * - `mustAct`: the seats that must act on it.
 * - `only`: its readers in every mode.
 * - `after`: posts what it answers, in public. `post` is given that as `card`.
 */
const WAYS = {
  test: [
    { says: "Willpower", names: true, post: (c, { npc }) => c.api.rollTest({ actor: npc, attribute: "willpower" }) },
    { says: "Strength", by: "player", post: (c, { hero }) => c.api.rollTest({ actor: hero, attribute: "strength" }) },
  ],
  attack: [
    { says: "Kick", names: true, mustAct: ["player"], post: (c, { npc, hero }) => shot(c, npc, "kick", hero) },
    { says: "Punch", names: true, post: (c, { npc, heavy }) => shot(c, heavy, "punch", npc) },
    { says: "Pistol", by: "player", mustAct: SEATS, post: (c, { hero, heavy }) => shot(c, hero, "pistol", heavy) },
  ],
  volley: [
    {
      says: HERO,
      names: true,
      mustAct: ["player"],
      post: (c, { npc }) => {
        c.select(npc.token.name, HEAVY);
        c.target(HERO);
        return c.load("features/volley").attackWithSelected();
      },
    },
  ],
  note: [
    { says: "takes aim", names: true, post: (c, { npc }) => c.load("features/attack").toggleAim(npc) },
    { says: "takes aim", by: "player", post: (c, { hero }) => c.load("features/attack").toggleAim(hero) },
  ],
  care: [
    { says: "Tonic", names: true, post: (c, { npc }) => c.api.heal({ targets: [npc], amount: 1, name: "Tonic" }) },
    {
      says: "Treatment",
      by: "player",
      mustAct: SEATS,
      post: (c, { hero, heavy }) => {
        const { tend, treatmentOf } = c.load("features/healing/treating");
        return tend(hero, () => treatmentOf(hero, heavy, ""), c.load("rules/core/roll").NO_CHOICES);
      },
    },
  ],
  effects: [
    {
      says: "Drunk",
      by: "player",
      only: ["gm", "player"],
      post: (c, { hero }) => c.api.addEffect({ targets: [hero], effect: "drunk" }),
    },
    {
      says: "Warded",
      names: true,
      only: ["gm"],
      post: (c, { npc }) => c.api.addEffect({ targets: [npc], effect: "warded" }),
    },
  ],
  award: [
    {
      says: "Salvage",
      post: (c, { npc, hero }) =>
        c.load("features/awards").postAward({
          reason: "Salvage",
          shares: [npc, hero].map((actor) => ({ actor, credits: 5 })),
        }),
    },
  ],
  handover: [
    {
      says: "2 cr",
      names: true,
      post: (c, { npc, hero }) => c.load("features/goods/handover").handOver(npc, hero, { amount: 2 }),
    },
    {
      says: "3 cr",
      by: "player",
      mustAct: SEATS,
      post: (c, { hero, heavy }) => c.load("features/goods/handover").handOver(hero, heavy, { amount: 3 }),
    },
  ],
  flight: [
    {
      says: "flight",
      only: ["gm"],
      after: (c, { npc }) => shot(c, c.who("Korrundar, the Landslide"), "Quarry Maul", npc),
      post: (c, { npc, card }) => c.load("features/attack/replies").ruleFlight(card, npc.uuid, [], "roll"),
    },
  ],
  proposal: [
    {
      says: "A rope",
      by: "player",
      mustAct: ["gm"],
      post: (c, { hero }) => c.api.spendDrama({ actor: hero, use: "plotTwist", text: "A rope" }),
    },
  ],
  request: [
    {
      says: "Perception",
      names: "in sight",
      mustAct: ["player"],
      post: (c, { npc, hero }) =>
        c.load("features/requests").requestRoll({ ...REQUEST, blind: false, opposed: false }, [hero, npc]),
    },
  ],
  task: [
    {
      says: "The vault",
      names: "in sight",
      mustAct: ["player"],
      post: (c, { npc, hero }) => c.api.startTask({ title: "The vault", actors: [hero, npc], skill: "int", goal: 9 }),
    },
  ],
  item: [
    {
      says: "Guns",
      names: true,
      post: (c, { npc }) => c.load("features/building").showItem(npc.items.getName("Guns")),
    },
  ],
  welcome: [
    {
      says: "Welcome",
      only: ["gm"],
      post: (c) => c.load("features/welcome/welcome-card").postWelcome(),
    },
  ],
};

/** The rule, written out a second time. */
function readersOf({ by = "gm", mustAct = [], only }, mode, hasRoll) {
  if (only) return only;
  if (mode === "public") return SEATS;
  if (hasRoll && (mode === "blind" || by === "gm")) return ["gm"];
  return [by, ...(mode === "self" ? [] : ["gm"]), ...mustAct];
}

it("has a way to post every type of message", async () => {
  const { gm } = await openTable();
  const types = Object.keys(gm.load("models").MESSAGE_MODELS);
  expect(types.filter((type) => !WAYS[type]?.length)).toEqual([]);
});

describe.each(Object.entries(SUBJECTS))("about someone %s", (_, { token, called, secret }) => {
  it.each(MODES)("a message in the %s mode reaches its readers and nobody else", async (mode) => {
    const table = await openTable();
    const { gm, player, player2 } = table;
    await gm.permit(HEAVY, player2, "OWNER");
    await gm.update(HEAVY, { "system.life.value": 40 });
    await gm.update("Thug 2", { "system.life.value": 20, "system.credits": 9 });
    await act(gm, () => gm.token("Thug 2").update(token));
    const cast = (client) => ({ npc: client.who(token.name), hero: client.who(HERO), heavy: client.who(HEAVY) });
    // What a player posts is not about the subject, so once is enough.
    const ways = Object.entries(WAYS)
      .flatMap(([type, each]) => each.map((way) => ({ ...way, type })))
      .filter(({ by }) => !by || !secret);
    const cards = new Map();
    for (const way of ways) if (way.after) cards.set(way, await act(gm, () => way.after(gm, cast(gm))));
    for (const client of [gm, player]) await rollMode(client, mode);

    for (const way of ways) {
      const { type, says, names, by = "gm" } = way;
      const [author, before] = [table[by], gm.lastMessage];
      await act(author, () => way.post(author, { ...cast(author), card: cards.get(way) }));
      const message = gm.lastMessage;
      expect([message.type, message === before], `${type}: ${says}`).toEqual([type, false]);
      const readers = readersOf(way, mode, message.rolls.length > 0);
      for (const seat of SEATS) {
        const [client, what] = [table[seat], `${type} by ${by} (${says}), as ${seat} sees it`];
        const page = client.page();
        if (secret && seat !== "gm") expect.soft(page.match(secret)?.[0], what).toBeUndefined();
        if (readers.includes(seat)) {
          const text = client.card(message) ? client.text(message) : "";
          expect.soft(text, what).toContain(says);
          const isListed = names === true || (names && (seat === "gm" || !token.hidden));
          if (isListed) expect.soft(text, what).toContain(seat === "gm" ? token.name : called);
        } else if (seat === by) expect.soft(client.text(message), what).toMatch(/^[^?]*\?\?\?$/);
        else expect.soft(page.includes(message.id), what).toBe(false);
      }
    }
  });
});
