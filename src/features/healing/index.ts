import { registerRenderer } from "../../chat/paint";
import { registerPlan } from "../../documents/plans";
import { hasSteps } from "./care";
import { careRenderer } from "./care-card";
import { imOkPlan } from "./im-ok";
import { restPlan } from "./rest";

export { askDamageOrHeal, dealDamage, giveHealing } from "./damage-or-heal";
export { thinkImOk } from "./im-ok";
export { askRest, restParty } from "./rest";
export { type Tending, isHealingPower, mendingOf, tend } from "./treating";
export { askMending, askRepair, askTreat } from "./treating-dialog";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerPlan("care", (card) => (hasSteps(card) ? (card.system.kind === "rest" ? restPlan : imOkPlan)(card) : null));
  registerRenderer(careRenderer);
}
