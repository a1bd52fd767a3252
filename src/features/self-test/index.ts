import { tryLock } from "./lock-check";
import { SelfTestMenu } from "./menu";

/** Runs once, as Foundry starts. */
export function register(): void {
  CONFIG.queries["unisystem.tryLock"] = tryLock;
  game.settings.registerMenu("unisystem", "selfTest", {
    name: "UNISYSTEM.SelfTest.title",
    label: "UNISYSTEM.SelfTest.open",
    hint: "UNISYSTEM.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
}
