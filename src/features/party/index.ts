import { registerPlan } from "../../documents/plans";
import { sweepPlan } from "./sweeps";

export { chooser } from "./chooser";
export { askMember } from "./member-dialog";
export { everyCharacter, joinParty, leaveParty, party, partyShip, partyVehicles } from "./party";
export { SWEEPS, type Sweep, sweep } from "./sweeps";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerPlan("note", sweepPlan);
}
