// The fire mode last chosen for each weapon, kept in this browser. Every other choice belongs to one attack.
import type { Person } from "../../documents/actor";
import type { FireMode } from "../../rules/combat/shooting";
import type { Preset } from "../rolls";
import type { HeldWeapon } from "./weapons";

function storageKey(actor: Person, weapon: HeldWeapon): string {
  return `unisystem.fireMode.${actor.uuid}.${weapon.id}`;
}

export function remember(actor: Person, weapon: HeldWeapon, mode: FireMode): void {
  if (weapon.gun && mode !== "suppress") localStorage.setItem(storageKey(actor, weapon), mode);
}

export function recall(actor: Person, weapon: HeldWeapon): Preset {
  return new URLSearchParams(localStorage.getItem(storageKey(actor, weapon)) === "auto" ? { auto: "on" } : {});
}
