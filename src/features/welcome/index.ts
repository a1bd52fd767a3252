import { registerFace } from "../../chat/paint";
import { welcome, welcomeFace } from "./welcome-card";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(welcomeFace);
  Hooks.once("ready", () => void welcome());
}
