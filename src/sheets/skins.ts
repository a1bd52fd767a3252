import { setting } from "../platform/settings";
import { type Skin, usualSkin } from "../rules/core/skins";

function skinOf(actor: Actor.Implementation | null): Skin {
  const usual = (divine: boolean): Skin => usualSkin(setting("ruleset"), divine);
  if (actor?.isPlace()) return actor.system.skin || usual(true);
  if (!actor?.isTarget()) return usual(false);
  // A disguised god is not given away to someone who sees only the limited sheet.
  return actor.system.skin || usual(actor.isPerson() && actor.system.isDeity && !actor.limited);
}

/** Puts an actor's skin on an element, or with no actor the world's. The page wears the world's, for cards. */
export function dress(element: HTMLElement, actor: Actor.Implementation | null = null): void {
  element.dataset.unisystemSkin = skinOf(actor);
}
