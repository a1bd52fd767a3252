import { isKeeper } from "../../documents/keeper";
import { queued } from "../../documents/queue";
import { attempt } from "../../platform/text";
import { registerMenu } from "../../ui/menu";
import { tryLock } from "./lock-check";

import { clearScratch } from "./scratch";
import { askSelfTest } from "./self-test";

/** Runs once, as Foundry starts. */
export function register(): void {
  CONFIG.queries["unisystem.tryLock"] = tryLock;
  // A run that a reload cut short has left its documents.
  Hooks.once("ready", () => {
    if (isKeeper(null)) void attempt(() => queued("self-test", clearScratch));
  });
  registerMenu({
    key: "selfTest",
    name: "SelfTest.title",
    label: "SelfTest.open",
    hint: "SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    open: askSelfTest,
  });
}
