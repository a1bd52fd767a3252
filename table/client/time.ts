/** The world's clock, in seconds. As in Foundry, it is stored in a core setting. */
import type { Data } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import type { Setting } from "../documents/minor.ts";
import { currentUser, world } from "../documents/registry.ts";
import { transport } from "../world/link.ts";
import { Hooks } from "./hooks.ts";
import { readSetting, settings } from "./settings.ts";

const SETTING = "core.time";

let moving: Promise<unknown> = Promise.resolve();

/** This is the server's work, so it asks no permission: a player who ends the round moves the clock too. */
export function moveClock(delta: number): Promise<number> {
  const moved = moving.then(async () => {
    await transport().commit({
      action: world.Setting.has(SETTING) ? "update" : "create",
      documentName: "Setting",
      parent: [],
      entries: [{ _id: SETTING, value: JSON.stringify(time.worldTime + delta) }],
      options: { delta },
      userId: currentUser().id,
    });
    return time.worldTime;
  });
  moving = moved.catch(() => {});
  return moved;
}

export const time = strict("game.time", {
  get worldTime(): number {
    return Number(readSetting(SETTING));
  },
  async advance(seconds: number): Promise<number> {
    if (!currentUser().isGM) throw new Error("Only a GM may advance the world's time.");
    if (!Number.isFinite(seconds)) throw new Error("The world's time advances by a number of seconds.");
    return moveClock(seconds);
  },
});

function announce({ id }: Setting, { delta, ...options }: Data, userId: string): void {
  if (id === SETTING && delta !== undefined) Hooks.callAll("updateWorldTime", time.worldTime, delta, options, userId);
}

export function startClock(): void {
  settings.register("core", "time", { scope: "world", type: Number, default: 0 });
  Hooks.on("createSetting", announce);
  Hooks.on("updateSetting", (setting: Setting, _changes: Data, options: Data, userId: string) =>
    announce(setting, options, userId),
  );
}
