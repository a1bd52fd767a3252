export { ageingOf, assignAgeLoss, excessLossesOf } from "./ageing";
export { breakDown } from "./breakdown";
