import { registerRenderer } from "../../chat/paint";
import { itemRenderer } from "./item-card";

export { damageOf, descriptionOf, factsOf } from "./facts";
export { createItem, editItem, moveItem, ownedItem } from "./inventory";
export { showItem } from "./item-card";
export { pickItems } from "./picker";
export { powerAmount, powerTags } from "./power-facts";
export { askQuickNpc } from "./quick-npc-dialog";
export { canTakeRole, takeRole } from "./roles";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(itemRenderer);
}
export { type Carrier, carryEffect, chooseNext, chosenEffect, givenBy, givesWhileWorn } from "./carried-effect";
export { effectFacts, givenFacts } from "./effect-facts";
