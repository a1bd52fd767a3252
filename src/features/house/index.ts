export { ageingOf, assignAgeLoss } from "./ageing";
export { breakDown } from "./breakdown";
