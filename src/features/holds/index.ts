import { followHolders } from "./letting-go";

export { breakFree, isHeld } from "./break-free";
export { toggleHeldCover } from "./cover";

/** Runs once the library is loaded, and the world is in today's format. */
export function start(): void {
  followHolders();
}
