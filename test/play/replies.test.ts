import { describe, expect, it } from "vitest";
import {
  HEAVY,
  HERO,
  act,
  call,
  hurt,
  life,
  openTable,
  party,
  rollMode,
  shoot,
  state,
  texts,
  wield,
} from "./helpers.ts";

const cardsIn = (client) => client.run(() => document.querySelectorAll("[data-message-id]:not(.in-parent)").length);
const inParent = (client, message) => client.card(message).matches(".in-parent");
/** The replies that show while the card is folded. */
const shown = (client, card) => texts(client.card(card), ".reply.gist .said");

/** A shot of 16 at the hero, who dodges with a 1. */
async function failedDodge() {
  const table = await openTable();
  const { gm, player } = table;
  await gm.set("measure", false);
  gm.dice(10);
  const card = await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO], modifier: 2 });
  const before = table.clients.map(cardsIn);
  player.dice(1);
  await player.click(card, "Dodge");
  return { ...table, card, before, dodge: player.lastMessage };
}

describe("a reply is drawn inside its parent", () => {
  it("a dodge and the Heroic Feat that saves it add no card, and the Feat is the dodger's", async () => {
    const { gm, player, player2, clients, card, before, dodge } = await failedDodge();
    expect(shown(player, card)).toEqual([`${HERO}: Dodge ${dodge.rolls[0].total}`]);
    expect([shown(gm, card), shown(player2, card)]).toEqual([[], []]);
    await player.click(card, `${HERO}: Dodge: Heroic Feat +10`);
    await player.click(card, `${HERO}: Dodge: Luck`);
    await player.fill(player.dialog, /Points to spend/, 5);
    await player.click(player.dialog, "Spend");
    expect(player.lastMessage.system.card).toBe(dodge.id);
    expect([state(gm, HERO).drama.value, state(gm, HERO).luck.value]).toEqual([9, 0]);
    expect(clients.map(cardsIn)).toEqual(before);
    for (const client of clients) {
      expect(client.text(card)).toContain("Defended");
      expect(shown(client, card)).toEqual([
        expect.stringContaining("Heroic Feat"),
        expect.stringContaining("Luck: +5"),
      ]);
    }
    expect([...gm.notices, ...player.notices]).toEqual([]);
  });

  it("Luck starts at what would turn a dodge, a shot or a test", async () => {
    const { gm, player } = await openTable();
    await gm.set("measure", false);
    const offered = async (card, label) => {
      await player.click(card, label);
      const { value } = player.dialog.querySelector("[name=amount]");
      await player.click(player.dialog, "Cancel");
      return Number(value);
    };
    gm.dice(10);
    const shot = await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO], range: "medium" });
    player.dice(6);
    await player.click(shot, "Dodge");
    const short = shot.rolls[0].total - 1 - player.lastMessage.rolls[0].total;
    expect([await offered(shot, /Dodge: Luck/), short]).toEqual([short, 3]);
    player.dice(1);
    expect(await offered(await shoot(player, HERO, "pistol", { targets: ["Thug 1"], range: "long" }), "Luck")).toBe(3);
    const test = (need) => call(player, "rollTest", { actor: player.who(HERO), skill: "notice", need });
    expect([await offered(await test(2), "Luck"), await offered(await test(5), "Luck")]).toEqual([4, 1]);
  });

  it("a GM who can spend for both sides pays only for the roll whose button was pressed", async () => {
    const { gm, card } = await failedDodge();
    await gm.update("Thug 1", { "system.drama.value": 3 });
    await gm.click(card, `${HERO}: Dodge: Heroic Feat +10`);
    expect([state(gm, HERO).drama.value, state(gm, "Thug 1").drama.value]).toEqual([9, 3]);
  });

  it("only the GM takes one back, and the row is open again", async () => {
    const { gm, player, card } = await failedDodge();
    expect(player.buttons(card).filter((label) => label.startsWith("Take back"))).toEqual([]);
    await gm.click(card, `Take back: ${HERO}: Dodge`);
    expect(player.buttons(card)).toContain("Dodge");
  });

  it("an opposed roll is one card, on which the loser can still spend", async () => {
    const { gm, player } = await openTable();
    await gm.click(await party(gm), "Ask for a roll");
    await gm.fill(gm.dialog, "Plus", "Stealth");
    await gm.fill(gm.dialog, "Against", "Thug 1");
    await gm.click(gm.dialog, "Ask");
    const [card, before] = [gm.lastMessage, cardsIn(player)];
    player.dice(1);
    gm.dice(10);
    await player.click(card, "Roll", { row: HERO });
    await gm.click(card, "Roll", { row: "Thug 1" });
    expect(player.text(card)).toContain("Thug 1 wins");
    expect(shown(player, card)).toHaveLength(1);
    await player.click(card, /Heroic Feat/);
    expect(player.text(card)).toContain(`${HERO} wins`);
    expect(cardsIn(player)).toBe(before);
  });

  it("a failed survival test keeps its Heroic Feat in reach, and a stranger reads none of it", async () => {
    const { gm, player, player2 } = await openTable();
    const card = await hurt(gm, HERO, life(gm, HERO) + 15, { ignoreArmour: true });
    player.dice(1);
    await player.click(card, "Survival test");
    expect(shown(player, card)).toEqual([expect.stringContaining("Survival test")]);
    expect(player2.text(card)).not.toContain("Survival");
  });
});

describe("a reply has a card of its own", () => {
  it("once its parent is deleted", async () => {
    const { gm, player, card, dodge } = await failedDodge();
    expect(inParent(player, dodge)).toBe(true);
    await act(gm, () => gm.message(card).delete());
    expect(inParent(player, dodge)).toBe(false);
  });

  it("for someone who may not read its parent", async () => {
    const { gm, player } = await openTable();
    await rollMode(gm, "self");
    await hurt(gm, HERO, life(gm, HERO) + 15, { ignoreArmour: true });
    await rollMode(gm, "public");
    await player.click(await player.sheet(HERO), "Survival test");
    expect([inParent(gm, gm.lastMessage), inParent(player, gm.lastMessage)]).toEqual([true, false]);
  });

  it.each([
    [3, true],
    [4, false],
  ])("behind %i other cards: in its parent is %s", async (count, nested) => {
    const { gm, player } = await openTable();
    await gm.set("measure", false);
    gm.dice(10);
    const card = await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO] });
    for (let at = 0; at < count; at++) await call(gm, "rollTest", { actor: gm.who(HEAVY), attribute: "strength" });
    await player.click(card, "Dodge");
    const dodge = player.lastMessage;
    expect(inParent(player, dodge)).toBe(nested);
    await player.click(nested ? card : dodge, /Heroic Feat/);
    expect(inParent(gm, gm.lastMessage)).toBe(true);
    expect(shown(gm, nested ? card : dodge)).toEqual([expect.stringContaining("Heroic Feat")]);
  });

  it.each(["gm", "blind"])("when it is secret (%s), and no stranger finds it in the parent", async (mode) => {
    const { gm, player, player2 } = await openTable();
    await gm.set("measure", false);
    gm.dice(10);
    const card = await shoot(gm, "Thug 1", "smallPistol", { targets: [HERO] });
    await rollMode(player, mode);
    await player.click(card, "Dodge");
    expect(inParent(gm, gm.lastMessage)).toBe(false);
    for (const client of [player, player2]) expect(texts(client.card(card), ".reply")).toEqual([]);
  });
});

describe("one list says how hard a roll is", () => {
  const names = (client) => [...client.dialog.querySelectorAll("[name]")].map(({ name }) => name);
  const rolled = ({ lastMessage: { rolls } }) => [
    rolls[0].labelledTerms.find(({ key }) => key === "modifier")?.value ?? 0,
    rolls[0].need,
  ];

  it.each([
    ["Very Difficult (−3)", [-3, 0]],
    ["−2", [-2, 0]],
    ["Needs Good (like −4)", [0, 3]],
  ])("%s", async (choice, expected) => {
    const { player } = await openTable();
    await wield(player, HERO, "Pistol");
    await player.fill(player.dialog, "Difficulty", choice);
    expect(names(player).filter((name) => name === "modifier" || name === "need")).toEqual([]);
    await player.click(player.dialog, "Roll");
    expect(rolled(player)).toEqual(expected);
  });

  it.each([[{ modifier: -2 }], [{ need: 3 }], [{ modifier: 25 }], [{ modifier: -1, need: 2 }]])(
    "a macro's %j opens the dialog, and is what is rolled",
    async (given) => {
      const { player, settle } = await openTable();
      void player.api.rollTest({ actor: player.who(HERO), skill: "notice", dialog: true, ...given });
      await settle();
      await player.click(player.dialog, "Roll");
      expect(rolled(player)).toEqual([given.modifier ?? 0, given.need ?? 0]);
    },
  );
});

it("a bonus against fear is offered on Willpower alone, and not on a con", async () => {
  const { gm } = await openTable();
  await gm.give(HERO, "qualities:Cowardly");
  await gm.click(await gm.sheet(HERO), /^Willpower/);
  expect(gm.text(gm.dialog)).toContain("against fear");
  await gm.fill(gm.dialog, "Plus", "Influence");
  expect(gm.text(gm.dialog)).not.toContain("against fear");
});
