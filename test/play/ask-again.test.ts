import { expect, it } from "vitest";
import { HEAVY, HERO, act, notice, openTable, party } from "./helpers.ts";

async function open(gm, form = {}) {
  await gm.click(await party(gm), "Ask for a roll");
  await fill(gm, form);
}

async function fill(gm, form) {
  for (const [label, value] of Object.entries(form)) await gm.fill(gm.dialog, label, value);
}

const control = (gm, name) => gm.dialog.querySelector(`[name=${name}]`);
const asked = ({ system }) => system.toObject();
const BLUFF = {
  Title: "Bluff & <run>",
  Plus: "Influence",
  Difficulty: "Other…",
  "Demanded grade": "2",
  Modifier: "-1",
  Against: "Thug 1",
};

it("the dialog opens as it was last asked, and says that it was blind", async () => {
  const { gm } = await openTable();
  await open(gm, { ...BLUFF, [HEAVY]: true, [HERO]: false });
  expect(gm.text(gm.dialog)).not.toContain("last asked");
  await gm.fill(gm.dialog, /Blind/, true);
  await gm.click(gm.dialog, "Ask");
  const first = gm.lastMessage;
  await open(gm);
  expect(gm.text(gm.dialog)).toContain("which was blind");
  expect(control(gm, "blind").checked).toBe(true);
  await gm.click(gm.dialog, "Ask");
  expect(gm.lastMessage.id).not.toBe(first.id);
  expect(asked(gm.lastMessage)).toEqual(asked(first));
});

it("a refused form is not remembered", async () => {
  const { gm } = await openTable();
  await open(gm, { Title: "Nobody", [HERO]: false });
  await gm.click(gm.dialog, "Ask");
  await gm.click(gm.dialog, "Cancel");
  await open(gm);
  expect(control(gm, "heading").value).toBe("");
});

it("a skill brings its usual attribute to its own side, until one is chosen by hand", async () => {
  const { gm } = await openTable();
  const attributes = () => ["attribute", "rival-attribute"].map((name) => control(gm, name).value);
  await open(gm, { Plus: "Occultism" });
  expect(attributes()).toEqual(["intelligence", "perception"]);
  await gm.fill(gm.dialog, control(gm, "rival-partner").labels[0].textContent, "Influence");
  await fill(gm, { Plus: "Stealth" });
  expect(attributes()).toEqual(["dexterity", "willpower"]);
  await fill(gm, { Attribute: "Strength", Plus: "Computers" });
  expect(attributes()).toEqual(["strength", "willpower"]);
});

it("Ask again is the GM's, and asks afresh those who still exist", async () => {
  const { gm, player } = await openTable();
  await open(gm, { ...BLUFF, Plus: "Computers", [HEAVY]: true });
  await gm.click(gm.dialog, "Ask");
  const first = gm.lastMessage;
  await player.click(first, "Roll");
  expect(gm.text(first)).not.toContain("Ask again");
  for (const row of [HEAVY, "Thug 1"]) await gm.click(first, "Roll", { row });
  expect(player.text(first)).not.toContain("Ask again");
  await gm.click(first, "Ask again");
  expect(gm.lastMessage.id).not.toBe(first.id);
  expect(asked(gm.lastMessage)).toEqual(asked(first));
  expect(player.card(gm.lastMessage).querySelectorAll("[data-command=answer]")).toHaveLength(1);

  await act(gm, () => gm.who(HEAVY).delete());
  await gm.click(first, "Ask again");
  const last = gm.lastMessage;
  expect(last.system.asked.map(({ name }) => name)).toEqual([HERO, "Thug 1"]);
  await act(gm, () => gm.who(HERO).delete());
  await gm.click(first, "Ask again");
  expect(notice(gm)).toMatch(/at least one|nobody/i);
  expect(gm.lastMessage.id).toBe(last.id);
});
