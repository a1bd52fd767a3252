import { registerFace } from "../../chat/paint";
import { healingFace } from "./healing-card";

export { thinkImOk } from "./im-ok";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(healingFace);
}
