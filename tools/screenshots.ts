// Writes the README's pictures. Each is the whole page, so that the practice table's banner labels it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withPalette } from "./drive/png.ts";
import { GIANT, GODDESS, HERO, type Seat, withTable } from "./drive/seat.ts";
import { ROOT } from "./paths.ts";
import { reportRefusal } from "./refusal.ts";

const IMAGES = join(ROOT, "docs/images");
const SURVIVOR = "Kit Nakagawa";

/** Attacks from the token bar, and leaves the dialog open. */
async function takeAim(seat: Seat, attacker: string, weapon: string, target: string): Promise<void> {
  await seat.click(`Target ${target}`);
  await seat.click(`Select ${attacker}`);
  await seat.page
    .getByRole("form", { name: "Token bar" })
    .locator("[data-command=attack]", { hasText: weapon })
    .click();
}

async function strike(seat: Seat): Promise<void> {
  await seat.click("Roll", seat.dialog);
  await seat.page.locator("[data-command=apply]").waitFor();
}

async function firefight(seat: Seat): Promise<void> {
  await seat.loadDice(8);
  await takeAim(seat, HERO, "Pistol", "Thug 1");
  await strike(seat);
}

async function building(seat: Seat): Promise<void> {
  const sheet = await seat.sheet(HERO);
  await sheet.locator("[data-command=mode]").click();
  await sheet.locator("[data-command=tab][data-key=traits]").click();
}

async function gods(seat: Seat): Promise<void> {
  await seat.viewScene("Clash of Gods");
  await seat.loadDice(9);
  await takeAim(seat, GIANT, "Quarry Maul", GODDESS);
  await strike(seat);
  await seat.page.locator("[data-command=flight]").click();
  await seat.dialog.locator("[name=preset-0]").selectOption("window");
  await seat.dialog.locator("[name=preset-1]").selectOption("window");
  await seat.dialog.locator("[type=submit]").click();
  await seat.dialog.waitFor({ state: "detached" });
  await seat.settle();
  await seat.page.locator("[data-command=apply]").click();
  await seat.page.getByRole("button", { name: "Undo" }).nth(1).waitFor();
  await seat.settle();
  await seat.page.mouse.move(0, 0);
  await seat.page.getByRole("log").locator("summary").first().click();
}

async function divine(seat: Seat): Promise<void> {
  await seat.viewScene("Clash of Gods");
  const sheet = await seat.sheet(GODDESS);
  await sheet.locator("[data-command=tab][data-key=divine]").click();
}

async function outbreak(seat: Seat): Promise<void> {
  await seat.viewScene("Outbreak");
  await seat.click("Switch to Classic");
}

async function zombies(seat: Seat): Promise<void> {
  await outbreak(seat);
  await seat.click("Select Shambler 1");
  await seat.click("Fear test");
  await seat.loadDice(3);
  await seat.click("Roll", seat.page.getByRole("log").getByRole("group", { name: SURVIVOR }));
  await seat.page.getByRole("button", { name: "Undo" }).waitFor();
}

async function horror(seat: Seat): Promise<void> {
  await outbreak(seat);
  await seat.click(`Open ${SURVIVOR}`);
  await seat.page.locator("[data-command=mode]").waitFor();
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
  { name: "zombies", theme: "dark", stage: zombies },
  { name: "horror", theme: "dark", stage: horror },
  { name: "divine", theme: "dark", stage: divine },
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
