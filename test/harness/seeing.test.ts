import { expect, it } from "vitest";
import { HERO, openTable } from "./index.ts";

async function whisperRoll({ gm, settle }) {
  const message = await gm.run(async () =>
    ChatMessage.create({ rolls: [await new Roll("1d10").evaluate()], whisper: [gm.id] }),
  );
  await settle();
  return message;
}

/** Runs the task with this `visible` on the client's messages, as if the system's class defined it. */
async function withVisible(client, get, task) {
  const { prototype } = client.run(() => CONFIG.ChatMessage.documentClass);
  const own = Object.getOwnPropertyDescriptor(prototype, "visible");
  Object.defineProperty(prototype, "visible", { get, configurable: true });
  try {
    await task();
  } finally {
    if (own) Object.defineProperty(prototype, "visible", own);
    else delete prototype.visible;
  }
}

it("draws a whispered roll as ??? under Foundry's own rule", async () => {
  const table = await openTable();
  const { player } = table;
  const core = player.run(() => Object.getOwnPropertyDescriptor(ChatMessage.prototype, "visible").get);
  await withVisible(player, core, async () => expect(player.text(await whisperRoll(table))).toContain("???"));
});

it("draws only what the message's class calls visible, on creation and on update", async () => {
  const table = await openTable();
  const { gm, player, settle } = table;
  function whenAddressed() {
    return this.whisper.includes(player.id);
  }
  await withVisible(player, whenAddressed, async () => {
    const message = await whisperRoll(table);
    const drawn = [player.card(message) !== null];
    for (const whisper of [[player.id], [gm.id]]) {
      await gm.run(() => message.update({ whisper }));
      await settle();
      drawn.push(player.card(message) !== null);
    }
    expect(drawn).toEqual([false, true, false]);
    expect(player.page()).not.toContain(message.id);
  });
});

it("leaves out on load what is not visible", async () => {
  const { gm, player } = await openTable();
  const [secret, open] = await gm.run(() =>
    Promise.all([[gm.id], []].map((whisper) => ChatMessage.create({ content: "Psst", whisper }))),
  );
  await player.reload();
  expect([secret, open].map((message) => player.card(message) !== null)).toEqual([false, true]);
});

it("gives the log, windows, notices and floated text as the page, until the next table", async () => {
  const { player } = await openTable();
  await player.run(async () => {
    ui.notifications.warn("A notice");
    await canvas.interface.createScrollingText({ x: 0, y: 0 }, "Afloat");
    await ChatMessage.create({ content: "Spoken" });
  });
  const parts = ["A notice", "Afloat", "Spoken", (await player.sheet(HERO)).outerHTML];
  expect(parts.filter((part) => !player.page().includes(part))).toEqual([]);
  await openTable();
  expect(parts.filter((part) => player.page().includes(part))).toEqual([]);
});
