import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { HEAVY, HERO, act, notice, openTable, party, shoot, state, tab, texts } from "./helpers.ts";

const growth = (client) => client.load("features/experience/purchases");
const experienceAccount = (client, name = HERO) =>
  client.load("features/experience/account").accountOf(client.who(name));
const steps = (client) => client.load("features/experience/prices").raisesOf(client.who(HERO));
const item = (client, name) => client.who(HERO).items.getName(name);
const award = (gm, experience) =>
  act(gm, () => gm.load("features/awards/awards").postAward({ shares: [{ actor: gm.who(HERO), experience }] }));
const attempt = (client, task) => client.load("platform/text").attempt(task);
const members = (gm) =>
  gm
    .load("features/party/party")
    .party()
    .map(({ name }) => name);

it("the party is whom the GM puts in it, with the ship that they crew", async () => {
  const { gm, player } = await openTable();
  await act(gm, () => gm.who("Second Helping").delete());
  const panel = await party(gm);
  const { uuid } = gm.who(HERO);
  await act(gm, () =>
    Actor.create({ name: "Wren", type: "vehicle", system: { isShip: true, credits: 77, crew: [uuid] } }),
  );
  expect(gm.load("features/party/party").partyShip().name).toBe("Wren");
  expect(gm.text(panel)).toMatch(/Wren.*77/);
  await gm.click(panel, `Take ${HERO} out of the party`);
  expect(members(player)).not.toContain(HERO);
  expect(gm.load("features/party/party").partyShip()).toBeNull();
  await gm.click(panel, "Add to the party");
  await gm.fill(gm.dialog, "Name", "Thug 2");
  await gm.click(gm.dialog, "Add to the party");
  await act(gm, () => {
    const drop = new window.Event("drop");
    drop.dataTransfer = { getData: () => JSON.stringify({ type: "Actor", uuid }) };
    panel.dispatchEvent(drop);
  });
  expect(gm.text(panel)).toContain("Thug 2");
  expect(members(player)).toContain(HERO);
});

it("the end of an episode awards, pays and refills Luck, and is undone unless it has been spent", async () => {
  const { gm, player } = await openTable();
  await gm.update(HERO, { "system.luck.spent": 2 });
  const held = () =>
    (({ experience, drama, credits, luck }) => [experience, drama.value, credits, luck.spent])(state(player, HERO));
  const before = held();
  await gm.click(await party(gm), "End of episode");
  await gm.fill(gm.dialog, new RegExp(HEAVY), true);
  await gm.fill(gm.dialog, "Experience each", "1.5");
  expect(gm.text(gm.dialog)).toContain("whole number");
  await gm.fill(gm.dialog, "Experience each", "6");
  await gm.fill(gm.dialog, "Drama each", "1");
  await gm.fill(gm.dialog, "Pay, in all", "100");
  await gm.fill(gm.dialog, /^Share for/, "20");
  await gm.click(gm.dialog, "End the episode");
  const card = gm.lastMessage;
  expect(held()).toEqual([6, before[1] + 1, before[2] + 40, 0]);
  const sheet = await tab(player, HERO, "Experience");
  await player.click(sheet, /^Raise Drama.* for 2 XP/);
  expect(gm.buttons(card)).not.toContain("Undo");
  expect(gm.text(card)).toMatch(/cannot be undone.*has only 4 left/);
  await player.click(sheet, "Undo A Drama Point");
  await gm.click(card, "Undo");
  expect(held()).toEqual(before);
  expect(texts(sheet, ".history b")).toEqual(["−6", "+6"]);
});

it("a raise is priced, bought once, kept outside the budget and counted towards the tier", async () => {
  const { gm, player, settle } = await openTable({ latency: 150 });
  await act(gm, () => item(gm, "Guns").update({ "system.level": 5 }));
  await act(gm, () => item(gm, "Nerves of Steel").delete());
  const before = experienceAccount(gm);
  await award(gm, 30);
  const sheet = await tab(player, HERO, "Experience");
  player.press(sheet, "Raise Guns to 6 for 12 XP");
  player.press(sheet, "Raise Guns to 6 for 12 XP");
  await settle();
  expect(notice(player)).toContain("nothing more was bought");
  expect(experienceAccount(gm)).toMatchObject({
    lines: before.lines,
    total: before.total + 3,
    balance: { left: 18, spent: 12 },
  });
  await player.click(sheet, "Raise Guns to 7 for 14 XP");
  await player.click(sheet, "Raise Guns to 8 for 16 XP");
  expect(notice(player)).toBe("That costs 16 experience, with 4 left.");
  expect(player.buttons(sheet).filter((label) => label.startsWith("Undo"))).toHaveLength(1);
  await player.click(sheet, "Buy a new Quality");
  await player.fill(player.dialog, "Name", "Nerves of Steel (3 XP)");
  await player.click(player.dialog, "Buy");
  expect(experienceAccount(gm)).toMatchObject({ lines: before.lines, balance: { left: 1 } });
  await player.click(sheet, /^Undo Nerves of Steel/);
  expect(item(gm, "Nerves of Steel")).toBeUndefined();
  expect(experienceAccount(gm).balance.left).toBe(4);
});

it("Undo of a raise leaves alone a level that has been typed back", async () => {
  const { gm, player } = await openTable();
  await award(gm, 30);
  await act(player, () => growth(player).buyLevel(player.who(HERO), "strength", 3));
  await player.update(HERO, { "system.attributes.strength.value": 2 });
  await player.click(await tab(player, HERO, "Experience"), /^Undo Strength/);
  expect([state(gm, HERO).scores.strength, experienceAccount(gm).balance.left]).toEqual([2, 30]);
});

it("spent plus left is what was awarded, and every level is paid for, whichever writes fail", async () => {
  const action = fc.record({
    kind: fc.constantFrom("award", "buy", "buy", "undo"),
    pick: fc.nat(40),
    failAt: fc.nat(6),
    times: fc.integer({ min: 1, max: 2 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 12 }), async (actions) => {
      const { gm, player, failWrites } = await openTable({ chat: false });
      const [start, lines] = [steps(gm), experienceAccount(gm).lines];
      let awarded = 20;
      await award(gm, awarded);
      for (const { kind, pick, failAt, times } of actions) {
        if (kind === "award") {
          awarded += pick;
          await award(gm, pick);
          continue;
        }
        let [seen, armed] = [0, true];
        failWrites(() => armed && seen++ >= failAt, times);
        const [actor, open] = [player.who(HERO), steps(player)];
        const { subject, level } = open[pick % open.length];
        const { id } = actor.system.history[pick % actor.system.history.length];
        await act(player, () =>
          attempt(player, () =>
            kind === "buy" ? growth(player).buyLevel(actor, subject, level) : growth(player).undoPurchase(actor, id),
          ),
        );
        armed = false;
      }
      // Any command first finishes the last one.
      await act(player, () => player.who(HERO).exclusively(async () => {}));
      expect(experienceAccount(gm).lines).toEqual(lines);
      const bought = state(gm, HERO).history.filter(({ kind }) => kind !== "award");
      const spent = bought.reduce((sum, { points }) => sum + points, 0);
      expect(spent).toBeLessThanOrEqual(awarded);
      expect(experienceAccount(gm).balance).toMatchObject({ awarded, spent, left: awarded - spent });
      expect(steps(gm).map(({ level }) => level)).toEqual(
        start.map(({ subject, level }) => level + bought.filter((line) => line.subject === subject).length),
      );
    }),
    { seed: 14, numRuns: 8 },
  );
});

it("a character from 0.1.0 keeps their experience left, warnings and tier", async () => {
  const { world } = JSON.parse(readFileSync(new URL("../fixtures/world-0.1.0.json", import.meta.url), "utf8"));
  const { gm } = await openTable({ world, chat: false });
  const name = "Juno Okimoto";
  const view = () => gm.load("sheets/build-view").budgetView(gm.who(name));
  const budget = () => [view().notes, view().warnings, experienceAccount(gm, name).total];
  const inhuman = "Strength is outside the human range of 1 to 6.";
  const left = (points) => [`Experience left, after what is over budget: ${points}.`];
  expect(budget()).toEqual([left(12), [inhuman], 55]);
  // Her budget is spent exactly, so in 0.1.0 each further point took one of experience.
  const overspend = async (cost) => {
    const data = { name: `Costs ${cost}`, type: "quality", system: { cost } };
    await act(gm, () => gm.who(name).createEmbeddedDocuments("Item", [data]));
  };
  await overspend(7);
  expect(budget()).toEqual([left(5), [inhuman], 62]);
  expect(experienceAccount(gm, name).balance).toEqual({ awarded: 12, spent: 7, overBudget: 7, left: 5 });
  await overspend(8);
  expect(budget()).toEqual([left("−3"), [expect.stringContaining("Qualities"), inhuman], 70]);
  await act(gm, () =>
    gm.load("features/awards/awards").postAward({ shares: [{ actor: gm.who(name), experience: 4 }] }),
  );
  expect([experienceAccount(gm, name).balance.left, view().warnings.length]).toEqual([4, 2]);
});

it("a player's altered weapon works, and is marked until the GM approves it", async () => {
  const { gm, player } = await openTable();
  const marks = (root) => texts(root, ".approval p");
  const sheet = await player.sheet(HERO);
  const edit = (changes) => act(player, () => item(player, "Pistol").update(changes));
  await edit({ name: "Pistol", "system.quantity": 2, "system.rounds.value": 3 });
  await player.give(HERO, "guns:Assault Rifle");
  expect(marks(sheet)).toEqual([]);
  const { base } = item(gm, "Pistol").system;
  await edit({ "system.base": 50 });
  await edit({ "system.approval": { made: false, was: [], times: 9 } });
  expect(marks(sheet)).toEqual([expect.stringMatching(new RegExp(`^Pistol was altered.*${base} → 50$`))]);
  const card = await shoot(player, HERO, "Pistol", { targets: ["Thug 1"] });
  expect(card.system.blow.base).toBe(50);
  await edit({ "system.base": base });
  expect(marks(sheet)).toEqual([]);
  expect(marks(gm.card(card))).toHaveLength(1);
  await edit({ "system.base": 50 });
  expect(player.buttons(card)).not.toContain("Approve Pistol");
  await gm.click(card, "Approve Pistol");
  expect([...marks(sheet), ...marks(player.card(card))]).toEqual([]);
  await act(gm, () => item(gm, "Pistol").update({ "system.base": 40 }));
  expect(marks(sheet)).toEqual([]);
});

it("armour that a player made is marked on the cards of attacks on them", async () => {
  const { gm, player } = await openTable();
  await act(player, () =>
    player.who(HERO).createEmbeddedDocuments("Item", [{ name: "Lid", type: "armour", system: { value: 30 } }]),
  );
  const card = await shoot(gm, HEAVY, "Assault Rifle", { targets: [HERO] });
  expect(gm.text(card)).toContain("Lid was made by a player");
  await gm.click(await gm.sheet(HERO), "Approve Lid");
  expect(gm.text(card)).not.toContain("Lid was made");
});

it("a gift of the GM's own weapon arrives unmarked, and an altered one keeps its mark", async () => {
  const { gm, player, player2 } = await openTable();
  await gm.permit(HEAVY, player2, "OWNER");
  await act(gm, () =>
    gm.who(HERO).createEmbeddedDocuments("Item", [{ name: "Vera", type: "weapon", system: { base: 40 } }]),
  );
  await act(player, () => item(player, "Pistol").update({ "system.bonus": 9 }));
  for (const name of ["Vera", "Pistol"]) {
    await player.click(await tab(player, HERO, "Gear"), `Give ${name}`);
    await player.fill(player.dialog, "To", HEAVY);
    await player.click(player.dialog, "Give");
    await player2.click(gm.lastMessage, "Collect");
  }
  expect(gm.who(HEAVY).items.getName("Vera").system.base).toBe(40);
  expect(texts(await gm.sheet(HEAVY), ".approval p")).toEqual([expect.stringMatching(/^Pistol was altered/)]);
});
