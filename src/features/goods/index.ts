import { registerRenderer } from "../../chat/paint";
import { registerPlan } from "../../documents/plans";
import { handoverRenderer } from "./handover-card";
import { handoverPlan } from "./transfer";

export { askGift, dropGoods } from "./give-dialog";
export { buy } from "./handover";

export { askLoot, fallenTargets } from "./loot-dialog";

export { askPay } from "./pay-dialog";
export { askBill, askDebt } from "./payments";
export { askSale } from "./selling";
export { addCopy, isGoods } from "./stacks";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(handoverRenderer);
  registerPlan("handover", handoverPlan);
}
