import { registerFace } from "../../chat/paint";
import { awardFace } from "./award-card";

export { payLines } from "./award-card";
export { type Award, postAward } from "./awards";
export { SHIP_SHARE, wages } from "./wages";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(awardFace);
}
