import { readFileSync } from "node:fs";
import { HEAVY, HERO, SHIFT, expect, test } from "./table.ts";

const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const fixture = (name) => readFileSync(`test/fixtures/synthetic-${name}.json`, "utf8");

test("Classic rolls every die into the message, and its cards keep their rules", async ({ gm }) => {
  await gm.set("ruleset", "classic");
  await gm.run(
    (name) =>
      who(name)
        .items.find(({ system }) => system.key === "pistol")
        .update({ "system.dice": { count: 1, faces: 10, multiplier: 2 } })
        .then(() => null),
    HERO,
  );
  await gm.run(() =>
    who("Thug")
      .createEmbeddedDocuments("Item", [{ name: "Vest", type: "armour", system: { dice: { count: 1, faces: 10 } } }])
      .then(() => null),
  );
  await expect((await gm.sheet(HERO)).locator(".vitals")).toContainText(/Essence.*Endurance.*Speed/s);

  await gm.click("Target Thug 1");
  await gm.click(gm.weapon(gm.page, "Pistol"));
  // With +8 only the Rule of 1 can miss: a 1, and then 1 to 4.
  await expect(gm.dialog.locator("[data-odds=success]")).toHaveText("96%");
  await expect(gm.dialog).toContainText("Mean damage taken");
  await gm.click("Cancel");

  await gm.dice(10, 10, 8, 4, 9);
  const card = await gm.shoot(HERO, "pistol", { targets: ["Thug 1"], modifier: -1 });
  const totals = () => gm.run(() => game.messages.contents.at(-1).rolls.map(({ total }) => total));
  expect(await totals()).toEqual([25, 10, 8, 4]);
  await gm.set("ruleset", "firefly");
  await gm.reload();
  expect(await totals()).toEqual([25, 10, 8, 4]);
  await expect(card).toContainText("d10 10, 10, 8 → 18");
  await expect(card).toContainText("8 + 2 × 3 = 14");
  await gm.click("Apply");
  await gm.life("Thug 1").toBe(26 - (14 - 9) * 2);
});

test("good files are previewed and imported as new actors, while bad ones are refused by name", async ({ gm }) => {
  const odd = JSON.parse(fixture("nested"));
  Object.assign(odd, { name: HERO, _id: await gm.run((name) => who(name).id, HERO) });
  odd.system.bio.biography = '<img src="x" onerror="window.ran = true"> [[/test int]]';
  odd.system.motto = "<b>bold</b>";
  const actors = () => gm.run(() => game.actors.size);
  const before = await actors();

  await gm.click("Import");
  await gm.dialog
    .getByLabel(/Exported files/)
    .setInputFiles([
      file("windows.json", `\uFEFF${fixture("flat").replaceAll("\n", "\r\n")}`),
      file("odd.json", JSON.stringify(odd)),
      file("van.json", fixture("vehicle")),
      file("broken.json", "{"),
      file("wizard.json", JSON.stringify({ type: "character", _stats: { systemId: "dnd5e" } })),
      file("huge.json", " ".repeat(6e6)),
    ]);
  await expect(gm.dialog.locator(".imported .warning")).toHaveText([
    /broken.json.*not valid JSON/,
    /wizard.json.*“dnd5e”/,
    /huge.json.*over 5 MB/,
  ]);
  expect(await actors()).toBe(before);
  await gm.click("Import", gm.dialog);
  await expect(gm.dialog).toContainText("Files imported: 3 of 6.");
  await gm.click("Done");
  expect(await actors()).toBe(before + 3);

  await gm.value("Synthetic Marta", "life.max").toBe(30 + 9);
  await gm.life("Synthetic Marta").toBe(21);
  await gm.value("Synthetic Marta", "skills.length").toBe(19 + 3);
  await gm.dice(5);
  await expect(await gm.shoot("Synthetic Marta", "Revolver")).toContainText("Guns (Handgun) +4");

  await gm.life(HERO).toBe(35);
  await gm.run(() =>
    game.actors
      .find(({ system }) => system.notes.includes("motto"))
      .sheet.render(true)
      .then(() => null),
  );
  await gm.click("Story");
  const story = gm.page.locator("[data-pane=story]");
  await expect(story).toContainText('<img src="x" onerror="window.ran = true"> [[/test int]]');
  await expect(story).toContainText("motto: <b>bold</b>");
  await expect(story.locator("img, .unisystem-link")).toHaveCount(0);
});

test("our skills read in the user's language until they are renamed", async ({ sit }) => {
  const gm = await sit({ lang: "fr" });
  const { Skill } = JSON.parse(readFileSync("lang/fr.json", "utf8")).UNISYSTEM;
  await gm.run(
    (name) =>
      who(name)
        .items.find(({ system }) => system.key === "art")
        .update({ name: "Fiddle" })
        .then(() => null),
    HERO,
  );
  const skills = (await gm.sheet(HERO)).locator(".skills");
  await expect(skills).toContainText(Skill.brawling);
  await expect(skills).toContainText("Fiddle");
});

test("a vehicle is piloted, fires its gun, and is shot with the same card", async ({ gm }) => {
  await gm.run(async () => {
    await Actor.create({ name: "Mule", type: "vehicle", system: { isShip: true, ship: { structure: 6, size: 3 } } });
    await give("Mule", "guns:Light Machine Gun");
  });
  const sheet = await gm.sheet("Mule");
  await expect(sheet).toContainText("Nobody is aboard");
  await expect(gm.button("Pilot (−1)")).toHaveCount(0);
  await gm.page.locator(`[data-entry-name="${HERO}"]`).dragTo(sheet.locator(".masthead"));
  await expect(sheet.getByLabel("Pilot", { exact: true })).toHaveValue(/Actor/);
  await gm.dice(5);
  await gm.click("Pilot (−1)", sheet, SHIFT);
  await expect(gm.lastMessage.locator(".terms")).toHaveText("d10 5 Dexterity +4 Pilot +1 Handling −1");
  await gm.click(gm.weapon(sheet, "Light Machine Gun"), undefined, SHIFT);
  await gm.rounds("Mule", "Light Machine Gun").toBe(110);

  await gm.shoot(HEAVY, "shotgun", { targets: ["Mule"] });
  await gm.click("Apply");
  await gm.life("Mule").toBe(50 - (26 - 6));
  await gm.click("Undo");
  await gm.life("Mule").toBe(50);

  await gm.click("Add crew");
  await gm.choose("Name", HEAVY);
  await gm.click("Add crew", gm.dialog);
  await gm.click(`Remove ${HERO} from the crew`);
  await gm.value("Mule", "crew").toHaveLength(1);
  await gm.value("Mule", "pilot").toBe("");
});
