import { registerFace } from "../../chat/paint";
import { careFace } from "./care-card";
import { healingFace } from "./healing-card";

export { careData, careOn } from "./care";
export { askDamageOrHeal, dealDamage, giveHealing } from "./damage-or-heal";
export { thinkImOk } from "./im-ok";
export { askRest, restParty } from "./rest";
export { type Tending, isHealingPower, mendingOf, tend } from "./treating";
export { askMending, askRepair, askTreat } from "./treating-dialog";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(healingFace);
  registerFace(careFace);
}
