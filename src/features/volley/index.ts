import { registerFace } from "../../chat/paint";
import { volleyFace } from "./volley-card";

export { attackWithSelected } from "./volley";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(volleyFace);
}
