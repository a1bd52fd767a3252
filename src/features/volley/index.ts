import { registerRenderer } from "../../chat/paint";
import { volleyRenderer } from "./volley-card";

export { attackWithSelected, hordeTurn } from "./volley";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(volleyRenderer);
}
