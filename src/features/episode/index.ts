export { askAward } from "./award-drama";
export { askEpisode } from "./episode";
