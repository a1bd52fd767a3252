import { expect, it } from "vitest";
import {
  GIANT,
  GODDESS,
  HERO,
  WELL,
  act,
  hurt,
  life,
  log,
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

it("a first rank brings the divine tab, a new one replaces it, and no Drama is earned twice", async () => {
  const { gm } = await openTable();
  const sheet = await gm.sheet(HERO);
  expect(gm.text(sheet)).not.toMatch(/divine|flux|essence|shield/i);
  await gm.give(HERO, "ranks:Divine Rank 2");
  expect(gm.text(sheet)).toContain("The flux maximum is still 0");
  expect(state(gm, HERO)).toMatchObject({ drama: { value: 30 }, scores: { strength: 5 }, luck: { max: 15 } });
  expect(life(gm, HERO)).toBe(35 + 24);

  await gm.give(HERO, "ranks:Divine Rank 1");
  expect(state(gm, HERO).luck.max).toBe(10);
  await gm.click(sheet, "Divine");
  expect(gm.text(sheet)).toContain("Tier: Pre-Heroic, which The Primal Order calls amateur");
  await gm.click(sheet, "Edit");
  await gm.fill(sheet, "Rank", 3);
  expect(state(gm, HERO)).toMatchObject({ drama: { value: 40 }, scores: { strength: 5 } });

  await gm.click(sheet, "Gain or lose Strength in percent");
  await gm.fill(gm.dialog, /Percent gained/, 15);
  await gm.click(gm.dialog, "Save");
  expect(gm.text(sheet.querySelector("[data-row=strength]"))).toContain("Levels +1, banked +5%");
  expect(state(gm, HERO).scores.strength).toBe(6);
});

it("a 75-point blow reads 10, 30, 4 and 31, and Undo does not revive a dropped shield", async () => {
  const { gm } = await openTable();
  const skintight = () => state(gm, GODDESS).shields.skintight;
  const card = await hurt(gm, GODDESS, 75);
  expect(texts(gm.card(card), ".layers .layer")).toEqual(["10", "30", "4", "31"]);
  expect(life(gm, GODDESS)).toBe(77 - 31);
  await gm.click(card, "Undo");
  expect(skintight()).toBe(3);
  await gm.click(card, "Apply");

  const sheet = await tab(gm, GODDESS, "Divine");
  for (const verb of ["Raise", "Drop"]) {
    await gm.click(sheet.querySelector("[data-row=skintight]"), verb);
    await gm.click(gm.dialog, verb);
    expect(state(gm, GODDESS).flux.value).toBe(19);
  }
  expect(skintight()).toBe(0);
  await gm.click(card, "Undo");
  expect([life(gm, GODDESS), skintight()]).toEqual([77, 0]);
});

it("a blast takes one number, and shields cancel it point for point", async () => {
  const { gm } = await openTable();
  const sheet = await tab(gm, GIANT, "Divine");
  gm.target(GODDESS);
  await gm.click(sheet, "Primal blast");
  await gm.fill(gm.dialog, /Flux to spend/, 5);
  await gm.click(gm.dialog, "Primal blast");
  await gm.click(gm.lastMessage, "Apply");
  expect(state(gm, GODDESS)).toMatchObject({
    life: { value: 77 - 20 },
    essence: { value: 46 - 20 },
    shields: { skintight: 0 },
  });

  await gm.click(sheet, "Convert flux");
  const convert = async (flux) => {
    await gm.fill(gm.dialog, /Flux to spend/, flux);
    await gm.click(gm.dialog, "Convert flux");
  };
  for (const [flux, cause] of [
    [0, "whole number"],
    [1.5, "whole number"],
    [8, "with 7 left"],
  ]) {
    await convert(flux);
    expect(problem(gm)).toContain(cause);
  }
  await convert(7);
  expect(state(gm, GIANT).essence.value).toBe(42 + 70);
  await gm.click(await party(gm), "Refill flux");
  expect(state(gm, GIANT).flux.value).toBe(12);
});

it("powers spend Essence, a drain is undone, and a shield's owner lets a harmless effect through", async () => {
  const { gm } = await openTable();
  const cast = (kind) =>
    shoot(gm, GODDESS, gm.who(GODDESS).items.find(({ system }) => system.kind === kind).system.key, {
      targets: [GIANT],
    });
  gm.dice(5);
  const drain = await cast("drain");
  expect(state(gm, GODDESS).essence.value).toBeLessThan(46);
  await gm.click(drain, "Apply");
  expect(state(gm, GIANT).scores.strength).toBeLessThan(14);
  const sheet = await tab(gm, GIANT, "Qualities");
  expect(Number(sheet.querySelector("[name*=strength][name*=drain]").value)).toBe(
    14 - state(gm, GIANT).scores.strength,
  );
  await gm.click(drain, "Undo");
  expect(state(gm, GIANT)).toMatchObject({ scores: { strength: 14 }, life: { value: 113 }, essence: { value: 42 } });

  await gm.update(GIANT, { "system.shields.internal": 1 });
  const harmless = await cast("harmless");
  expect(texts(gm.card(harmless), ".chip")).toEqual(["Shielded"]);
  await gm.click(harmless, "Let it through");
  expect(texts(gm.card(harmless), ".chip")).toEqual(["Hit"]);
});

it("a player asks to bleed a place, the GM confirms once, and a new day reopens it", async () => {
  const { gm, player } = await openTable();
  await gm.give(HERO, "ranks:Divine Rank 1");
  const sheet = await tab(player, HERO, "Divine");
  const bleed = async () => {
    await player.click(sheet, "Tap a Place of Power");
    await player.fill(player.dialog, "How", "Bleed flux");
    await player.click(player.dialog, "Confirm");
  };
  await bleed();
  const card = gm.lastMessage;
  gm.press(card, "Confirm");
  await gm.click(card, "Confirm");
  expect(player.text(card)).toContain("Yield: 20 flux.");
  expect(state(player, HERO).flux.value).toBe(20);
  await bleed();
  expect(problem(player)).toContain("bled today");

  await gm.api.passTime({ days: 1 });
  expect(state(gm, WELL).bled).toBe(false);
});

it("Essence is drawn from the place's own sheet, up to what is left today", async () => {
  const { gm } = await openTable();
  const sheet = await tab(gm, WELL, "Tap a Place of Power");
  await gm.fill(gm.dialog, "Taken by", GIANT);
  await gm.fill(gm.dialog, "Essence to draw", 201);
  expect(problem(gm)).toContain("200 Essence left today");
  await gm.fill(gm.dialog, "Essence to draw", 45);
  await gm.click(gm.dialog, "Confirm");
  expect(state(gm, GIANT).essence.value).toBe(42 + 45);
  expect(gm.text(sheet)).toContain("155 of 200");
  for (const where of [sheet, log(gm)]) expect(gm.buttons(where)).not.toContain("Collect");
});

it("from a token bar, flux and Essence pass their maximum, and only Essence goes negative", async () => {
  const { gm } = await openTable();
  for (const [pool, change, value] of [
    ["flux", 5, 25],
    ["flux", -99, 0],
    ["essence", 10, 56],
    ["essence", -60, -4],
  ]) {
    await act(gm, () => gm.who(GODDESS).modifyTokenAttribute(pool, change, true, true));
    expect(state(gm, GODDESS)[pool].value).toBe(value);
  }
  const messages = gm.game.messages.size;
  await tab(gm, GODDESS, "Action");
  await wield(gm, GODDESS, "Lance of Embers", { shift: true });
  expect(notice(gm)).toContain("Not enough Essence");
  expect(gm.game.messages.size).toBe(messages);
});

it("a god who is corrected to a mortal keeps no shield or flux", async () => {
  const { gm } = await openTable();
  await gm.update(GODDESS, { "system.shields": { external: 5, internal: 3 } });
  await act(gm, () => gm.load("documents/ranks").correctRank(gm.who(GODDESS), 0));
  expect([...new Set(Object.values(state(gm, GODDESS).shields)), state(gm, GODDESS).flux.value]).toEqual([0, 0]);
});

it("a mortal sees the Essence that she has drawn, and any shield that she still has", async () => {
  const { gm } = await openTable();
  await act(gm, () => gm.load("features/divine/places").askToTap(gm.who(HERO), gm.who(WELL), "draw", 10));
  await gm.update(HERO, { "system.shields.external": 5 });
  const sheet = await gm.sheet(HERO);
  expect(Number(sheet.querySelector("[name='system.essence.value']").value)).toBe(state(gm, HERO).essence.max + 10);
  expect(gm.text(sheet)).toMatch(/External shield 5/i);
});

it("a draw cannot be confirmed for someone who has died since asking", async () => {
  const { gm, player } = await openTable();
  await gm.permit(WELL, player, "OBSERVER");
  await act(player, () =>
    player.load("features/divine/places").askToTap(player.who(HERO), player.who(WELL), "draw", 10),
  );
  const [card, before] = [gm.lastMessage, state(gm, HERO).essence.value];
  await act(gm, () => gm.who(HERO).toggleStatusEffect("dead", { active: true }));
  await gm.click(card, "Confirm");
  expect([state(gm, WELL).drawn, state(gm, HERO).essence.value]).toEqual([0, before]);
  expect(notice(gm)).toMatch(/dead/);
});
