import { followRegeneration } from "./regeneration";

export { canCauseFear, causeFear, traitsNow } from "./frighten";

/** Runs once, as Foundry starts. */
export function register(): void {
  followRegeneration();
}
