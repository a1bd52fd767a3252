export { askAward } from "./award";
export { chooser } from "./chooser";
export { everyCharacter, likelyPeople, party, partyVehicles } from "./party";
export { SWEEPS, type Sweep, sweep } from "./sweeps";
