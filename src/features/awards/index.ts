import { registerRenderer } from "../../chat/paint";
import { registerPlan } from "../../documents/plans";
import { awardRenderer } from "./award-card";
import { awardPlan } from "./awards";

export { payLines } from "./award-card";
export { type Award, postAward } from "./awards";
export { SHIP_SHARE, wages } from "./wages";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(awardRenderer);
  registerPlan("award", awardPlan);
}
