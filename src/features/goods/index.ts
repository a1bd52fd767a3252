import { registerFace } from "../../chat/paint";
import { attempt } from "../../platform/text";
import { everyActor } from "../../platform/world";
import { handoverFace } from "./handover-card";
import { noteArrivals } from "./parcels";

export { askGift, dropGoods } from "./give-dialog";
export { buy, showParcel } from "./handover";
export { contentsOf } from "./handover-card";
export { askLoot, fallenTargets } from "./loot-dialog";
export { onTheWay } from "./parcels";
export { askPay } from "./pay-dialog";
export { addCopy, isGoods } from "./stacks";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(handoverFace);
  const note = (): void => void attempt(() => noteArrivals(everyActor()));
  Hooks.once("ready", note);
  Hooks.on("updateActor", (_actor, changes) => {
    if (foundry.utils.getProperty(changes, "system.stamps")) note();
  });
}
