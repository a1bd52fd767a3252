export { chargeForecast, chargeOutcome, charging, dailyCharges, dailyStep, episodeCharges, refunding } from "./charges";
export { askCost } from "./cost-dialog";
export { askForgiveness } from "./forgiving";
