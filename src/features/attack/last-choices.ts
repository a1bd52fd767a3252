// What was last chosen for each weapon, kept in this browser.
import type { Person } from "../../documents/actor";
import { modesOf, shotsLeft } from "../../rules/combat/shooting";
import type { Answers } from "../../ui/answers";
import type { Preset } from "../tests";
import type { AttackName } from "./attack-dialog";
import type { HeldWeapon } from "./weapons";

/** Never a spend of Drama or Luck. */
const REMEMBERED = ["range", "shots", "difficulty", "modifier", "need"] as const;

function storageKey(actor: Person, weapon: HeldWeapon): string {
  return `unisystem.choices.${actor.uuid}.${weapon.id}`;
}

export function remember(
  actor: Person,
  weapon: HeldWeapon,
  answers: Answers<AttackName>,
  conditions: readonly string[],
): void {
  const values = new URLSearchParams(
    REMEMBERED.filter((name) => answers.has(name)).map((name) => [name, answers.text(name)]),
  );
  for (const name of [...conditions, ...(answers.checked("auto") ? ["auto"] : [])]) values.set(name, "on");
  localStorage.setItem(storageKey(actor, weapon), values.toString());
}

/** With no more shots than there are rounds for. */
export function recall(actor: Person, weapon: HeldWeapon): Preset {
  const preset = new URLSearchParams(localStorage.getItem(storageKey(actor, weapon)) ?? "");
  const most = weapon.gun ? shotsLeft(weapon.gun, preset.has("auto") ? "auto" : modesOf(weapon.gun)[0]) : 1;
  if (Number(preset.get("shots")) > most) preset.set("shots", String(most));
  return preset;
}
