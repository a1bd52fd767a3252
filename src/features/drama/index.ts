import { registerRenderer } from "../../chat/paint";
import { proposalRenderer } from "./proposal-card";

export { righteousFury } from "./fury";
export { propose, suitsState } from "./proposals";
export { askTwist } from "./twist-dialog";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(proposalRenderer);
}
