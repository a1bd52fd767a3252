import { alwaysShown } from "../platform/generations";

/** A status may be named by a language key or in plain words. */
export function statusName(name: string): string {
  return game.i18n.has(name) ? game.i18n.localize(name) : name;
}

/** The effect that gives a status, named and drawn as the token menu has it. */
export function statusEffect(status: string): ActiveEffect.CreateData {
  const { name = status, img } = CONFIG.statusEffects.find(({ id }) => id === status) ?? {};
  return { name: statusName(name), img, statuses: [status], ...alwaysShown() };
}
