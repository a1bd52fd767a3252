import { expect, it } from "vitest";
import { HEAVY, HERO, act, call, hurt, life, log, notice, openTable, rounds, shoot, texts } from "./helpers.ts";

it("automatic apply acts once, on NPCs, for cards whose author owns the attacker", async () => {
  const { gm, player } = await openTable();
  await gm.set("autoApply", true);
  player.dice(1);
  const card = await shoot(player, HERO, "pistol", { targets: ["Thug 1", HEAVY], modifier: 1 });
  expect(life(gm, "Thug 1")).toBe(6);
  await gm.click(card, "Undo");
  expect(life(gm, "Thug 1")).toBe(26);
  const { type, system, rolls } = card.toObject();
  await act(player, () => ChatMessage.create({ type, rolls, system: { ...system, actor: player.who(HEAVY).uuid } }));
  expect(texts(log(gm), ".attack-card")).toHaveLength(2);
  expect(texts(log(gm), "[data-command=apply]")).toHaveLength(4);
  expect([life(gm, "Thug 1"), life(gm, HEAVY)]).toEqual([26, 53]);
});

it("a player's console changes nothing of another's, and forges no ruling", async () => {
  const { gm, player } = await openTable();
  player.dice(1);
  const card = await shoot(player, HERO, "pistol", { targets: ["Thug 1"] });
  const twist = await call(player, "spendDrama", { use: "plotTwist", text: "Free gold" });
  const thug = player.who("Thug 1");
  const note = (system) => act(player, () => ChatMessage.create({ type: "note", system }));
  await note({ kind: "override", amount: 999, card: card.id, actor: thug.uuid });
  await note({ kind: "price", amount: 0, card: twist.id, actor: player.who(HERO).uuid });
  expect(await hurt(player, "Thug 1", 5)).toBeNull();
  expect(await shoot(player, "Thug 1", "punch")).toBeNull();
  expect(await call(player, "spendDrama", { actor: thug, use: "imOk" })).toBeNull();
  expect(notice(player)).toContain("You do not own Thug 1");
  expect(texts(log(gm), ".chat-message")).toHaveLength(5);
  expect(gm.text(log(gm))).not.toMatch(/The GM (sets|approves)/);
  expect(gm.buttons(twist)).toContain("Name a price");
  await gm.click(card, "Apply");
  expect(life(gm, "Thug 1")).toBe(6);
});

it("a wrong argument says what is wrong and changes nothing", async () => {
  const { gm } = await openTable();
  gm.select(HERO);
  const messages = gm.game.messages.size;
  for (const [name, options, cause] of [
    ["rollTest", "guns", "object of options"],
    ["rollTest", { skill: "juggling" }, "no skill called “juggling”"],
    ["rollTest", { attribute: "int", modifer: 1 }, "no option called “modifer”"],
    ["rollTest", { attribute: "int", modifier: "1d6" }, "The modifier must be a whole number"],
    ["rollTest", { attribute: "int", luck: 6 }, "Not enough Luck"],
    ["attack", { weapon: "pistol", mode: "auto" }, "cannot fire that way"],
    ["attack", { weapon: "pistol", shots: 1e9 }, "from 1 to 200"],
    ["attack", { weapon: "pistol", targets: ["Actor.none"] }, "must be an actor"],
    ["applyDamage", { amount: -3 }, "The damage must be a whole number"],
    ["applyDamage", { amount: 3 }, "Target a token first"],
    ["spendDrama", { use: "wish" }, "must be one of"],
    ["spendDrama", { use: "imOk" }, "no lost Life"],
  ]) {
    expect(await call(gm, name, options)).toBeNull();
    expect(notice(gm)).toContain(cause);
  }
  expect(gm.game.messages.size).toBe(messages);
  expect(rounds(gm, HERO, "Pistol")).toBe(12);
});

it("a blank actor starts ready, and a copy keeps what it has", async () => {
  const { gm } = await openTable();
  const create = (data) => act(gm, () => Actor.create(data));
  const facts = ({ system, items, prototypeToken }) => [
    system.life.value,
    system.life.max,
    system.drama.value,
    items.size,
    prototypeToken.actorLink,
  ];
  const character = await create({ name: "A", type: "character" });
  expect(facts(character)).toEqual([26, 26, 10, 19, true]);
  expect(facts(await create({ name: "B", type: "npc" }))).toEqual([26, 26, 0, 19, false]);
  await act(gm, () =>
    character.deleteEmbeddedDocuments(
      "Item",
      character.items.map(({ id }) => id),
    ),
  );
  await gm.update("A", { "system.life.value": 3, "system.drama.value": 1 });
  expect(facts(await create(character.toObject()))).toEqual([3, 26, 1, 0, true]);
});

it("Cinematic doubles a bullet after armour", async () => {
  const { gm } = await openTable();
  await gm.set("ruleset", "cinematic");
  gm.dice(5);
  const card = await shoot(gm, HERO, "pistol", { targets: [HEAVY] });
  expect(texts(gm.card(card), ".legend b")).toEqual(["8", "4", String((16 + 3 - 12) * 2)]);
});
