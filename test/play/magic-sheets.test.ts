import { expect, it } from "vitest";
import { GODDESS, HERO, WELL, act, call, notice, openTable, party, shoot, state, tab, texts } from "./helpers.ts";

const POWERS = {
  Old: { cost: 4, base: 6 },
  Hex: { powerLevel: 3, base: 10, cost: 9 },
  Flame: { way: "invocation", art: 3, essenceEach: 2, cost: 4, base: 3 },
  Shove: { way: "seer", kind: "psionic", art: 2, level: 3, base: 2 },
  Grace: { way: "miracle", kind: "harmless", cost: 5 },
};

async function learn(client, ...names) {
  const items = names.map((name) => ({ name, type: "power", system: POWERS[name] }));
  await act(client, () => client.who(HERO).createEmbeddedDocuments("Item", items));
  return names.map((name) => client.who(HERO).items.getName(name));
}

async function barOf(client, name) {
  await act(client, () => client.select(name));
  return client.run(() => document.querySelector(".unisystem-bar"));
}

it("a power's sheet has only the fields of its way", async () => {
  const { gm } = await openTable();
  const [old, hex] = await learn(gm, "Old", "Hex");
  const first = (sheet) => texts(sheet.querySelector(".pane > section .fields"), "label").slice(2, -1);
  expect((await gm.sheet(hex)).querySelector('[name="system.way"]').value).toBe("spell");
  const sheet = await gm.sheet(old);
  expect(first(sheet)).toEqual(["Attribute", "Skill", "Essence cost", "Level"]);
  for (const [way, labels] of Object.entries({
    Spell: ["Power Level"],
    Invocation: ["Invocation's level", "Essence a measure", "Essence cost"],
    "Seer power": ["Attribute", "Art", "Strength", "Essence cost"],
    Miracle: ["Essence cost"],
  })) {
    await gm.fill(sheet, "Way", way);
    expect(first(sheet)).toEqual(labels);
  }
  await gm.fill(sheet, "Resisted by", "Willpower");
  expect(old.system.asWeapon.damage.blow.resistedBy).toEqual(["willpower"]);
});

it("each way says what it rolls and costs", async () => {
  const { gm } = await openTable();
  const powers = await learn(gm, "Hex", "Flame", "Shove", "Grace");
  expect(powers.map((power) => gm.load("features/building/facts").factsOf(power))).toEqual([
    "Spell · Power Level 3 · Rolls Willpower + Occultism + Sorcery · Damage 10",
    "Invocation · 3 for every 2 Essence · Rolls Willpower + 3 · Damage 6 (4 Essence)",
    "Seer power · Strength 3 · Rolls Willpower + 2 · Damage 6",
    "Miracle · 5 Essence · No roll",
  ]);
  expect(texts(await gm.sheet(HERO), `[data-row="${powers[3].id}"] .cell`)).toEqual(["", ""]);
});

it("Essence is shown only to those who use it, and a caster's penalty until they have rested", async () => {
  const { gm } = await openTable();
  const views = [await gm.sheet(HERO), await barOf(gm, HERO), await party(gm)];
  const showing = (text) => views.map((view) => view.textContent.includes(text));
  await learn(gm, "Hex");
  expect(showing("Essence")).toEqual([false, false, false]);
  await shoot(gm, HERO, "Hex", { targets: ["Thug 1"] });
  expect(texts(views[0], ".states").join()).toMatch(/Earlier spells .2/);
  await act(gm, () => game.time.advance(6 * 3600));
  expect(showing("Earlier spells")).toEqual([false, false, false]);
  await learn(gm, "Flame");
  expect(showing("Essence")).toEqual([true, true, true]);
});

it("a Firefly character's modifiers offer magic only once they have some", async () => {
  const { gm } = await openTable();
  const data = { name: "Odd", type: "quality", system: { modifiers: [{ target: "rolls" }] } };
  const [odd] = await act(gm, () => gm.who(HERO).createEmbeddedDocuments("Item", [data]));
  expect(texts(await gm.sheet(odd), "option")).not.toContain("Sorcery");
  await learn(gm, "Hex");
  await act(gm, () => odd.sheet.render());
  expect(texts(await gm.sheet(odd), "option")).toContain("Sorcery");
});

it("the GM lists a god's sources and its places, and a day pays their total", async () => {
  const { gm } = await openTable();
  await gm.update(GODDESS, { system: { primalBase: 5, sources: [], flux: { value: 0, max: 20 } } });
  const sheet = await tab(gm, GODDESS, "Divine");
  await gm.click(sheet, "Edit");
  await gm.click(sheet, "Add a source");
  await gm.fill(sheet, "Source", "Pilgrims");
  await gm.fill(sheet, "Flux a day", "2");
  const well = await gm.sheet(WELL);
  await gm.fill(well, "Patron", gm.who(GODDESS).uuid);
  await gm.fill(well, "Flux a day", "3");
  expect(texts(sheet, ".income li")).toEqual(["Primal base 5", "Pilgrims 2", `${WELL} 3`, "Each day 10"]);
  await call(gm, "passTime", { days: 1 });
  expect(state(gm, GODDESS).flux.value).toBe(10);
  await gm.click(sheet, "Remove this source");
  expect(texts(sheet, ".income .sum")).toEqual(["Each day 8"]);
});

it("a player sets no patron or source, and reads no hidden name on either sheet", async () => {
  const { gm, player } = await openTable();
  await gm.update(WELL, { "system.patron": gm.who(GODDESS).uuid, "ownership.default": 0 });
  await gm.permit(WELL, player, "OWNER");
  await gm.permit(GODDESS, player, "NONE");
  const well = await player.sheet(WELL);
  expect(well.innerHTML).not.toContain("Ysmerai");
  expect(texts(well, '[name="system.patron"]:disabled [selected]')).toEqual(["Someone"]);
  expect(well.querySelector('[name="system.tribute"]').disabled).toBe(true);
  await gm.permit(WELL, player, "NONE");
  await gm.permit(GODDESS, player, "OWNER");
  const sheet = await tab(player, GODDESS, "Divine");
  await player.click(sheet, "Edit");
  expect(texts(sheet, ".income li")).toContain("A place unknown to you 1");
  expect(sheet.querySelector(".income :is(button, input)")).toBeNull();
  await act(gm, () =>
    gm
      .token(HERO)
      .parent.createEmbeddedDocuments("Token", [{ name: "A shaft", actorId: gm.who(WELL).id, actorLink: true }]),
  );
  await player.click(sheet, "Edit");
  expect(texts(sheet, ".income li").slice(2)).toEqual(["A shaft 1", "Each day 4"]);
});

it("a player's update of a god's income is refused, unless it changes nothing", async () => {
  const { gm, player } = await openTable();
  for (const name of [WELL, GODDESS]) await gm.permit(name, player, "OWNER");
  const { sources } = state(gm, GODDESS).toObject();
  const income = () => [state(gm, GODDESS).toObject().sources, state(gm, WELL).patron, state(gm, WELL).tribute];
  await player.update(GODDESS, { "system.sources": [{ name: "Me", flux: 99 }] });
  await player.update(WELL, { "system.patron": gm.who(HERO).uuid });
  await player.update(WELL, { "system.tribute": 99 });
  expect([income(), notice(player)]).toEqual([
    [sources, gm.who(GODDESS).uuid, 1],
    expect.stringContaining("Only the GM"),
  ]);
  await player.update(GODDESS, { system: { sources, credits: 7 } });
  expect(state(gm, GODDESS).credits).toBe(7);
});

it("the party panel shows a god's flux and shields", async () => {
  const { gm, player } = await openTable();
  await gm.permit(GODDESS, player, "OWNER");
  expect(texts(await party(gm), "td small, .borne")).toEqual(
    expect.arrayContaining(["Flux 20 / 20", "Skin-tight shield 3"]),
  );
});

it("a god's token bar raises a shield with its flux, and a mortal's has none of that", async () => {
  const { gm } = await openTable();
  await gm.update(GODDESS, { system: { flux: { value: 9, max: 20 }, shields: { external: 0 } } });
  const bar = await barOf(gm, GODDESS);
  const commands = [...bar.querySelectorAll(".godhood button")].map(({ dataset }) => dataset.command);
  expect(commands).toEqual(["blast", "raise", "raise", "raise", "convert"]);
  await gm.click(bar, /^External/);
  await gm.fill(gm.dialog, /^Flux to spend/, "4");
  await gm.click(gm.dialog, "Raise");
  expect(texts(bar, "[data-key=external] b")).toEqual(["4"]);
  expect(texts(bar, ".pool")).toEqual([expect.stringMatching(/^Essence \d+ \/ \d+$/), "Flux 5 / 20"]);
  expect((await barOf(gm, HERO)).querySelector(".godhood, .pool")).toBeNull();
});
