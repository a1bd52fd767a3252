export { ageingOf, assignAgeLoss, excessLossesOf } from "./ageing";
export { breakDown, offersBreakdown } from "./breakdown";
