import { readFileSync } from "node:fs";
import { HEAVY, HERO, expect, test } from "./table.ts";

async function request(gm, ...boxes) {
  await gm.click("Party", gm.page.locator(".unisystem-directory"));
  await gm.click("Ask for a roll");
  await gm.choose("Attribute", "Intelligence");
  await gm.choose("Plus", "Computers");
  for (const box of [HEAVY, ...boxes]) await gm.dialog.getByLabel(box).check();
}

const requestCard = (seat) => seat.page.locator(".request-card");

test("the GM is welcomed once, and the manual opens from the card", async ({ gm, player }) => {
  await gm.reload();
  await expect(gm.page.locator(".welcome-card")).toHaveCount(1);
  await expect(player.page.locator(".welcome-card")).toHaveCount(0);
  await gm.click("Manual");
  await gm.click("The rules as played here");
  await expect(gm.page.locator(".journal")).toContainText("450");
  await gm.click("Ready Crew", gm.page.locator(".welcome-card"));
  await expect(gm.page.locator(".compendium")).toContainText(HERO);
});

test("the party panel is live, and shows a player only what they observe", async ({ gm, player }) => {
  for (const seat of [gm, player]) await seat.click("Party", seat.page.locator(".unisystem-directory"));
  await player.update(HERO, { "system.life.value": 4 });
  await expect(gm.page.locator(".party tr", { hasText: HERO })).toContainText("Badly wounded −4 4 / 35 10 5 / 5");
  await expect(player.page.locator(".party tbody tr")).toHaveCount(1);
  await expect(player.button("End Scene")).toHaveCount(0);
  await player.click(HERO, player.page.locator(".party"));
  await expect(player.page.locator(".unisystem-sheet")).toContainText("Badly wounded");
});

test("each answers a request in one click, and the card gathers who passed", async ({ gm, player }) => {
  await request(gm);
  await gm.choose("Demanded grade", "2");
  await gm.click("Ask");
  await expect(requestCard(player)).toContainText("Intelligence + Computers");
  await player.dice(9);
  await player.click("Roll");
  await expect(gm.button("Roll")).toHaveCount(1);
  await gm.dice(9);
  await gm.click("Roll");
  await expect(requestCard(player).locator(".chip")).toHaveText(["11 Decent", "10 Failure"]);
  await expect(requestCard(player)).toContainText("Passed: 1 of 2.");
  await gm.click("Heroic Feat +10", gm.lastMessage);
  await expect(requestCard(player)).toContainText("Passed: 2 of 2.");
});

test("a blind opposed request shows its winner to the GM alone", async ({ gm, player }) => {
  await request(gm, "Blind", "Opposed");
  await gm.click("Ask");
  await player.dice(9);
  await player.click("Roll");
  await expect(gm.button("Roll")).toHaveCount(1);
  await gm.dice(2);
  await gm.click("Roll");
  await expect(requestCard(gm)).toContainText(`${HERO} wins.`);
  await expect(requestCard(player).locator(".chip")).toHaveText(["Rolled", "Rolled"]);
  await expect(player.page.locator(".test-card, .summary")).toHaveCount(0);
});

test("a link rolls for a player and asks for the GM, and a mistyped one says what is wrong", async ({ gm, player }) => {
  const links = [
    "int computers need=4",
    "Dex+melee weapons -2",
    "wil wil need=very good",
    "int compooters",
    "wits",
    "int need=x",
    "int dc=3",
  ];
  await gm.run(
    (content) => ChatMessage.create({ content }).then(() => null),
    links.map((link) => `[[/test ${link}]]`).join(" "),
  );
  await expect(player.page.locator(".unisystem-link")).toHaveText([
    "Intelligence + Computers, Very Good",
    "Dexterity + Melee Weapons, −2",
    "Willpower × 2, Very Good",
    /int compooters]] \(There is no skill called “compooters”/,
    /no attribute called “wits”/,
    /grade must be a whole number/,
    /no option called “dc”/,
  ]);
  await player.button("Intelligence + Computers, Very Good").press("Enter");
  await expect(gm.lastMessage).toContainText("Very Good was demanded");
  await gm.click("Willpower × 2, Very Good");
  await expect(requestCard(player).getByRole("group", { name: HERO })).toContainText("Roll");

  // Her Nerves of Steel may bear on Willpower, so this answer asks first.
  await player.click("Roll");
  await player.dialog.getByLabel(/Nerves of Steel/).check();
  await player.dice(7);
  await player.click("Roll", player.dialog);
  await expect(requestCard(gm).locator(".chip")).toHaveText("15 Very Good");
});

test("six quick NPCs are made, placed, and attack together with no roll", async ({ gm }) => {
  await gm.click("Quick NPC");
  await gm.type("Combat", 13);
  await gm.type("Muscle", 14);
  await gm.choose("Weapon", "Rifle");
  await gm.click("Create", gm.dialog);
  for (let token = 1; token <= 6; token++) {
    await gm.click("Place Henchman");
    await gm.click(`Select Henchman ${token}`);
  }
  await gm.life("Henchman 6").toBe(10 + 4 * (4 + 2));
  await gm.click(`Target ${HERO}`);
  await gm.click(`Target ${HEAVY}`);
  await gm.click("Attack with selected", await gm.sheet("Henchman 1"));
  await expect(gm.page.locator(".attack-card .total")).toHaveText(Array(6).fill("13"));
  await expect(gm.page.locator(".attack-card .target .label")).toHaveText([HERO, HEAVY, HERO, HEAVY, HERO, HEAVY]);

  await gm.dice(3);
  const shot = await gm.shoot(HERO, "pistol", { targets: ["Henchman 2"] });
  await gm.click("Dodge", shot);
  await expect(shot.locator(".chip")).toHaveText(["Dodge 11", "Defended"]);

  const thug = await gm.sheet("Thug 1");
  await gm.click("Quick", thug);
  await gm.click("Muscle 10", thug);
  await expect(gm.lastMessage.locator(".terms")).toHaveText("Muscle +10");
});

test("automatic apply acts once, on NPCs, for cards whose author owns the attacker", async ({ gm, player }) => {
  await gm.set("autoApply", true);
  await player.dice(1);
  await player.shoot(HERO, "pistol", { targets: ["Thug 1", HEAVY], modifier: 1 });
  await gm.life("Thug 1").toBe(6);
  await gm.click("Undo");
  await gm.life("Thug 1").toBe(26);
  await player.run((name) => {
    const { type, system, rolls } = game.messages.contents.at(-1).toObject();
    return ChatMessage.create({ type, rolls, system: { ...system, actor: who(name).uuid } }).then(() => null);
  }, HEAVY);
  await expect(gm.page.locator(".attack-card")).toHaveCount(2);
  await gm.reload();
  await expect(gm.button("Apply")).toHaveCount(4);
  await gm.life("Thug 1").toBe(26);
  await gm.life(HEAVY).toBe(53);
});

test("with no GM connected, a hit waits for its button", async ({ gm, player, sit }) => {
  await gm.set("autoApply", true);
  await gm.page.close();
  await player.dice(1);
  await player.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  const back = await sit();
  await expect(back.button("Apply")).toBeVisible();
  await back.life("Thug 1").toBe(26);
});

test("a player's console changes nothing of another's, and forges no ruling", async ({ gm, player }) => {
  await player.dice(1);
  await player.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  const results = await player.run(async (hero) => {
    const { api } = game.system;
    const card = game.messages.contents.at(-1).id;
    const twist = (await api.spendDrama({ use: "plotTwist", text: "Free gold" })).id;
    const note = (system) => ChatMessage.create({ type: "note", system });
    await note({ kind: "override", amount: 999, card, actor: who("Thug 1").uuid });
    await note({ kind: "price", amount: 0, card: twist, actor: who(hero).uuid });
    const thug = who("Thug 1");
    return [
      await api.applyDamage({ targets: thug, amount: 5 }),
      await api.attack({ actor: thug, weapon: "punch" }),
      await api.spendDrama({ actor: thug, use: "imOk" }),
    ];
  }, HERO);
  expect(results).toEqual([null, null, null]);
  await expect(player.notice).toContainText("You do not own Thug 1");
  await expect(gm.page.locator(".chat-message")).toHaveCount(5);
  await expect(gm.page.locator(".chat-log")).not.toContainText(/The GM (sets|approves)/);
  await expect(gm.button("Name a price")).toBeVisible();
  await gm.click("Apply");
  await gm.life("Thug 1").toBe(6);
});

test("things dragged to the hotbar roll for the selected token, or else the user's character", async ({
  gm,
  player,
}) => {
  const sheet = await player.sheet(HERO);
  const sources = [
    sheet.locator("[data-item-id]", { hasText: "Pistol" }),
    sheet.locator(".skills li", { hasText: "Notice" }),
    sheet.locator("[data-hotbar=willpower]"),
  ];
  const slot = (seat, index) => seat.page.locator(`[data-slot="${index + 1}"]`);
  for (const [index, text] of ["Pistol", "Perception + Notice", "Willpower"].entries()) {
    await sources[index].dragTo(slot(player, index));
    await expect(slot(player, index).locator("img")).toBeVisible();
    await slot(player, index).click();
    await player.click("Roll");
    await expect(player.lastMessage.locator(".card-head")).toContainText(text);
  }
  await player.click("Delete Pistol", sheet, { modifiers: ["Shift"] });
  await expect(sources[0]).toHaveCount(0);
  await slot(player, 0).click();
  await expect(player.notice).toContainText("has no weapon or power called “Pistol”");

  await gm.page.bringToFront();
  await (await gm.sheet(HEAVY)).locator("[data-hotbar=kick]").dragTo(slot(gm, 0));
  await expect(slot(gm, 0).locator("img")).toBeVisible();
  await slot(gm, 0).click();
  await expect(gm.notice).toContainText("Select a token");
  await gm.click("Select Thug 2");
  await slot(gm, 0).click();
  await expect(gm.dialog.locator(".window-title")).toHaveText("Thug 2: Kick");
});

test("a power goes on the hotbar, and a mounted weapon stays with its vehicle", async ({ gm }) => {
  await gm.give(HERO, "powers:Lance of Embers");
  await gm.run(async (name) => {
    const { uuid } = who(name);
    await Actor.create({ name: "Mule", type: "vehicle", system: { crew: [uuid], pilot: uuid } });
    await give("Mule", "guns:Light Machine Gun");
  }, HEAVY);
  await gm.click(`Select ${HERO}`);
  for (const [index, [holder, arm, user]] of [
    [HERO, "Lance of Embers", HERO],
    ["Mule", "Light Machine Gun", HEAVY],
  ].entries()) {
    const slot = gm.page.locator(`[data-slot="${index + 1}"]`);
    await (await gm.sheet(holder)).locator("[data-item-id]", { hasText: arm }).dragTo(slot);
    await expect(slot.locator("img")).toBeVisible();
    await slot.click();
    await expect(gm.dialog.locator(".window-title")).toHaveText(`${user}: ${arm}`);
    await gm.closeWindows();
  }
});

test("a wrong argument says what is wrong and changes nothing", async ({ gm }) => {
  await gm.click(`Select ${HERO}`);
  const messages = await gm.messageCount();
  for (const [call, options, cause] of [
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
    expect(await gm.run(([c, o]) => game.system.api[c](o), [call, options])).toBeNull();
    await expect(gm.notice).toContainText(cause);
  }
  expect(await gm.messageCount()).toBe(messages);
  await gm.rounds(HERO, "Pistol").toBe(12);
});

test("every example in docs/macros.md posts to chat, and none is refused", async ({ gm }) => {
  const examples = [...readFileSync("docs/macros.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(5);
  await gm.click(`Select ${HERO}`);
  await gm.click("Target Thug 1");
  await gm.dice(1);
  for (const command of examples) {
    const before = await gm.messageCount();
    await gm.run(async (code) => {
      await (await Macro.create({ name: "Example", type: "script", command: code })).execute();
    }, command);
    expect(await gm.messageCount(), command).toBeGreaterThan(before);
  }
  await expect(gm.page.locator("#notifications .notification.warn, #notifications .notification.warning")).toHaveCount(
    0,
  );
  await expect(gm.page.locator(".chat-log")).toContainText("Smoke −2");
  await expect(gm.page.locator(".chat-log")).toContainText("Thug 1 lost 4 Life");
});
