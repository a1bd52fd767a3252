export { askAward } from "./award";
export { chooser } from "./chooser";
export { everyCharacter, likelyPeople, party } from "./party";
export { SWEEPS, type Sweep, sweep } from "./sweeps";
