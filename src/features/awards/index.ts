import { registerFace } from "../../chat/paint";
import { awardFace } from "./award-card";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(awardFace);
}
