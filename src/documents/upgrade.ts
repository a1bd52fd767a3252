// Runs the upgrades of src/models/migrations on the GM's client, and holds other work back until they have run.
import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { type Tools, isUpgraded, migrateMessage, runUpgrades } from "../models/migrations";
import { tokensMadeFrom } from "../platform/world";
import { isKeeper } from "./keeper";
import { UnisystemMessage } from "./message";
import { CHARACTER_TOKEN } from "./new-actor";
import { queued } from "./queue";
import { showState, unmark } from "./statuses";
import { updateTokens } from "./tokens";
import { rewrite, writeFields } from "./write";

/** A data model cannot change its own document's type, so the document does. */
export class MigratedMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends UnisystemMessage<SubType> {
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateMessage(source));
  }
}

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
