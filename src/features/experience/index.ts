export { accountOf, budgetOf, equipmentOf, hasSpeciality, isSpecial, leavingExperience } from "./account";
export { type Raise, raisesOf } from "./prices";
export { buyLevel, canUndoPurchase, undoPurchase } from "./purchases";
export { askQuality } from "./quality-dialog";
