// Only labels and actors' figures are read here, so that this holds however the cards come to be stored.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

const { world: stored, figures } = JSON.parse(
  readFileSync(new URL("../fixtures/world-0.2.0.json", import.meta.url), "utf8"),
);

/** V14 keeps a scene's picture elsewhere. Moving it is Foundry's work, which the table does not do. */
const WORLDS = { 13: stored, 14: { ...stored, scenes: stored.scenes.map(({ background: _, ...scene }) => scene) } };

/** Goods by their quantity, and skills, Qualities and powers by their level. */
function itemsOf(actor) {
  const held = {};
  for (const { name, system } of actor.items) {
    const amount = system.quantity ?? system.level ?? 1;
    if (amount !== 0) held[name] = (held[name] ?? 0) + amount;
  }
  return held;
}

function figuresOf(actor, token) {
  const { system } = actor;
  return {
    name: token?.name ?? actor.name,
    life: system.life?.value,
    lifeMax: system.life?.max,
    essence: system.essence?.value,
    endurance: system.endurance?.value,
    stun: system.stun,
    drama: system.drama?.value,
    luck: system.luck?.value,
    flux: system.flux?.value,
    breakdown: system.breakdown,
    credits: system.credits,
    experience: system.experience,
    drawn: system.drawn,
    bled: system.bled,
    scores: system.scores && { ...system.scores },
    statuses: [...actor.statuses].toSorted((a, b) => a.localeCompare(b)),
    items: itemsOf(actor),
    at: token && [token.x, token.y],
  };
}

/** The world's actors and the unlinked tokens' own, by UUID. */
function everyone(client) {
  return client.run(() => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    const all = [...game.actors.map((actor) => [actor]), ...tokens.map((token) => [token.actor, token])];
    return Object.fromEntries(all.map(([actor, token]) => [actor.uuid, figuresOf(actor, token)]));
  });
}

/** 0.2.0 offered to apply a rest that had been undone whole, which nothing need go on doing. */
const isFault = ({ note }) => note === "A rest of two days, undone whole.";

const presses = [
  ...Object.entries(figures.cards).flatMap(([id, card]) =>
    isFault(card) ? [] : card.presses.map((press) => ({ ...press, id, note: card.note })),
  ),
  ...figures.purchases.map((press) => ({ ...press, id: HERO, note: "A purchase with experience." })),
];

/** Each figure by a path of its own, such as "Actor.… items Beans". */
function flat(tree, path = "") {
  return Object.entries(tree).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return typeof value === "object" && !Array.isArray(value) ? flat(value, `${path}${key} `) : [[path + key, value]];
  });
}

const saved = Object.fromEntries(flat(figures.actors));

/** Each press was recorded in a fresh copy, so those that share one must change different figures from different cards. */
const rounds = [];
for (const press of presses) {
  const touched = [press.id, ...flat(press.after).map(([path]) => path)];
  let round = rounds.find(({ taken }) => !touched.some((each) => taken.includes(each)));
  if (!round) rounds.push((round = { taken: [], presses: [] }));
  round.taken.push(...touched);
  round.presses.push(press);
}

/** An item that is gone was recorded as 0. */
function expectFigures(client, wanted, note) {
  const held = (entries) => Object.fromEntries(entries.filter(([path, value]) => value !== 0 || !/ items /.test(path)));
  expect(held(flat(everyone(client))), note).toEqual(held(Object.entries(wanted)));
}

describe.each([13, 14])("a world saved with 0.2.0, on V%i", (generation) => {
  const world = WORLDS[generation];

  it("has the figures that it was saved with", async () => {
    const { clients } = await openTable({ generation, world });
    for (const client of clients) expectFigures(client, saved, client.seat);
  });

  it("draws each card for those who could read it, with the buttons that finish or undo it", async () => {
    const { clients } = await openTable({ generation, world });
    for (const [id, card] of Object.entries(figures.cards))
      for (const client of clients) {
        const about = `${card.note} (${client.seat})`;
        const reads = Boolean(client.card(id)) && client.run(() => client.message(id).isContentVisible);
        expect(reads, about).toBe(card.readers.includes(client.seat));
        if (!reads) continue;
        expect(client.card(id).querySelector(".message-content").textContent.trim(), about).not.toBe("");
        expect(client.text(id), about).not.toMatch(/UNISYSTEM\.|undefined|NaN/);
        const kept = (labels) => labels.filter((label) => /^(Apply|Undo|Update|Collect|Confirm|Decline$)/.test(label));
        if (!isFault(card)) expect(kept(client.buttons(id)), about).toEqual(kept(card.buttons[client.seat] ?? []));
      }
  });

  // The generations take the rounds in turn, which halves the time.
  it.each(rounds.map((round, index) => [index + 1, round]).filter(([number]) => number % 2 === generation % 2))(
    "gives the recorded figures for each button (round %i)",
    async (_, round) => {
      const { gm, player, player2, settle } = await openTable({ generation, world });
      // The players would redraw their logs after every press.
      for (const client of [player, player2]) client.disconnect();
      // Putting the world back resets the tokens without telling their cards.
      for (const { id } of round.presses) if (id !== HERO) void gm.run(() => ui.chat.updateMessage(gm.message(id)));
      await settle();
      gm.dice(6);
      const wanted = { ...saved };
      for (const { id, label, nth, after, refused, note } of round.presses) {
        const where = id === HERO ? await gm.sheet(HERO) : id;
        if (id === HERO) await gm.click(where, "Experience");
        await gm.click(where, label, { nth });
        const warned = gm.notices.splice(0).some(({ kind }) => kind !== "info");
        expect(warned, `${note} ${label}`).toBe(Boolean(refused));
        expectFigures(gm, Object.assign(wanted, Object.fromEntries(flat(after))), `${note} ${label}`);
      }
    },
  );
});
