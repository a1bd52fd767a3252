// Writes the README's pictures. Each is the whole page, so that the practice table's banner labels it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withPalette } from "./drive/png.ts";
import { GIANT, GODDESS, HERO, type Seat, withTable } from "./drive/seat.ts";
import { ROOT } from "./paths.ts";
import { reportRefusal } from "./refusal.ts";

const IMAGES = join(ROOT, "docs/images");

async function firefight(seat: Seat): Promise<void> {
  await seat.loadDice(8);
  await seat.click("Target Thug 1");
  const sheet = await seat.sheet(HERO);
  await sheet.locator("[data-command=attack]", { hasText: "Pistol" }).click();
  await seat.click("Roll");
  await seat.page.locator("[data-command=apply]").waitFor();
}

async function building(seat: Seat): Promise<void> {
  const sheet = await seat.sheet(HERO);
  await sheet.locator("[data-command=mode]").click();
  await sheet.locator("[data-command=tab][data-key=traits]").click();
  await sheet.locator("[data-command=pick][data-key=quality]").click();
  await seat.dialog.locator("[data-command=add]").first().waitFor();
}

async function gods(seat: Seat): Promise<void> {
  await seat.viewScene("Clash of Gods");
  await seat.loadDice(10);
  await seat.click(`Target ${GODDESS}`);
  const card = seat.card(await seat.attack({ actor: GIANT, weapon: "Quarry Maul", targets: [GODDESS] }));
  await card.locator("[data-command=flight]").click();
  await seat.dialog.locator("[name=preset-0]").selectOption("window");
  await seat.dialog.locator("[name=gap-0]").fill("3");
  await seat.dialog.locator("[data-command=addBarrier]").click();
  await seat.dialog.locator("[name=preset-1]").selectOption("brick");
  await seat.dialog.locator("[type=submit]").click();
  await card.locator(".flight").waitFor();
  const sheet = await seat.sheet(GODDESS);
  await sheet.locator("[data-command=tab][data-key=divine]").click();
  await card.evaluate((element) => element.scrollIntoView());
}

async function photograph(seat: Seat, name: string): Promise<void> {
  const path = join(IMAGES, `${name}.png`);
  await seat.settle();
  await seat.page.mouse.move(0, 0);
  await seat.page.evaluate(async () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    await document.fonts.ready;
    await Promise.all([...document.images].map((image) => image.decode()));
  });
  writeFileSync(path, await withPalette(seat.page, await seat.page.screenshot({ animations: "disabled" })));
  console.log(`Wrote ${path}`);
}

const PICTURES = [
  { name: "firefight", theme: "light", stage: firefight },
  { name: "building", theme: "light", stage: building },
  { name: "gods", theme: "dark", stage: gods },
] as const;

await reportRefusal(() =>
  withTable(async (sit) => {
    mkdirSync(IMAGES, { recursive: true });
    for (const { name, theme, stage } of PICTURES) {
      await sit(async (seat) => {
        await stage(seat);
        await photograph(seat, name);
      }, theme);
    }
  }),
);
