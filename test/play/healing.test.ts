import { expect, it } from "vitest";
import {
  GIANT,
  HEAVY,
  HERO,
  WELL,
  act,
  call,
  hurt,
  life,
  notice,
  openTable,
  party,
  problem,
  shoot,
  state,
  tab,
  texts,
  wield,
} from "./helpers.ts";

const wound = (gm, name, amount) => hurt(gm, name, amount, { ignoreArmour: true, type: "energy" });

it("a treatment uses a kit, waits for the patient's owner, follows later Drama, and works once", async () => {
  const { gm, player } = await openTable();
  await gm.give(HERO, "gear:First Aid Kit");
  await wound(gm, HEAVY, 20);
  player.target(HEAVY);
  player.dice(9);
  await tab(player, HERO, "Treat");
  await player.click(player.dialog, "Roll");
  const card = player.lastMessage;
  expect(player.text(card)).toMatch(/First Aid Kit \+2.*Restores 1 × 3 = 3/);
  expect(player.who(HERO).items.getName("First Aid Kit").system.kit.used).toBe(1);
  expect(player.buttons(card)).not.toContain("Apply");
  await gm.click(card, "Apply");
  expect(life(gm, HEAVY)).toBe(36);
  expect(player.text(card)).not.toContain("Life");
  await player.click(card, "Heroic Feat +10");
  await gm.click(card, "Update");
  expect(life(gm, HEAVY)).toBe(39);
  await player.click(await player.sheet(HERO), "Treat", { shift: true });
  expect(notice(player)).toContain("has been treated");
  expect(player.who(HERO).items.getName("First Aid Kit").system.kit.used).toBe(1);
  await gm.click(card, "Undo");
  expect(life(gm, HEAVY)).toBe(33);
});

it("the dead, the unhurt and bad figures are refused, and nothing changes", async () => {
  const { gm, player, writes } = await openTable();
  await act(gm, () => gm.who(HEAVY).toggleStatusEffect("dead"));
  const before = writes.length;
  await tab(player, HERO, "Treat");
  await player.click(player.dialog, "Roll");
  expect(problem(player)).toBe(`${HERO} is unhurt.`);
  await player.fill(player.dialog, "Patient", HEAVY);
  await player.click(player.dialog, "Roll");
  expect(problem(player)).toBe(`${HEAVY} is dead.`);
  for (const [client, name, options, reason] of [
    ...[0, 366, 1.5, "2"].map((days) => [gm, "rest", { days }, "days must be a whole number from 1 to 365"]),
    [gm, "rest", { targets: [] }, "Choose"],
    [gm, "rest", { targets: gm.who(HEAVY) }, "is dead"],
    [player, "rest", { days: 1 }, "GM"],
    [gm, "heal", { targets: gm.who(HERO), amount: 0 }, "healing must be a whole number"],
    [gm, "heal", { targets: gm.who(HERO), amount: 3 }, "is unhurt"],
    [gm, "heal", { targets: gm.who(HEAVY), amount: 3 }, "is dead"],
    [player, "heal", { targets: player.who(HEAVY), amount: 3 }, "You do not own"],
  ]) {
    expect(await call(client, name, options)).toBeNull();
    expect(notice(client)).toContain(reason);
  }
  expect(writes).toHaveLength(before);
});

it("a power heals for its Essence, from the sheet or a macro", async () => {
  const { gm, player } = await openTable();
  await gm.give(HERO, "powers:Mending Touch");
  await wound(gm, HERO, 5);
  const essence = state(gm, HERO).essence.value;
  player.dice(10);
  await wield(player, HERO, "Mending Touch");
  await player.click(player.dialog, "Roll");
  const first = player.lastMessage;
  const second = await shoot(player, HERO, "mendingTouch");
  await player.click(first, "Apply");
  expect(player.text(first)).toContain("Only 5 to heal");
  expect([life(gm, HERO), state(gm, HERO).essence.value]).toEqual([35, essence - 12]);
  expect(player.text(second)).toContain("is unhurt");
  await wound(gm, HERO, 5);
  expect(await shoot(player, HERO, "mendingTouch")).toBeNull();
  expect(notice(player)).toContain("Not enough Essence");
});

function daysLeft(gm, name) {
  const breakdown = state(gm, name).effects.find(({ key }) => key === "breakdown");
  return breakdown ? (breakdown.until - gm.game.time.worldTime) / 86_400 : 0;
}

it("a rest heals the party, passes the days for everyone, and is undone whole", async () => {
  const { gm, player } = await openTable();
  await gm.update(HERO, {
    system: { life: { value: 15 }, essence: { value: 2 }, endurance: { value: 4 }, stun: 3 },
  });
  await gm.update(GIANT, { system: { life: { value: 50 } } });
  await call(gm, "addEffect", { targets: [gm.who(HERO)], effect: "breakdown", days: 2 });
  await call(gm, "addEffect", { targets: [gm.who(GIANT)], effect: "breakdown", days: 9 });
  await gm.update(WELL, { system: { drawn: 7, bled: true } });
  const read = () => {
    const { stun, essence, endurance } = state(gm, HERO);
    const others = [life(gm, GIANT), daysLeft(gm, GIANT), state(gm, WELL).drawn, state(gm, WELL).bled];
    return [life(gm, HERO), stun, essence.lost, endurance.lost, daysLeft(gm, HERO), ...others];
  };
  const before = read();
  await gm.click(await party(gm), "Rest");
  await gm.fill(gm.dialog, "Days", "3");
  await gm.click(gm.dialog, "Rest");
  const card = gm.lastMessage;
  expect(read()).toEqual([15 + 3 * state(gm, HERO).scores.constitution, 0, 0, 0, 0, 50, 6, 0, false]);
  expect(gm.text(card)).toContain("Days × Constitution: 3 ×");
  await gm.click(card, "Undo");
  expect(read()).toEqual(before);
  expect(gm.buttons(card)).not.toContain("Undo");
  expect(player.text(card)).toContain("Undone.");
  for (const client of [gm, player]) expect(client.buttons(card)).not.toContain("Apply");
});

it("the GM damages and heals from one dialog", async () => {
  const { gm } = await openTable();
  gm.target(HERO);
  for (const [effect, amount, left] of [
    ["Damage", "12", 25],
    ["Heal", "4", 29],
  ]) {
    await gm.click(await party(gm), "Damage or Heal");
    await gm.fill(gm.dialog, "Effect", effect);
    await gm.fill(gm.dialog, "Amount", amount);
    await gm.click(gm.dialog, "Apply");
    expect(life(gm, HERO)).toBe(left);
  }
  await gm.click(gm.lastMessage, "Undo");
  expect(life(gm, HERO)).toBe(25);
});

it("a mechanic repairs a wreck at 5 a level, once", async () => {
  const { gm, player } = await openTable();
  const system = { crew: [gm.who(HERO).uuid], life: { lost: 50 } };
  await act(gm, () => Actor.create({ name: "Mule", type: "vehicle", ownership: { default: 3 }, system }));
  const { askRepair } = await player.load("features/healing/treating-dialog");
  player.dice(9);
  const card = await act(player, () => askRepair(player.who("Mule"), true));
  await player.click(card, "Apply");
  expect(player.text(card)).toMatch(/5 × 2 = 10/);
  expect(life(gm, "Mule")).toBe(10);
  expect(() => askRepair(player.who("Mule"), true)).toThrow("repaired");
  await player.click(card, "Undo");
  expect(life(gm, "Mule")).toBe(0);
});

it("a killing against a vow offers the GM one breakdown, which later rolls mention", async () => {
  const { gm, player } = await openTable();
  await gm.give(HERO, "qualities:Pacifism (No Killing)");
  player.dice(10);
  const card = await shoot(player, HERO, "pistol", { targets: ["Thug 1"], modifier: 40 });
  expect(gm.buttons(card)).not.toContain("Trigger a breakdown");
  gm.dice(1);
  await gm.click(card, "Apply");
  expect(player.buttons(card)).not.toContain("Trigger a breakdown");
  await gm.click(card, "Trigger a breakdown");
  expect(daysLeft(gm, HERO)).toBe(2);
  expect(gm.buttons(card)).not.toContain("Trigger a breakdown");
  const roll = await call(player, "rollTest", { actor: player.who(HERO), attribute: "perception" });
  await call(gm, "rest", { days: 2 });
  expect(player.text(roll)).toMatch(/Breakdown −4/);
  expect(player.text(card)).not.toMatch(/Breakdown −4/);
});

it("a stowed weapon is out of reach and off the load, and the party panel shows what a guard would see", async () => {
  const { gm, player } = await openTable();
  await gm.give(HERO, "guns:Plastic Pistol");
  const seen = async () => texts(await party(gm), ".borne");
  expect(await seen()).toContainEqual(
    expect.stringMatching(/^Visibly armed: Pistol.*Plastic Pistol \(Slips past scanners\)/),
  );
  const sheet = await tab(player, HERO, "Gear");
  const load = () => Number(/[\d.]+/.exec(texts(sheet, "p.total")[0])[0]);
  const before = load();
  await player.fill(sheet, "How Plastic Pistol is carried", "Concealed");
  await player.fill(sheet, "How Pistol is carried", "Stowed");
  expect(load()).toBeCloseTo(before - player.who(HERO).items.getName("Pistol").system.weight);
  expect(await seen()).toContain("Concealed: Plastic Pistol (Slips past scanners)");
  expect((await seen()).join()).not.toContain("armed: Pistol");
  await player.click(sheet, "Action");
  expect(player.buttons(sheet).filter((label) => label.startsWith("Pistol"))).toEqual([]);
  expect(await shoot(player, HERO, "pistol")).toBeNull();
  expect(notice(player)).toContain("Pistol is stowed");
  const items = [gm.who(HERO).items.getName("Pistol").toObject()];
  await act(gm, () => Actor.create({ name: "Mule", type: "vehicle", items }));
  expect(gm.text(await gm.sheet("Mule"))).toContain("Pistol");
});
