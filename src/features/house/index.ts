export { ageingOf, assignAgeLoss, excessLossesOf } from "./ageing";
export { breakDown, breakdownLeft, offersBreakdown } from "./breakdown";
