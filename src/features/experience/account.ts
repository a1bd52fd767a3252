import type { Person } from "../../documents/actor";
import type { ChangesTo } from "../../documents/write";
import { ruleset } from "../../platform/settings";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { BUDGETS, type Points, pointsSpent } from "../../rules/core/budget";
import {
  type ExperienceAccount,
  type Growth,
  experienceAccount,
  specialityOf,
  startingLevel,
} from "../../rules/core/experience";

export function equipmentOf(actor: Person): Item.OfType<"weapon" | "armour">[] {
  return [...actor.itemsOf("weapon"), ...actor.itemsOf("armour")];
}

export function isSpecial(item: Item.Implementation): boolean {
  return item.is("skill") && item.system.special && ruleset().detailedSkills;
}

export function hasSpeciality({ system }: Item.OfType<"skill">): boolean {
  return system.speciality.trim() !== "" && ruleset().detailedSkills;
}

function pointsAt(actor: Person, history: readonly Growth[]): Points {
  const { attributes } = actor.system._source;
  const levelOf = ({ id, system }: Item.OfType<"skill" | "quality">): number =>
    Math.max(0, startingLevel(history, id ?? "", system.level));
  const skills = actor.itemsOf("skill");
  const specialities = skills.filter(
    (skill) => hasSpeciality(skill) && startingLevel(history, specialityOf(skill.id ?? ""), 1) > 0,
  );
  return pointsSpent({
    attributes: ATTRIBUTES.map((key) => startingLevel(history, key, attributes[key].value)),
    skills: skills.filter((skill) => !isSpecial(skill)).map(levelOf),
    specialSkills: skills.filter(isSpecial).map(levelOf),
    specialities: specialities.length,
    qualities: actor.itemsOf("quality").map((item) => ({
      cost: item.system.cost,
      laterCost: item.system.laterCost,
      drawback: item.system.drawback,
      level: levelOf(item),
    })),
    equipment: equipmentOf(actor).map(({ system }) => system),
    powers: actor.itemsOf("power").map(({ system }) => system.points),
  });
}

export function budgetOf(actor: Person): Points {
  const { budget, customBudget } = actor.system._source;
  return budget === "custom" ? customBudget : BUDGETS[budget];
}

export function accountOf(actor: Person): ExperienceAccount {
  const { experience, history } = actor.system._source;
  return experienceAccount(pointsAt(actor, history), pointsAt(actor, []), budgetOf(actor), experience, history);
}

/** The award, or the Undo of one, after which this much is left. It goes into the history. */
export function leavingExperience(actor: Person, left: number): ChangesTo<Person> {
  const points = left - accountOf(actor).balance.left;
  if (points === 0) return {};
  const { experience, history } = actor.system._source;
  const line: Growth = {
    id: foundry.utils.randomID(),
    kind: "award",
    subject: "",
    name: "",
    source: "",
    level: 0,
    points,

    at: Date.now(),
  };
  return { experience: experience + points, history: [...history, line] };
}
