export { canCauseFear, causeFear, traitsNow } from "./frighten";
