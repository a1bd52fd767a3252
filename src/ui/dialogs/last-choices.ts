// What was last chosen for each weapon, kept in this browser.
import type { Person } from "../../documents/actor";
import type { Arm } from "../../documents/arms";
import { modesOf, shotsLeft } from "../../rules/core/shooting";
import type { Preset } from "./choices";
import type { Entries } from "./entries";

/** Never a spend of Drama or Luck. */
const REMEMBERED = ["range", "shots", "difficulty", "modifier", "need"];

function storageKey(actor: Person, arm: Arm): string {
  return `unisystem.choices.${actor.uuid}.${arm.id}`;
}

export function remember(actor: Person, arm: Arm, entries: Entries, conditions: readonly string[]): void {
  const ticked = ["auto", ...conditions].filter((name) => entries.checked(name));
  const names = [...REMEMBERED.filter((name) => entries.has(name)), ...ticked];
  const values = new URLSearchParams(names.map((name) => [name, entries.text(name)]));
  localStorage.setItem(storageKey(actor, arm), values.toString());
}

/** With no more shots than there are rounds for. */
export function recall(actor: Person, arm: Arm): Preset {
  const preset = new URLSearchParams(localStorage.getItem(storageKey(actor, arm)) ?? "");
  const most = arm.gun ? shotsLeft(arm.gun, preset.has("auto") ? "auto" : modesOf(arm.gun)[0]) : 1;
  if (Number(preset.get("shots")) > most) preset.set("shots", String(most));
  return preset;
}
