export { chooser } from "./chooser";
export { askMember } from "./member-dialog";
export { everyCharacter, joinParty, leaveParty, likelyPeople, party, partyShip, partyVehicles } from "./party";
export { SWEEPS, type Sweep, sweep } from "./sweeps";
