import { registerFace } from "../../chat/paint";
import { itemFace } from "./item-card";

export { damageOf, descriptionOf, factsOf } from "./facts";
export { createItem, editItem, moveItem, ownedItem } from "./inventory";
export { showItem } from "./item-card";
export { pickItems } from "./picker";
export { askQuickNpc } from "./quick-npc-dialog";
export { canTakeRole, takeRole } from "./roles";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(itemFace);
}
