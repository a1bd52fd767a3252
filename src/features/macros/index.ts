import { dropOnHotbar } from "./hotbar";

export { MACRO_API } from "./api";
export { offerToHotbar } from "./hotbar";

/** Runs once, as Foundry starts. */
export function register(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropOnHotbar(data, slot));
}
