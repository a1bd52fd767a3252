import type { Person } from "../documents/actor";
import { effectNamed } from "../documents/library";
import { rollerNow } from "../documents/turns";
import type { HeldWeapon } from "../features/attack";
import { damageOf, powerAmount, powerTags } from "../features/building";
import { isHealingPower } from "../features/healing";
import { combatStandIn } from "../features/rolls";
import { ruleset } from "../platform/settings";
import { pair, t, translatedName } from "../platform/text";
import { DISCREET_WEAPONS, isBorne } from "../rules/combat/carrying";
import { attackTask } from "../rules/combat/plan-attack";
import { keysOf } from "../rules/core/keys";
import type { Pool } from "../rules/core/pools";
import { type Choices, NO_CHOICES, type Task, rollTerms } from "../rules/core/roll";
import { type FigureView, figure, figureView, signed } from "../ui/wording";

/** What would be added to the die just now, with its parts. */
export function bonusView(id: string, actor: Person, task: Task, choices: Choices = NO_CHOICES): FigureView {
  return figureView(id, rollTerms(rollerNow(actor), task, choices, ruleset()), choices.standIn ? figure : signed);
}

function effectOf(weapon: HeldWeapon, wielder: Person | null): string {
  if (weapon.item?.is("power")) return weapon.item.system.kind === "harmless" ? "" : powerAmount(weapon.item);
  return damageOf(weapon.damage, wielder?.system.scores);
}

function tagsOf({ item, area }: HeldWeapon): string[] {
  if (item?.is("power")) return powerTags(item);
  const tags = area ? [t("Field.area")] : [];
  if (!item?.is("weapon")) return tags;
  const { note, auto, stun, gives, explosive, quantity } = item.system;
  if (explosive) tags.unshift(`×${quantity}`);
  const given = effectNamed(gives);
  if (given) tags.push(pair(t("Field.gives"), given));
  return note ? [note] : [...(auto ? [t("Mode.auto")] : []), ...(stun ? [t("Field.stun")] : []), ...tags];
}

function rollNameOf({ item, roll }: HeldWeapon): string {
  if (!roll) return "";
  const aimed =
    !item?.is("power") || (item.system.asPower.way === "skill" && !["healing", "harmless"].includes(item.system.kind));
  return t(aimed ? "Sheet.toHit" : "Roll.bonus");
}

export interface WeaponView {
  id: string;
  name: string;
  img: string;
  isItem: boolean;
  tags: string;
  heals: boolean;
  /** What its roll is called. Blank for a miracle, which has none. */
  rollName: string;
  /** Blank for a harmless power. */
  damage: string;
  bonus: FigureView | null;
  /** How many are left of what is used up. */
  stock: { left: number } | null;
  rounds: (Pool & { empty: boolean; full: boolean }) | null;
}

export function weaponViews(uid: string, weapons: readonly HeldWeapon[], wielder: Person | null): WeaponView[] {
  return weapons.map((weapon) => {
    const rounds = weapon.gun?.rounds;
    const choices = { ...NO_CHOICES, standIn: wielder && combatStandIn(wielder) };
    return {
      id: weapon.id,
      name: weapon.item?.label ?? weapon.name,
      img: weapon.img,
      isItem: weapon.item !== null,
      tags: tagsOf(weapon).join(" · "),
      heals: isHealingPower(weapon.item),
      rollName: rollNameOf(weapon),
      damage: effectOf(weapon, wielder),
      bonus: wielder && weapon.roll && bonusView(`${uid}-${weapon.id}`, wielder, attackTask(weapon), choices),
      stock: weapon.explosive && weapon.item?.is("weapon") ? { left: weapon.item.system.quantity } : null,
      rounds: rounds?.max ? { ...rounds, empty: rounds.value === 0, full: rounds.value === rounds.max } : null,
    };
  });
}

/** What a guard would see on someone, and what a search would find. Only a weapon that can pass unseen has its note. */
export function armsOf(actor: Person): string[] {
  const borne = (how: "open" | "concealed"): string[] =>
    actor
      .itemsOf("weapon")
      .filter(({ system }) => isBorne(system, how))
      .map(({ label: name, key, system: { note } }) =>
        note && (how === "concealed" || DISCREET_WEAPONS.includes(key)) ? `${name} (${note})` : name,
      );
  const worn = actor.system.armour.filter((piece) => piece.worn).map(({ name }) => translatedName(name));
  const lines = { armed: borne("open"), armoured: worn, concealed: borne("concealed") };
  return keysOf(lines)
    .filter((key) => lines[key].length > 0)
    .map((key) => pair(t(`Carry.${key}`), lines[key].join(", ")));
}
