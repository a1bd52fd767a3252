// Only labels and actors' figures are read here, so that this holds however the cards come to be stored.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HERO, openTable } from "../harness/index.ts";

const { world: stored, figures } = JSON.parse(
  readFileSync(new URL("../fixtures/world-0.2.0.json", import.meta.url), "utf8"),
);

/** V14 keeps a scene's picture elsewhere. Moving it is Foundry's work, which the table does not do. */
const WORLDS = { 13: stored, 14: { ...stored, scenes: stored.scenes.map(({ background: _, ...scene }) => scene) } };

const generation = process.env.OTHER_GENERATION ? 14 : 13;

/** Goods by their quantity, and skills, Qualities and powers by their level. */
function itemsOf(actor) {
  const held = {};
  for (const { name, system } of actor.items) {
    const amount = system.quantity ?? system.level ?? 1;
    if (amount !== 0) held[name] = (held[name] ?? 0) + amount;
  }
  return held;
}

/** In days. Until the upgrade makes an effect of it, it waits in `old`. */
function breakdownOf({ effects, old }) {
  if (game.settings.get("unisystem", "format") !== "0.3.0") return JSON.parse(old || "{}").breakdown ?? 0;
  const ends = effects.filter(({ key }) => key === "breakdown").map(({ until }) => until - game.time.worldTime);
  return Math.max(0, ...ends) / 86_400;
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
    breakdown: system.effects && breakdownOf(system),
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

/** Each figure by a path of its own, such as "Actor.… items Beans". */
function flat(tree, path = "") {
  return Object.entries(tree).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return typeof value === "object" && !Array.isArray(value) ? flat(value, `${path}${key} `) : [[path + key, value]];
  });
}

const saved = Object.fromEntries(flat(figures.actors));
const [ADAEZE, BRAM] = ["Actor.2Cx6tn1o0JknIFE2", "Actor.fuTkArVlzwQzCRdo"];

/** Figures, changed by as much as a press changed the saved ones. With -1, changed back. */
function pressed(before, after, sign = 1) {
  const moved = ([path, value]) => [
    path,
    typeof value === "number" ? (before[path] ?? 0) + sign * (value - (saved[path] ?? 0)) : value,
  ];
  return { ...before, ...Object.fromEntries(flat(after).map(moved)) };
}

const idOf = (note) => Object.keys(figures.cards).find((id) => figures.cards[id].note.startsWith(note));
const pressOn = (id, label) => figures.cards[id].presses.find((press) => press.label === label);

// Where this release differs on purpose. Whatever was begun is finished as the world opens, with no Collect.
const owedAwards = ["An episode's end whose write", "An award whose only write"].map(idOf);
const goingBack = ["A gift of items, half", "A gift of credits, half", "A gift of items, declined and not"].map(idOf);
const withNoCard = { [BRAM]: { credits: saved[`${BRAM} credits`] + 7, items: { Rope: 1 } } };
const opened = [...owedAwards, ...goingBack]
  .map((id) => pressOn(id, "Collect").after)
  .reduce((before, after) => pressed(before, after), pressed(saved, withNoCard));

// A return has no card of its own, and a rest is undone whole or not at all.
const [undoneRest, rest] = ["A rest of two days", "A rest of one day"].map(idOf);
const cards = Object.fromEntries(
  Object.entries(figures.cards).filter(([, { note }]) => !note.startsWith("The return")),
);
const change = (id, buttons, presses) => (cards[id] = { ...cards[id], buttons, presses });
for (const id of [...goingBack, undoneRest]) change(id, {}, []);
for (const id of owedAwards)
  change(id, { gm: ["Undo"] }, [{ ...pressOn(id, "Undo"), back: pressOn(id, "Collect").after }]);
change(rest, { gm: ["Undo"] }, [{ ...pressOn(rest, "Undo the whole rest"), label: "Undo" }]);
// Whoever gave a gift that still waits can take it back.
for (const [note, giver] of [
  ["A gift of items, waiting", "player"],
  ["A gift of credits, waiting", "player2"],
]) {
  const { buttons, presses } = cards[idOf(note)];
  change(idOf(note), { ...buttons, [giver]: ["Undo"] }, presses);
}
// An Undo that would be refused is not offered.
change(idOf("An award of experience"), {}, []);

const presses = [
  ...Object.entries(cards).flatMap(([id, { presses, note }]) => presses.map((press) => ({ ...press, id, note }))),
  ...figures.purchases.map((press) => ({ ...press, id: HERO, note: "A purchase with experience." })),
];

/** Each press was recorded in a fresh copy, so those that share one must change different figures from different cards. */
const rounds = [];
for (const press of presses) {
  const touched = [press.id, ...[...flat(press.after), ...flat(press.back ?? {})].map(([path]) => path)];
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

describe(`a world saved with 0.2.0, on V${generation}`, () => {
  const world = WORLDS[generation];

  it("has the figures that it was saved with, and finishes what was begun", async () => {
    const { clients } = await openTable({ generation, world });
    for (const client of clients) expectFigures(client, opened, client.seat);
  });

  it("draws each card for those who could read it, with the buttons that finish or undo it", async () => {
    const { clients } = await openTable({ generation, world });
    for (const [id, card] of Object.entries(cards))
      for (const client of clients) {
        const about = `${card.note} (${client.seat})`;
        const reads = Boolean(client.card(id)) && client.run(() => client.message(id).isContentVisible);
        expect(reads, about).toBe(card.readers.includes(client.seat));
        if (!reads) continue;
        expect(client.card(id).querySelector(".message-content").textContent.trim(), about).not.toBe("");
        expect(client.text(id), about).not.toMatch(/UNISYSTEM\.|undefined|NaN/);
        const kept = (labels) => labels.filter((label) => /^(Apply|Undo|Update|Collect|Confirm|Decline$)/.test(label));
        expect.soft(kept(client.buttons(id)), about).toEqual(kept(card.buttons[client.seat] ?? []));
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
      let wanted = opened;
      for (const { id, label, nth, after, back = {}, refused, note } of round.presses) {
        const where = id === HERO ? await gm.sheet(HERO) : id;
        if (id === HERO) await gm.click(where, "Experience");
        await gm.click(where, label, { nth });
        const warned = gm.notices.splice(0).some(({ kind }) => kind !== "info");
        expect(warned, `${note} ${label}`).toBe(Boolean(refused));
        wanted = pressed(pressed(wanted, after), back, -1);
        expectFigures(gm, wanted, `${note} ${label}`);
      }
    },
  );
});

describe("the upgrade from 0.2.0", () => {
  const open = (world, options) => openTable({ generation, world, chat: false, ...options });
  const handovers = ({ game }) => game.messages.filter(({ type }) => type === "handover").length;
  /** Five returns lose their cards, and two parcels gain one. */
  const HANDOVERS = stored.messages.filter(({ type }) => type === "handover").length - 5 + 2;

  function edited(edit) {
    const world = structuredClone(WORLDS[generation]);
    edit(world, (uuid) => world.actors.find(({ _id }) => uuid === `Actor.${_id}`));
    return world;
  }

  it("refuses commands and writes nothing until a GM has joined", async () => {
    const { gm, player, writes, settle } = await open(WORLDS[generation], { absent: ["gm"], chat: true });
    const reason = /until a GM has joined/;
    await expect(player.load("documents/exclusively").exclusively([ADAEZE], async () => {})).rejects.toThrow(reason);
    await expect(player.load("chat/post").announce("aim", player.who(HERO))).rejects.toThrow(reason);
    await settle();
    expect(writes).toEqual([]);
    expectFigures(player, saved);
    await gm.reload();
    expectFigures(player, opened);
    expect([...gm.notices, ...player.notices]).toEqual([]);
    const volley = idOf("A volley of four");
    expect(player.buttons(volley)).toEqual([
      ...figures.cards[volley].buttons.player,
      `${HERO}: Undo`,
      `${HERO}: Update`,
      `${HERO}: Dodge (Thug 3): Luck`,
    ]);
  });

  it("refuses nothing in a new world", async () => {
    // The table would fill a world that held only its users.
    const empty = {
      users: stored.users,
      settings: [],
      macros: [{ _id: "aMacro0000000000", name: "A", type: "script" }],
    };
    const { gm, player } = await open(empty, { absent: ["gm"] });
    await player.load("documents/exclusively").exclusively([], async () => {});
    await gm.reload();
    expect(gm.game.messages.map(({ type }) => type)).toEqual(["welcome"]);
    expect(gm.game.settings.get("unisystem", "format")).toBe("0.3.0");
  });

  it("ends the same however often it is cut short, and when it is run again", async () => {
    const { gm } = await open(WORLDS[generation], { absent: ["gm", "player", "player2"] });
    for (const writes of [1, 2, 3, 9, 25, 9, 9, 5]) {
      gm.close();
      gm.closeAfter(writes);
      await gm.reload();
      expect(gm.closed).toBe(true);
    }
    gm.closeAfter(Infinity);
    for (let run = 0; run < 2; run++) {
      await gm.reload();
      expectFigures(gm, opened);
      expect(handovers(gm)).toBe(HANDOVERS);
      await gm.set("format", "0.2.0");
    }
  }, 60_000);

  it("keeps a card whose receipt was dropped from being applied again", async () => {
    const hit = "C8yAE7xZhEoKiTBM";
    const world = edited(({ messages }, actorAt) => {
      const { system } = actorAt(ADAEZE);
      system.receipts = system.receipts.slice(system.receipts.findIndex(({ id }) => id.startsWith(hit)) + 1);
      system.forgotten = messages.find(({ _id }) => _id === hit).timestamp;
    });
    const { gm } = await open(world, { chat: true, absent: ["player", "player2"] });
    expectFigures(gm, opened);
    expect(gm.buttons(hit)).not.toContain("Apply");
  });

  it("gives a volley's wound tests, falls and conditions to the attack that caused them", async () => {
    const volley = idOf("A volley of four");
    const [was, now] = [`${volley.slice(0, -2)}02/${BRAM}`, `${volley}/1/${BRAM}`];
    const test = stored.messages.find(({ system }) => system.purpose === "survival")._id;
    const world = edited(({ messages }, actorAt) => {
      const { system, effects } = actorAt(BRAM);
      system.wounds.dead = `${was}/survival`;
      effects.find(({ flags }) => flags.unisystem?.givenBy).flags.unisystem.givenBy = was;
      messages.find(({ _id }) => _id === test).system.receipt = was;
    });
    const { gm } = await open(world, { absent: ["player", "player2"] });
    const bram = gm.who("Bram Tollefsen");
    expect(bram.system.receipts.map(({ id }) => id)).toContain(now);
    expect(bram.system.wounds.dead).toBe(`${now}/survival`);
    expect(bram.system.effects.map(({ id }) => id)).toContain(now);
    expect(gm.message(test).system.receipt).toBe(now);
  });

  it("keeps Fury, the round of a regeneration, and what weapons and attacks inflict", async () => {
    const world = edited((_, actorAt) => {
      const { system, items } = actorAt(ADAEZE);
      Object.assign(system, { fury: true, regenerated: { combat: "a", round: 3 } });
      const gun = items.find(({ type }) => type === "weapon");
      const approval = { made: false, times: 0, was: [{ path: "inflicts", value: "prone" }] };
      Object.assign(gun, { name: "Flare", system: { ...gun.system, inflicts: "blinded", approval } });
    });
    const { gm } = await open(world, { absent: ["player", "player2"] });
    const { system, items, statuses } = gm.who(HERO);
    expect(system.effects.map(({ key }) => key)).toContain("fury");
    expect(statuses.has("unisystem-fury")).toBe(true);
    expect(system.ticked).toEqual({ combat: "a", round: 3 });
    expect(items.getName("Flare").system).toMatchObject({ gives: "blinded", approval: { was: [{ path: "gives" }] } });
    const inflicting = stored.messages.filter(({ system }) => system.blow?.inflicts);
    expect(inflicting.map(({ _id }) => gm.message(_id).system.blow.gives).toSorted()).toEqual(["grappled", "prone"]);
  });

  it("pastes text that was copied with the old fields", async () => {
    const { gm } = await open(WORLDS[generation], { absent: ["player", "player2"] });
    const exactly = (type, name, system) => `Exactly: ${JSON.stringify({ type, name, system })}`;
    const text = [
      "Name: Ines\nSheet: NPC\nStrength 2, Dexterity 3\nGear: Sweep Kick",
      exactly("weapon", "Sweep Kick", { inflicts: "blinded" }),
      exactly("actor", "Ines", { fury: true, breakdown: 4, regenerated: { combat: "a", round: 1 } }),
    ].join("\n");
    const [ines] = await gm.run(() => gm.load("features/importing/paste").importText(text));
    expect(ines.system.effects.map(({ key }) => key)).toEqual(["fury", "breakdown"]);
    expect(gm.run(() => breakdownOf(ines.system))).toBe(4);
    expect(ines.itemsOf("weapon").map(({ system }) => system.gives)).toEqual(["blinded"]);
  });

  it("repays a purchase that never came, and drops a raise that never happened", async () => {
    const world = edited((_, actorAt) => {
      const adaeze = actorAt(ADAEZE);
      const { parcel } = stored.messages.find(({ _id }) => _id === idOf("A gun bought")).system;
      adaeze.items = adaeze.items.filter(({ name }) => name !== parcel.name);
      adaeze.system.stamps = adaeze.system.stamps.filter((stamp) => !stamp.startsWith(parcel.id));
      adaeze.system.outbox.push(parcel);
      const line = adaeze.system.history.find(({ kind }) => kind === "skill");
      adaeze.system.history.push({ ...line, id: "cutShort", level: line.level + 1, stage: "raising" });
    });
    const { gm } = await open(world, { absent: ["player", "player2"] });
    expectFigures(gm, pressed(opened, pressOn(idOf("A gun bought"), "Undo").after));
    const before = stored.actors.find(({ name }) => name === HERO).system.history.map(({ id }) => id);
    expect(gm.who(HERO).system.history.map(({ id }) => id)).toEqual(before);
  });
});
