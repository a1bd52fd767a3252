import { expect, it, onTestFinished, vi } from "vitest";
import { HERO, act, log, openTable, party, shoot, statuses, texts } from "./helpers.ts";

const VICTIM = "Thug 1";

/** The ids of the cards that are drawn again because of the task. */
async function redrawnBy(client, task) {
  const before = new Set(log(client).children);
  await task();
  return [...log(client).children].filter((card) => !before.has(card)).map(({ dataset }) => dataset.messageId);
}

it.each([10, 100])("among %i old cards, an idle update redraws none, and a hit only those that wait", async (size) => {
  const { gm } = await openTable();
  gm.dice(1);
  const old = [
    await shoot(gm, VICTIM, "smallPistol", { targets: [HERO], modifier: 5 }),
    await shoot(gm, HERO, "pistol", { targets: [VICTIM], modifier: -5 }),
    await shoot(gm, HERO, "pistol", { targets: ["Thug 2"] }),
  ];
  const copies = Array.from({ length: size - old.length }, (_, index) => old[index % old.length].toObject());
  // A copy has an id of its own, so its bills would be paid again.
  for (const { system } of copies) system.bills = [];
  await act(gm, () => ChatMessage.createDocuments(copies));
  const fire = () => shoot(gm, HERO, "pistol", { targets: [VICTIM] });
  const [waiting, hit] = [await fire(), await fire()];
  expect(texts(log(gm), ".attack-card")).toHaveLength(size + 2);

  for (const name of [VICTIM, "Thug", HERO])
    expect(await redrawnBy(gm, () => gm.update(name, { "system.age": 30 })), name).toEqual([]);
  expect(await redrawnBy(gm, () => gm.click(hit, "Apply"))).toEqual([waiting.id, hit.id]);
  expect(statuses(gm, VICTIM)).toEqual(["unisystem-wounded"]);
  expect(gm.buttons(hit)).toContain("Undo");
  expect(await redrawnBy(gm, () => gm.update(VICTIM, { "system.life.value": 9 }))).toEqual([waiting.id]);
});

it("a card with steps follows a purse that decides whether it can be undone", async () => {
  const { gm } = await openTable();
  await gm.update(HERO, { "system.credits": 0 });
  await gm.click(await party(gm), "Pay the crew");
  await gm.fill(gm.dialog, "Sum (credits)", 600);
  await gm.click(gm.dialog, /^Pay/);
  const [card, paid] = [gm.lastMessage, gm.who(HERO).system.credits];
  expect(gm.buttons(card)).toContain("Undo");
  await gm.update(HERO, { "system.credits": 0 });
  expect(gm.buttons(card)).not.toContain("Undo");
  await gm.update(HERO, { "system.credits": paid });
  expect(gm.buttons(card)).toContain("Undo");
});

/** Counts the documents that a client looks up, and the cards that it draws, until the test ends. */
function spiesOn(client) {
  const lookUp = client.run(() => fromUuidSync);
  const use = (each) => client.run(() => void (globalThis.fromUuidSync = each));
  const lookUps = vi.fn(lookUp);
  use(lookUps);
  onTestFinished(() => use(lookUp));
  const prototype = client.run(() => CONFIG.ChatMessage.documentClass.prototype);
  return { lookUps, draws: vi.spyOn(prototype, "renderHTML") };
}

it.each([
  ["passing time", (gm) => gm.api.passTime({ minutes: 10 })],
  ["a rest", (gm, targets) => gm.api.rest({ targets, days: 1 })],
])(
  "%s for ten times the tokens reads at most twelve times as much, and draws no card at each step",
  async (_name, command) => {
    const { gm, player } = await openTable();
    const { parent: scene, actorId } = gm.token("Thug 1");
    const spies = [gm, player].map(spiesOn);
    const effortFor = async (length) => {
      const crowd = Array.from({ length }, () => ({ name: "Extra", actorId }));
      const targets = await act(gm, () => scene.createEmbeddedDocuments("Token", crowd));
      await act(gm, () => gm.api.addEffect({ targets, effect: "stimmed" }));
      vi.clearAllMocks();
      const card = await act(gm, () => command(gm, targets));
      expect(Object.keys(card.system.marks).length).toBeGreaterThanOrEqual(length);
      return spies.map(({ lookUps, draws }) => ({
        lookUps: lookUps.mock.calls.length,
        draws: draws.mock.calls.length,
      }));
    };
    const [few, many] = [await effortFor(2), await effortFor(20)];
    for (const [seat, { lookUps, draws }] of many.entries()) {
      expect(lookUps).toBeLessThanOrEqual(few[seat].lookUps * 12);
      // The second time, the first card is in the log as well.
      expect(draws).toBeLessThanOrEqual(few[seat].draws * 2);
    }
    expect(Math.min(few[0].lookUps, few[0].draws)).toBeGreaterThan(0);
  },
);
