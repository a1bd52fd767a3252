import { isKeeper } from "../../documents/keeper";
import { queued } from "../../documents/queue";
import { attempt } from "../../platform/text";
import { tryLock } from "./lock-check";
import { SelfTestMenu } from "./menu";
import { clearScratch } from "./scratch";

/** Runs once, as Foundry starts. */
export function register(): void {
  CONFIG.queries["unisystem.tryLock"] = tryLock;
  // A run that a reload cut short has left its documents.
  Hooks.once("ready", () => {
    if (isKeeper(null)) void attempt(() => queued("self-test", clearScratch));
  });
  game.settings.registerMenu("unisystem", "selfTest", {
    name: "UNISYSTEM.SelfTest.title",
    label: "UNISYSTEM.SelfTest.open",
    hint: "UNISYSTEM.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
}
