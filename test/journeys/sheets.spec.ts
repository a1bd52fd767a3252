import { SKINS } from "../../src/rules/core/skins.ts";
import { HERO, expect, test } from "./table.ts";

const PRESS = { delay: 200 };
const SLOWLY = { delay: 120 };

async function open(sit, name = HERO) {
  const seat = await sit({ latency: 150 });
  await seat.page.locator(".welcome-card").waitFor();
  return [seat, await seat.sheet(name), seat.page.keyboard];
}

async function itemSheet(seat, name) {
  const id = await seat.run(async ([n, i]) => (await who(n).items.getName(i).sheet.render(true)).id, [HERO, name]);
  return seat.page.locator(`[id="${id}"]`);
}

test("typing and the next click outlast a redraw @wiring", async ({ sit }) => {
  const [gm, sheet, keys] = await open(sit);
  const life = sheet.getByLabel("Life", { exact: true });
  await life.click(PRESS);
  await keys.type("2");
  await gm.update(HERO, { "system.drama.value": 3 });
  await expect(sheet.getByLabel("Drama", { exact: true })).toHaveValue("3");
  await keys.type("5\n", SLOWLY);
  await gm.life(HERO).toBe(25);
  await keys.type("-5\n-5\n", SLOWLY);
  await expect(life).toHaveValue("15");
  await keys.type("15");
  await gm.update(HERO, { "system.life.value": 12 });
  await keys.press("Enter");
  await gm.life(HERO).toBe(15);
  await keys.type("-1");
  await keys.press("ArrowDown");
  await expect(life).toHaveValue("13");
  // The wound's chip pushes the tabs down.
  await keys.type("2");
  await gm.click("Gear", sheet, { delay: 600 });
  await expect(sheet.locator("[data-pane=gear]")).toBeVisible();
  await gm.life(HERO).toBe(2);

  await gm.click("Open Pistol", sheet);
  const pistol = gm.page.locator(".unisystem-sheet").last();
  await pistol.getByLabel("Skill", { exact: true }).focus();
  await keys.type("Pilot", { delay: 200 });
  await expect.poll(() => gm.run((n) => who(n).items.getName("Pistol").system.skill, HERO)).toMatch(/^pilot/);
  await pistol.locator(".window-header button").click();
  await expect(gm.button("Open Pistol", sheet)).toBeFocused();
  await sheet.locator("[data-command=mode]").click();
  await gm.click("Delete Pistol", sheet);
  await gm.click("Delete", gm.dialog);
  await expect(gm.button("Open Pistol", sheet)).toHaveCount(0);
  await expect(sheet.locator(".pane :focus")).toHaveCount(1);
});

test("an open editor outlasts a redraw, a change of tab and closing the sheet", async ({ sit }) => {
  const [gm, sheet, keys] = await open(sit);
  await gm.click("Story", sheet, PRESS);
  await sheet.locator("prose-mirror[name='system.notes'] button").click(PRESS);
  await keys.type("Owes ", SLOWLY);
  await gm.update(HERO, { "system.life.value": 3, "system.description": "<p>Lifts [[@strength + 100]]</p>" });
  await expect(sheet.locator(".inline-roll")).toHaveText(/^10[1-9]$/);
  await keys.type("Mara", SLOWLY);
  await gm.click("Gear", sheet, PRESS);
  await gm.click("Story", sheet, PRESS);
  await expect(sheet.locator("prose-mirror.active")).toContainText("Owes Mara");
  await gm.closeWindows();
  await gm.value(HERO, "notes").toMatch(/Owes.*Mara/);
});

test("quick ticks are all saved, and ageing's buttons hold still", async ({ sit }) => {
  const [gm, sheet, keys] = await open(sit);
  await gm.run(async (n) => {
    const modifiers = [1, 2, 3].map((value) => ({ target: "rolls", value }));
    await who(n).createEmbeddedDocuments("Item", [{ name: "Knack", type: "quality", system: { modifiers } }]);
  }, HERO);
  const knack = await itemSheet(gm, "Knack");
  for (const tick of await knack.locator("[name$=perLevel]").all()) await tick.click({ delay: 60 });
  await expect
    .poll(() =>
      gm.run(
        (n) =>
          who(n)
            .items.getName("Knack")
            .system.modifiers.map(({ perLevel }) => perLevel),
        HERO,
      ),
    )
    .toEqual([true, true, true]);
  await knack.locator("[name$=when]").last().click();
  await keys.type("At ");
  await gm.run(async (n) => {
    const item = who(n).items.getName("Knack");
    await item.update({ "system.modifiers": item.toObject().system.modifiers.toSpliced(1, 1) });
  }, HERO);
  await expect(knack.locator(".boxed")).toHaveCount(2);
  await keys.type("night\n");
  await expect.poll(() => gm.run((n) => who(n).items.getName("Knack").system.modifiers[1].when, HERO)).toBe("At night");
  await keys.type(" only");
  await gm.run((n) => void who(n).items.getName("Knack").delete(), HERO);
  await expect(knack).toHaveCount(0);

  await gm.update(HERO, { "system.age": 45 });
  await gm.click("Qualities", sheet, PRESS);
  const lose = sheet.locator("[data-command=age][data-key=dexterity]");
  await lose.scrollIntoViewIfNeeded();
  const before = await lose.boundingBox();
  await expect(sheet.locator(".owed-levels .warning")).toBeVisible();
  await lose.click(PRESS);
  await lose.click(PRESS);
  await expect(sheet.locator(".owed-levels .warning")).toHaveCount(0);
  expect(await lose.boundingBox()).toEqual(before);
});

test("a card is light in a light chat log, whatever the page and the interface are", async ({ gm }) => {
  const papers = await gm.run(() =>
    ["light", "dark"].map((theme) => {
      document.body.className = `theme-${theme}`;
      document.querySelector(".chat-scroll").parentElement.classList.add("themed", "theme-dark");
      return getComputedStyle(document.querySelector(".welcome-card")).backgroundColor;
    }),
  );
  expect(papers).toEqual(["rgb(245, 234, 211)", "rgb(245, 234, 211)"]);
});

for (const lang of ["en", "fr"])
  test(`every shipped character's trained skills are in view, ${lang}`, async ({ sit }) => {
    const gm = await sit({ lang });
    const { counted, below } = await gm.run(async () => {
      const found = { counted: 0, below: [] };
      for (const name of ["crew", "roles", "survivors", "creatures", "deities", "adversaries"])
        for (const actor of await game.packs.get(`unisystem.${name}`).getDocuments()) {
          const { element } = await actor.sheet.render(true);
          element.getBoundingClientRect();
          await document.fonts.ready;
          const edge = element.querySelector(".pane").getBoundingClientRect().bottom;
          const rows = [...element.querySelectorAll(".skills li:not(.untrained)")];
          found.counted += rows.length;
          if (rows.some((row) => row.getBoundingClientRect().bottom > edge)) found.below.push(actor.name);
          await actor.sheet.close();
        }
      return found;
    });
    expect(counted).toBeGreaterThan(100);
    expect(below).toEqual([]);
  });

test("a long name is typed from the keyboard, and then shows whole in every skin", async ({ gm }) => {
  const long = "Perpetua Wilhelmina Lindqvist-Achterberg the Younger";
  for (const who of [HERO, "Second Helping"]) {
    const sheet = await gm.sheet(who);
    const [box, name] = [sheet.locator(".name > input"), sheet.locator(".name > span")];
    await box.fill(long);
    await expect(box).toHaveCSS("opacity", "1");
    await box.press("Tab");
    await expect(name).toHaveText(long);
    await expect(name).toBeVisible();
    for (const skin of SKINS) {
      const sticksOut = await name.evaluate(async (text, each) => {
        text.closest("[data-unisystem-skin]").dataset.unisystemSkin = each;
        text.getBoundingClientRect();
        await document.fonts.ready;
        const range = document.createRange();
        range.selectNodeContents(text);
        const [words, head] = [range, text.closest(".masthead")].map((part) => part.getBoundingClientRect());
        return text.scrollWidth > text.clientWidth || words.right > head.right || words.bottom > head.bottom;
      }, skin);
      expect(sticksOut, skin).toBe(false);
    }
    await gm.closeWindows();
  }
});
