import { tryLease } from "./lease-check";
import { SelfTestMenu } from "./menu";

/** Runs once, as Foundry starts. */
export function register(): void {
  CONFIG.queries["unisystem.tryLease"] = tryLease;
  game.settings.registerMenu("unisystem", "selfTest", {
    name: "UNISYSTEM.SelfTest.title",
    label: "UNISYSTEM.SelfTest.open",
    hint: "UNISYSTEM.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
}
