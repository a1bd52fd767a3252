import { registerRenderer } from "../../chat/paint";
import { registerMenu } from "../../ui/menu";
import { postWelcome, welcome, welcomeRenderer } from "./welcome-card";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(welcomeRenderer);
  registerMenu({
    key: "welcome",
    name: "Welcome.menu",
    label: "Welcome.again",
    hint: "Welcome.hint",
    icon: "fa-solid fa-map",
    open: postWelcome,
  });
  Hooks.once("ready", () => void welcome());
}
