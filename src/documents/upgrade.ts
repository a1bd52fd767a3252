// Runs the upgrades of src/models/migrations on the GM's client, and holds other work back until they have run.
import { type Tools, effectsInFields, isUpgraded, runUpgrades } from "../models/migrations";
import { tokensMadeFrom } from "../platform/world";
import type { Effect } from "../rules/effects/effect";
import { begun } from "../rules/effects/giving";
import type { Person } from "./actor";
import { givingNow } from "./effects";
import { isKeeper } from "./keeper";
import { stagesFor, statusOf } from "./library";
import { CHARACTER_TOKEN } from "./new-actor";
import { queued } from "./queue";
import { showState, unmark } from "./statuses";
import { updateTokens } from "./tokens";
import { rewrite, writeFields } from "./write";

async function giveSight(characters: Actor.Implementation[]): Promise<void> {
  for (const character of characters) await character.update({ prototypeToken: CHARACTER_TOKEN });
  await updateTokens(characters.flatMap(tokensMadeFrom), () => CHARACTER_TOKEN);
}

function begin(actor: Person, key: string, id: string, days?: number): Effect[] {
  return begun(stagesFor(key), { ...givingNow(id, actor), length: days ? { count: days, unit: "days" } : undefined });
}

const TOOLS: Tools = { write: writeFields, rewrite, showState, unmark, giveSight, begin, statusOf };

/** For someone who comes from an older release once the world has been upgraded, as pasted text can. */
export function oldEffectsOf(actor: Person): Effect[] {
  return effectsInFields(actor, TOOLS);
}

/** It takes no lock, since every command is refused until it ends. */
export function upgradeWorld(): Promise<void> {
  return queued("upgrade", async () => {
    if (isKeeper(null)) await runUpgrades(TOOLS);
  });
}

/** Runs a task once: now, or when the GM's client has upgraded the world. */
export function onceUpgraded(task: () => void): void {
  let isDue = true;
  const check = (): void => {
    if (!isDue || !isUpgraded()) return;
    isDue = false;
    task();
  };
  for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, check);
  check();
}
