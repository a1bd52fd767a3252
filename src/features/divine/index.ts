import { registerPlan } from "../../documents/plans";
import { tapPlan } from "./places";

export { bankPercent, convert, lowerShield, raiseShield } from "./flux";
export { askTap, isKnownPlace, knowsOfPlace } from "./place-dialog";

export { askRankCorrection } from "./rank-dialog";
export { type ProposalView, acceptTap, tapView } from "./tap-card";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerPlan("proposal", tapPlan);
}
