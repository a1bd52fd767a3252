// Four characters play a task of four rounds. The table has two players' seats, so the second answers for three.
import type { Locator } from "@playwright/test";
import { makeControls } from "../drive/controls.ts";
import { GIANT, GODDESS, HEAVY, HERO, Seat } from "../drive/seat.ts";
import { count } from "./effort.ts";
import type { Figure } from "./figure.ts";

const ROUNDS = 4;
const OTHERS = [HEAVY, GIANT, GODDESS];
/** Out of reach, so that every round is played. */
const GOAL = 99;

async function join(gm: Seat, link: string): Promise<Seat> {
  const [page] = await Promise.all([gm.page.waitForEvent("popup"), gm.page.getByRole("link", { name: link }).click()]);
  await page.locator("body[data-ready]").waitFor();
  const seat = new Seat(page, await page.evaluateHandle(makeControls));
  await seat.loadDice(9);
  return seat;
}

function messages({ page }: Seat): Locator {
  return page.locator(".chat-log [data-message-id]:visible");
}

function taskCard(seat: Seat): Locator {
  return messages(seat).filter({ has: seat.page.locator(".task-card") });
}

async function heightFor(seat: Seat): Promise<number> {
  await seat.settle();
  return Math.ceil((await taskCard(seat).boundingBox())?.height ?? NaN);
}

/** Nobody has a Quality that may apply to this roll. One that may opens the roll's dialog, for a second click. */
async function start(gm: Seat): Promise<void> {
  await gm.click("Party", gm.page.getByRole("tabpanel", { name: "Actors" }));
  await gm.click("Start a task");
  await gm.dialog.locator("[name=heading]").click();
  // Tab leads to the attribute, the skill, the other rolls, the goal and the limit.
  for (const entry of ["Intelligence", "Computers", "", String(GOAL), String(ROUNDS)]) {
    await gm.page.keyboard.press("Tab");
    await gm.page.keyboard.type(entry);
  }
  await gm.dialog.locator("[type=submit]").click();
}

export async function longTask(gm: Seat): Promise<Figure[]> {
  for (const name of OTHERS) await gm.update(name, { "ownership.tablePlayer00002": 3 });
  const [first, second] = [await join(gm, "Open the player's tab"), await join(gm, "Second player")];
  const turns = [{ seat: first, name: HERO }, ...OTHERS.map((name) => ({ seat: second, name }))];
  const before = await messages(gm).count();
  const answers: Figure[] = [];
  const heights: number[] = [];

  const running = await count(gm, "A four-round task for four, the GM in all", { clicks: 4, typed: 2 }, async () => {
    await start(gm);
    for (let round = 1; round <= ROUNDS; round += 1)
      for (const { seat, name } of turns) {
        await taskCard(seat).getByText(`Round ${round} of ${ROUNDS}`).waitFor();
        heights.push(await heightFor(gm), await heightFor(first));
        const row = taskCard(seat).getByRole("group", { name, exact: true });
        const answer = async (): Promise<void> => {
          await seat.click("Roll", row);
          await row
            .locator(".added", { hasText: new RegExp(String.raw`(\+\d+\s*){${round}}`) })
            .waitFor({ timeout: 8000 });
          await seat.settle();
        };
        answers.push(...(await count(seat, "That task, a player each round", { clicks: 1, typed: 0 }, answer)));
      }
    await taskCard(gm).getByText("Out of time").waitFor();
  });

  const height = Math.max(...heights, await heightFor(gm), await heightFor(first));
  const cards = (await messages(gm).count()) - before;
  const measured = `${cards} ${cards === 1 ? "card" : "cards"}, ${height} px`;
  const log = { name: "That task's card, at its tallest", measured, target: "1 card, ≤ 260 px" };
  const worst = answers.toSorted((a, b) => Number(a.met) - Number(b.met)).slice(0, 1);
  return [...running, ...worst, { ...log, met: cards === 1 && height <= 260 }];
}
