import type { Attribute } from "../core/attributes";
import type { Roller, Task } from "../core/roll";
import { term } from "../core/terms";

export const DEFENCES = ["dodge", "parry", "evade", "resistPower"] as const;
export type Defence = (typeof DEFENCES)[number];
/** Evading is a vehicle's. */
type OnFoot = Exclude<Defence, "evade" | "resistPower">;

const SKILLS: Record<OnFoot, readonly string[]> = {
  dodge: ["dodge", "acrobatics", "brawling", "meleeWeapons"],
  parry: ["brawling", "meleeWeapons", "martialArts"],
};

export function defencesAgainst(ranged: boolean): readonly OnFoot[] {
  return ranged ? ["dodge"] : ["dodge", "parry"];
}

/** Dexterity and the defender's best skill for it. */
export function defenceTask(
  defence: OnFoot,
  { skills, dodgeSkill }: Pick<Roller, "skills" | "dodgeSkill">,
  ranged: boolean,
): Task {
  const own = skills.find(({ key, level }) => defence === "dodge" && key === dodgeSkill && level > 0);
  const [best] = skills.filter(({ key }) => SKILLS[defence].includes(key)).toSorted((a, b) => b.level - a.level);
  return {
    attributes: ["dexterity"],
    skill: (own ?? best)?.key,
    action: true,
    test: "defence",
    move: "defence",
    situation: ranged ? [term("missile", -2)] : [],
  };
}

/** A piloting roll that counts as the pilot's defence. */
export function evasionTask(piloting: Task): Task {
  return { ...piloting, test: "defence", move: "defence" };
}

/** The defender wins ties. */
export function defends(defence: number | null, attack: number | null): boolean {
  return defence !== null && attack !== null && defence >= attack;
}

/** It takes no action, so wounds and earlier defences do not hinder it. */
export function resistanceTask(attributes: readonly Attribute[]): Task {
  return { attributes, action: false, test: "resistPower" };
}
