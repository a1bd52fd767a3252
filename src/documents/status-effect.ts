import { alwaysShown } from "../platform/generations";

/** The effect that gives a status, named and drawn as the token menu has it. */
export function statusEffect(status: string): ActiveEffect.CreateData {
  const { name = status, img } = CONFIG.statusEffects.find(({ id }) => id === status) ?? {};
  return { name: game.i18n.localize(name), img, statuses: [status], ...alwaysShown() };
}
