// What the attack dialog remembers of each weapon, in this browser: the fire mode, and for one combat the called shot.
import type { Preset } from "../rolls";
import type { Person, Target } from "../../documents/actor";
import { momentOf } from "../../documents/turns";
import { ruleset } from "../../platform/settings";
import { whyNotAt } from "../../rules/combat/called-shots";
import { LOCATIONS } from "../../rules/core/locations";
import type { Order } from "./attack";
import type { HeldWeapon } from "./weapons";

function storageKey(choice: "fireMode" | "calledShot", actor: Person, weapon: HeldWeapon): string {
  return `unisystem.${choice}.${actor.uuid}.${weapon.id}`;
}

export function remember(actor: Person, weapon: HeldWeapon, { mode, location = "" }: Order): void {
  if (mode === "suppress") return;
  if (weapon.gun) localStorage.setItem(storageKey("fireMode", actor, weapon), mode);
  const combat = momentOf(actor)?.combat;
  if (combat) localStorage.setItem(storageKey("calledShot", actor, weapon), `${combat} ${location}`);
}

/** A called shot that would now be refused is forgotten. */
export function recall(actor: Person, weapon: HeldWeapon, targets: readonly Target[]): Preset {
  const [stored, combat] = [localStorage.getItem(storageKey("calledShot", actor, weapon)), momentOf(actor)?.combat];
  const location = LOCATIONS.find((each) => stored === `${combat} ${each}` && !whyNotAt(each, weapon, ruleset()));
  return new URLSearchParams({
    ...(localStorage.getItem(storageKey("fireMode", actor, weapon)) === "auto" && { auto: "on" }),
    ...(location && targets.every((target) => target.isPerson()) && { location }),
  });
}
