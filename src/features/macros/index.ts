import { dropOnHotbar } from "./hotbar";

export { MACRO_API } from "./api";
export { offerToHotbar } from "./hotbar";

/** Runs once, as Foundry starts. */
export function register(): void {
  // A drop on a locked hotbar is left to Foundry, which ignores it.
  Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || dropOnHotbar(data, slot));
}
