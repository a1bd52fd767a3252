import { registerRenderer } from "../../chat/paint";
import { WelcomeMenu, welcome, welcomeRenderer } from "./welcome-card";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(welcomeRenderer);
  game.settings.registerMenu("unisystem", "welcome", {
    name: "UNISYSTEM.Welcome.menu",
    label: "UNISYSTEM.Welcome.again",
    hint: "UNISYSTEM.Welcome.hint",
    icon: "fa-solid fa-map",
    type: WelcomeMenu,
    restricted: true,
  });
  Hooks.once("ready", () => void welcome());
}
