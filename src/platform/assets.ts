export const SYSTEM_PATH = "systems/unisystem";

export function icon(name: string): string {
  return `${SYSTEM_PATH}/icons/${name}.svg`;
}
