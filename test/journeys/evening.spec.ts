import { readFileSync } from "node:fs";
import { HEAVY, HERO, expect, test } from "./table.ts";

const requestCard = (seat) => seat.page.locator(".request-card");

test("the GM is welcomed once, and the manual opens from the card", async ({ gm, player }) => {
  await gm.reload();
  await expect(gm.page.locator(".welcome-card")).toHaveCount(1);
  await expect(player.page.locator(".welcome-card")).toHaveCount(0);
  await gm.click("Manual");
  await gm.click("Rules of combat");
  await expect(gm.page.locator(".journal")).toContainText("450");
  await gm.click("Ready Crew", gm.page.locator(".welcome-card"));
  await expect(gm.page.locator(".compendium")).toContainText(HERO);
});

test("the party panel is live, and shows a player only what they observe", async ({ gm, player }) => {
  for (const seat of [gm, player]) await seat.click("Party", seat.page.locator(".unisystem-directory"));
  await player.update(HERO, { "system.life.value": 4 });
  await expect(gm.page.locator(".party tr", { hasText: HERO })).toContainText(
    /Badly wounded −4.*4 \/ 35\s+10\s+5 \/ 5/s,
  );
  await expect(player.page.locator(".party tbody tr")).toContainText([HERO, "Second Helping"]);
  await expect(player.page.locator(".party tbody tr")).toHaveCount(2);
  await expect(player.button("End Scene")).toHaveCount(0);
  await player.click(HERO, player.page.locator(".party"));
  await expect(player.page.locator(".unisystem-sheet")).toContainText("Badly wounded");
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
  // With nothing measured, the targets are shared out in turn.
  await gm.set("measure", false);
  await gm.click("Attack with selected", await gm.sheet("Henchman 1"));
  await expect(gm.page.locator(".attack-card .total")).toHaveText(Array(6).fill("13"));
  await expect(gm.page.locator(".victim > details > summary")).toHaveText([`${HERO} Rifle ×3`, `${HEAVY} Rifle ×3`]);
  await gm.set("measure", true);

  await gm.dice(3);
  const shot = await gm.shoot(HERO, "pistol", { targets: ["Henchman 2"] });
  await gm.click("Dodge", shot);
  await expect(shot.locator(".chip")).toHaveText(["Dodge 11", "Defended"]);

  const thug = await gm.sheet("Thug 1");
  await gm.click("Quick", thug);
  await gm.click("Muscle 10", thug);
  await expect(gm.lastMessage.locator(".terms")).toHaveText(["Muscle +10"]);
});

test("a GM who returns applies neither a hit that was undone nor one made meanwhile", async ({ gm, player, sit }) => {
  await gm.set("autoApply", true);
  await player.dice(1);
  await player.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  await gm.click("Undo");
  await player.life("Thug 1").toBe(26);
  await expect(gm.button("Apply")).toBeVisible();
  await gm.page.close();
  await player.shoot(HERO, "pistol", { targets: ["Thug 1"] });
  const back = await sit();
  await expect(back.button("Apply")).toHaveCount(2);
  await back.life("Thug 1").toBe(26);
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
  await sheet.locator("[data-command=mode]").click();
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

test("every example in docs/macros.md posts to chat or makes an actor, and none is refused", async ({ gm }) => {
  const examples = [...readFileSync("docs/macros.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(5);
  await gm.click(`Select ${HERO}`);
  await gm.click("Target Thug 1");
  await gm.dice(1);
  const made = () => gm.run(() => game.messages.size + game.actors.size);
  for (const command of examples) {
    const before = await made();
    await gm.run(async (code) => {
      await (await Macro.create({ name: "Example", type: "script", command: code })).execute();
    }, command);
    expect(await made(), command).toBeGreaterThan(before);
  }
  await expect(gm.page.locator("#notifications .notification.warn, #notifications .notification.warning")).toHaveCount(
    0,
  );
  await expect(gm.page.locator(".chat-log")).toContainText("Smoke −2");
  await expect(gm.page.locator(".chat-log")).toContainText("Thug 1 lost 4 Life");
});
