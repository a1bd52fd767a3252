import { expect, it } from "vitest";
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
