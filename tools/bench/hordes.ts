// Twenty attackers in one group, twelve of them in contact with four survivors.
import { type Battlefield, type Member, planHorde } from "../../src/rules/map/horde.ts";
import type { Footprint } from "../../src/rules/map/shapes.ts";
import { HERO, type Seat } from "../drive/seat.ts";
import { count } from "./effort.ts";
import type { Figure } from "./figure.ts";
import { typical } from "./meter.ts";
import { growth } from "./scaling.ts";

/** Only the members that are used here, inside the page. */
declare const canvas: {
  scene: {
    id: string;
    createEmbeddedDocuments(name: "Token", data: object[]): Promise<{ id: string; actorId: string }[]>;
  };
};
declare const Combat: { create(data: object): Promise<{ startCombat(): Promise<unknown> }> };

const YARD = 100;
const square = (x: number, y: number): Footprint => ({
  x: x * YARD,
  y: y * YARD,
  width: YARD,
  height: YARD,
  elevation: 0,
});
const IN_CONTACT = 12;
const SURVIVORS = [10, 14, 18, 22].map((x) => square(x, 30));

/** The first twelve stand in contact, and the others in ranks behind them. */
function spotOf(index: number): Footprint {
  if (index < IN_CONTACT) return square(9 + index + Math.floor(index / 3), 31);
  return square(8 + 2 * ((index - IN_CONTACT) % 8), 35 + Math.floor((index - IN_CONTACT) / 8));
}

/** Unarmed thugs stand in for zombies, on open ground below the cargo bay. */
async function stageHorde(seat: Seat): Promise<void> {
  const spots = Array.from({ length: 20 }, (_, index) => spotOf(index));
  await seat.update(HERO, { "system.life.bonus": 200 });
  await seat.controls.evaluate(
    async (table, { hero, survivors, horde }) => {
      await table.stage({ width: 4000, height: 5000 }, {});
      const thug = table.who("Thug");
      await thug.deleteEmbeddedDocuments(
        "Item",
        thug.items.contents.map(({ id }) => id),
      );
      const place = (name: string, actorId: string, disposition: number, at: Footprint[]) =>
        canvas.scene.createEmbeddedDocuments(
          "Token",
          at.map(({ x, y }, index) => ({ name: `${name} ${index + 1}`, actorId, actorLink: false, disposition, x, y })),
        );
      const tokens = [
        ...(await place("Zombie", thug.id, -1, horde)),
        ...(await place("Survivor", table.who(hero).id, 1, survivors)),
      ];
      const combatants = tokens.map(({ id, actorId }) => ({
        tokenId: id,
        actorId,
        sceneId: canvas.scene.id,
        initiative: actorId === thug.id ? 20 : 1,
      }));
      await (await Combat.create({ active: true, combatants })).startCombat();
    },
    { hero: HERO, survivors: SURVIVORS, horde: spots },
  );
  await seat.page.getByText("Combat", { exact: true }).first().click();
  await seat.settle();
}

export async function hordeRound(seat: Seat): Promise<Figure[]> {
  await stageHorde(seat);
  await seat.loadDice(9);
  const messages = seat.page.locator(".chat-log [data-message-id]:visible");
  const card = messages.filter({ has: seat.page.locator(".volley-card") });
  const before = await messages.count();
  const attack = async (): Promise<void> => {
    await seat.click("Horde's turn");
    await card.locator(".attack").nth(19).waitFor({ state: "attached" });
    await seat.settle();
  };

  await attack();
  const height = Math.ceil((await card.boundingBox())?.height ?? NaN);
  await seat.loadDice(2);
  const defence = await count(seat, "A victim's defence against a horde", { clicks: 1, typed: 0 }, async () => {
    const victim = card.locator(".victim").first();
    await victim.locator("[data-command=defendVictim]").click();
    await victim.locator("[data-command=defend]").first().waitFor({ state: "detached" });
  });
  await seat.settle();
  const cards = (await messages.count()) - before;
  await card.locator('[aria-label="Delete message"]').dispatchEvent("click");
  await card.waitFor({ state: "detached" });

  await seat.controls.evaluate(
    (table, places) => table.stage({}, places),
    Object.fromEntries(
      Array.from({ length: 20 }, (_, index): [string, [number, number]] => [
        `Zombie ${index + 1}`,
        [spotOf(index).x, spotOf(index).y],
      ]),
    ),
  );
  await seat.loadDice(9);
  const round = await count(seat, "A horde's round, movement included", { clicks: 3, typed: 0 }, async () => {
    await attack();
    await seat.click("Apply to all", card);
    await card.locator("[data-command=applyVictim]").first().waitFor({ state: "detached" });
    await seat.page.getByRole("button", { name: /^next turn$/i }).click();
  });
  const measured = `${cards} ${cards === 1 ? "card" : "cards"}, ${height} px`;
  const log = { name: "Twenty attack four, and one defends", measured, target: "1 card, ≤ 400 px" };
  return [...round, ...defence, { ...log, met: cards === 1 && height <= 400 }];
}

/**
 * The planner is pure, so it is timed in Node, by this process's CPU time. Only the ranks are filled: a member in contact
 * has no way to find, and twelve of those would leave 8 walkers to be compared with 188.
 */
function timePlanning(size: number, wallCount: number): Promise<number> {
  const others = SURVIVORS.map((at, index) => ({ id: `Survivor ${index}`, at }));
  const walls = Array.from({ length: wallCount }, (_, index) => {
    const [x, y] = [(index * 7919) % 19_997, (index * 104_729) % 19_991];
    return {
      id: String(index),
      door: false,
      blocksMovement: true,
      sight: "blocked" as const,
      from: { x, y },
      to: { x: x + 50, y: y + 30 },
    };
  });
  const field: Battlefield = {
    grid: { shape: "square", size: YARD, distance: 1, units: "yd", diagonal: "one" },
    bounds: { x: 0, y: 0, width: 20_000, height: 20_000 },
    walls,
    others,
  };
  const members = Array.from({ length: size }, (_, index): Member => ({
    id: `Zombie ${index}`,
    at: spotOf(IN_CONTACT + index),
    speed: 4,
    weapons: [{ ranged: false, yards: 1 }],
    foes: others.map(({ id }) => id),
  }));
  return typical(() => {
    const start = process.cpuUsage();
    const turns = planHorde(field, members);
    const { user, system } = process.cpuUsage(start);
    if (!turns.some(({ path }) => path.length > 0)) throw new Error("Nobody moved, so no way was timed.");
    return Promise.resolve((user + system) / 1000);
  });
}

export async function hordePlanning(): Promise<Figure[]> {
  const time = await timePlanning(20, 5000);
  return [
    await growth("Plan a horde's turn: members who must walk", 20, (size) => timePlanning(size, 0)),
    { name: "Plan for 20 among 5,000 walls", measured: `${time.toFixed(1)} ms`, target: "< 100 ms", met: time < 100 },
  ];
}
