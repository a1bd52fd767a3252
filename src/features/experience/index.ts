export { accountOf, budgetOf, equipmentOf, hasSpeciality, isSpecial, leavingExperience } from "./books";
export { type Step, stepsOf } from "./prices";
export { buyLevel, canUndoPurchase, finishPurchases, undoPurchase } from "./purchases";
export { askQuality } from "./quality-dialog";
