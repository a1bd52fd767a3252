export { askAward } from "./award";
export { chooser } from "./chooser";
export { likelyPeople, party } from "./party";
export { SWEEPS, type Sweep, sweep } from "./sweeps";
