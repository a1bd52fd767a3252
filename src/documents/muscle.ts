import { strengthFor } from "../rules/core/quick-scores";
import type { Person } from "./actor";

/** A new Muscle moves Strength, and so Life and damage, unless the same update sets Strength too. */
export function followMuscle({ system }: Person, changed: Actor.UpdateData): void {
  const { getProperty, setProperty } = foundry.utils;
  const [path, bought] = ["system.attributes.strength.value", system._source.attributes.strength.value];
  const muscle: unknown = getProperty(changed, "system.quickScores.muscle");
  if (typeof muscle !== "number" || muscle === system._source.quickScores.muscle) return;
  if ((getProperty(changed, path) ?? bought) === bought)
    setProperty(changed, path, bought + strengthFor(muscle) - system.scores.strength);
}
