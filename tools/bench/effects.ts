// What effects cost: to give one, on a turn, and over a day.
import { GODDESS, HERO, type Seat } from "../drive/seat.ts";
import { count } from "./effort.ts";
import type { Figure } from "./figure.ts";
import { Meter } from "./meter.ts";
import { growth } from "./scaling.ts";

/** Only the members that are used here, inside the page. */
declare const game: {
  packs: { get(id: string): { getDocuments(): Promise<{ name: string; toObject(): object }[]> } };
  system: { api: { addEffect(options: object): Promise<unknown>; passTime(options: object): Promise<{ id: string }> } };
};
declare const Item: { createDocuments(data: object[]): Promise<unknown> };
declare const Combat: {
  create(data: object): Promise<{ startCombat(): Promise<unknown>; nextTurn(): Promise<unknown> }>;
};

function give(seat: Seat, names: string[], keys: string[]): Promise<void> {
  return seat.controls.evaluate(
    async (table, given) => {
      for (const effect of given.keys)
        await game.system.api.addEffect({ targets: given.names.map((name) => table.who(name)), effect });
    },
    { names, keys },
  );
}

export async function blessing(seat: Seat): Promise<Figure[]> {
  const bless = await seat.page.evaluate(async () => {
    const powers = await game.packs.get("unisystem.powers").getDocuments();
    return powers.filter(({ name }) => name === "Bless").map((power) => power.toObject());
  });
  await seat.give(GODDESS, bless);
  await seat.controls.evaluate((table, name) => table.place(name, [name]), GODDESS);
  await seat.loadDice(7);
  const sheet = await seat.sheet(GODDESS);
  return count(seat, "Bless a friend", { clicks: 4, typed: 0 }, async () => {
    await seat.click(`Target ${HERO}`);
    await sheet.locator("[data-command=attack]", { hasText: "Bless" }).first().click();
    await seat.click("Roll");
    await seat.click("Apply");
    await seat.page.waitForFunction(({ table, name }) => table.who(name).statuses.has("unisystem-blessed"), {
      table: seat.controls,
      name: HERO,
    });
  });
}

export async function quietTurn(seat: Seat): Promise<Figure[]> {
  const combat = await seat.controls.evaluateHandle(
    (table, names) => {
      const combatants = names.map((name, place) => ({ actorId: table.who(name).id, initiative: -place }));
      return Combat.create({ active: true, combatants });
    },
    [GODDESS, HERO],
  );
  await combat.evaluate(async (started) => {
    await started.startCombat();
  });
  await give(seat, [HERO], ["blessed", "drunk"]);
  await seat.settle();
  const tally = await seat.controls.evaluateHandle((table) =>
    table.tally("updateActor", "createChatMessage", "createActiveEffect", "deleteActiveEffect", "updateSetting"),
  );
  await combat.evaluate(async (running) => {
    await running.nextTurn();
  });
  await seat.settle();
  const { count: writes } = await tally.jsonValue();
  return [{ name: "Writes for a turn on which nothing is due", measured: `${writes}`, target: "0", met: writes === 0 }];
}

export async function passingDay(seat: Seat): Promise<Figure[]> {
  const meter = await Meter.on(seat.page);
  const keys = Array.from({ length: 50 }, (_, index) => `ache${index}`);
  const mob = Array.from({ length: 100 }, (_, index) => `Mook ${index}`);
  const aches = keys.map((key) => ({ name: key, type: "effect", system: { key, tick: { life: 1, every: "day" } } }));
  await seat.page.evaluate(async (data) => {
    await Item.createDocuments(data);
  }, aches);
  await seat.update(HERO, { "system.life.bonus": 9000 });
  const timeDay = async (ticks: number): Promise<number> => {
    let id = "";
    await seat.settle();
    return meter.time(
      async () => {
        id = await seat.page.evaluate(async () => (await game.system.api.passTime({ days: 1 })).id);
        await seat.settle();
      },
      async () => {
        const drawn = (await seat.card(id).textContent())?.match(/ache\d+:/g)?.length;
        if (drawn !== ticks) throw new Error(`Expected ${ticks} ticks, but ${drawn} were drawn.`);
        await seat.card(id).locator('[aria-label="Delete message"]').dispatchEvent("click");
        await seat.settle();
      },
    );
  };
  const byEffects = await growth("Pass a day: effects", 5, async (size) => {
    await give(seat, [HERO], keys.slice(size === 5 ? 0 : 5, size));
    return timeDay(size);
  });
  await seat.update(HERO, { "system.effects": [] });
  const byTokens = await growth("Pass a day: tokens", 10, async (size) => {
    const joining = mob.slice(size === 10 ? 0 : 10, size);
    await seat.controls.evaluate((table, names) => table.place("Thug", names), joining);
    await give(seat, joining, keys.slice(0, 1));
    return timeDay(size);
  });
  return [byEffects, byTokens];
}
