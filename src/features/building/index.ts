export { createItem, editItem, moveItem, ownedItem } from "./inventory";
export { pickItems } from "./picker";
export { askQuickNpc } from "./quick-npc-dialog";
