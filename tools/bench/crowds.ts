// A volley of many shooters, and a world of many actors.
import { HERO, type Seat } from "../drive/seat.ts";
import { press } from "./fights.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";
import { growth } from "./scaling.ts";

/** Only the members that are used here, inside the page. */
declare const game: { system: { api: { openParty(): Promise<void> } } };
declare const Actor: { createDocuments(data: object[]): Promise<{ id: string }[]> };
declare const Scene: { create(data: object): Promise<{ tokens: { size: number } }> };

export async function shootersInVolley(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const gang = Array.from({ length: 100 }, (_, index) => `Mook ${index}`);
  const gun = { name: "Gun", type: "weapon", system: { base: 16, bonus: 4, recoil: 0, rounds: { max: 0 } } };
  await seat.controls.evaluate(async (table) => {
    await table.set("measure", false);
    const thug = table.who("Thug");
    await thug.deleteEmbeddedDocuments(
      "Item",
      thug.items.contents.map(({ id }) => id),
    );
  });
  await seat.give("Thug", [gun]);
  await seat.update(HERO, { "system.life.bonus": 9000 });
  await seat.loadDice(9);
  await seat.click(`Target ${HERO}`);
  let selected = 0;
  const timeAt = async (size: number): Promise<number> => {
    const joining = gang.slice(selected, (selected = size));
    await seat.controls.evaluate((table, names) => table.place("Thug", names), joining);
    for (const name of joining) await seat.page.locator(`[aria-label="Select ${name}"]`).dispatchEvent("click");
    let id = "";
    const fire = async (): Promise<void> => {
      await seat.update(HERO, { "system.life.lost": 0, "system.receipts": [] });
      await seat.click("Attack with selected");
      const card = seat.page.locator("[data-message-id]:has(.volley-card)");
      await card.locator(`.brief [data-command=apply] >> nth=${size - 1}`).waitFor({ state: "attached" });
      id = (await card.getAttribute("data-message-id")) ?? "";
      await seat.settle();
    };
    const clear = async (): Promise<void> => {
      const left = await seat.card(id).locator("[data-command=apply]").count();
      if (left > 0) throw new Error(`The victim's Apply left ${left} Apply buttons.`);
      await seat.card(id).locator('[aria-label="Delete message"]').dispatchEvent("click");
      await seat.card(id).waitFor({ state: "detached" });
    };
    await fire();
    const time = await meter.time(
      () => press(seat, id, "applyVictim"),
      () => clear().then(fire),
    );
    await press(seat, id, "applyVictim");
    await clear();
    return time;
  };
  return [await growth("Applying a volley: shooters", gang.length / 10, timeAt)];
}

const TOKENS_PER_ACTOR = 2.5;

export async function actorsInWorld(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  let made = 0;
  const timeAt = async (size: number): Promise<number> => {
    await seat.page.evaluate(
      async (count) => {
        const data = Array.from({ length: count.actors }, (_, index) => ({ name: `Extra ${index}`, type: "npc" }));
        const actors = await Actor.createDocuments(data);
        const tokens = Array.from({ length: count.tokens }, (_, index) => ({
          name: `Extra ${index}`,
          actorId: actors[index % actors.length]?.id,
          actorLink: false,
        }));
        const { size: placed } = (await Scene.create({ name: `Crowd of ${count.tokens}`, tokens })).tokens;
        if (placed !== count.tokens) throw new Error(`${placed} of ${count.tokens} tokens were placed.`);
      },
      { actors: size - made, tokens: (size - made) * TOKENS_PER_ACTOR },
    );
    made = size;
    await seat.settle();
    const time = await meter.time(() =>
      seat.controls.evaluate(async (table) => {
        await game.system.api.openParty();
        await table.painted();
      }),
    );
    await seat.page.locator(".unisystem-party", { hasText: HERO }).waitFor();
    return time;
  };
  return [await growth(`Draw the party panel: actors (${TOKENS_PER_ACTOR} tokens each)`, 200, timeAt)];
}
