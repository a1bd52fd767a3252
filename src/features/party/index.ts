export { askAward } from "./award";
export { chooser } from "./chooser";
export { everyCharacter, likelyPeople, party, partyShip, partyVehicles } from "./party";
export { SWEEPS, type Sweep, sweep } from "./sweeps";
