// Runs the upgrades of src/models/migrations on the GM's client, and holds other work back until they have run.

import { type Tools, isUpgraded, runUpgrades } from "../models/migrations";
import { tokensMadeFrom } from "../platform/world";
import { isKeeper } from "./keeper";
import { CHARACTER_TOKEN } from "./new-actor";
import { queued } from "./queue";
import { showState, unmark } from "./statuses";
import { updateTokens } from "./tokens";
import { rewrite, writeFields } from "./write";

async function giveSight(characters: Actor.Implementation[]): Promise<void> {
  for (const character of characters) await character.update({ prototypeToken: CHARACTER_TOKEN });
  await updateTokens(characters.flatMap(tokensMadeFrom), () => CHARACTER_TOKEN);
}

const TOOLS: Tools = { write: writeFields, rewrite, showState, unmark, giveSight };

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
