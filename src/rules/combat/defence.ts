import type { Roller, Task } from "../core/roll";
import { term } from "../core/terms";

export const DEFENCES = ["dodge", "parry"] as const;
export type Defence = (typeof DEFENCES)[number];

const SKILLS: Record<Defence, readonly string[]> = {
  dodge: ["dodge", "acrobatics", "brawling", "meleeWeapons"],
  parry: ["brawling", "meleeWeapons", "martialArts"],
};

export function defencesAgainst(ranged: boolean): readonly Defence[] {
  return ranged ? ["dodge"] : DEFENCES;
}

/** Dexterity and the defender's best skill for it. */
export function defenceTask(defence: Defence, { skills }: Pick<Roller, "skills">, ranged: boolean): Task {
  const [best] = skills.filter(({ key }) => SKILLS[defence].includes(key)).toSorted((a, b) => b.level - a.level);
  return {
    attributes: ["dexterity"],
    skill: best?.key,
    action: true,
    test: "defence",
    move: "defence",
    situation: ranged ? [term("missile", -2)] : [],
  };
}

/** The defender wins ties. */
export function defends(defence: number | null, attack: number | null): boolean {
  return defence !== null && attack !== null && defence >= attack;
}
