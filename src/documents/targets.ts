// Whom an attack card names, and how its shots are shared among them.
import { rollDice } from "../dice/plain-roll";
import { Problem } from "../platform/text";
import { requireGM, targetedActors } from "../platform/world";
import type { Dice } from "../rules/core/dice";
import { wholeNumber } from "../rules/core/refusal";
import { type Settings, rulesetOf } from "../rules/core/rulesets";
import { limitTargets } from "../rules/core/shooting";
import { sum } from "../rules/core/terms";
import type { Target } from "./actor";
import type { Card } from "./messages";
import { hasReceiptFor } from "./receipts";

export interface Share {
  target: Target;
  shots: number;
}

export function oneEach(targets: readonly Target[]): Share[] {
  return targets.map((target) => ({ target, shots: 1 }));
}

export function currentTargets(): Target[] {
  const targets = targetedActors().filter((actor) => actor.isTarget());
  limitTargets(targets.length);
  return targets;
}

export type Entry = Card<"attack">["system"]["targets"][number];

/** The dice of the armour that it is wearing, if that has any. */
export function armourDice(target: Target): Dice | undefined {
  const dice = target.isPerson() ? target.system.wornArmour?.dice : undefined;
  return dice?.count ? dice : undefined;
}

/** Armour dice are rolled once and kept on the card. They stay out of `message.rolls`, where everyone would see them. */
async function enter({ target, shots }: Share, rules: Settings): Promise<Entry> {
  const dice = armourDice(target);
  const armourRoll = dice && rulesetOf(rules).rollsDice ? (await rollDice(dice, true)).total : null;
  return { uuid: target.uuid, name: target.tableName, shots, armourRoll };
}

export function enterAll(shares: readonly Share[], rules: Settings): Promise<Entry[]> {
  return Promise.all(shares.filter(({ shots }) => shots > 0).map((share) => enter(share, rules)));
}

/** Deals the card's shots out anew. A target that stays keeps its armour roll. */
export async function retarget(card: Card<"attack">, shares: readonly Share[]): Promise<void> {
  if (!card.isOwner) requireGM();
  const { shots, area, targets, settings: rules } = card.system;
  limitTargets(shares.length);
  const given = sum(shares.map((share) => wholeNumber(share.shots, "shots", 0)));
  if (!area && given > shots.length) throw new Problem("overDealt", { given, fired: shots.length });
  const entries = (await enterAll(shares, rules)).map((entry) => ({
    ...entry,
    armourRoll: targets.find(({ uuid }) => uuid === entry.uuid)?.armourRoll ?? entry.armourRoll,
  }));
  // Its row holds the only Undo.
  const stranded = shares.find(({ target, shots: share }) => share === 0 && hasReceiptFor(target, card));
  if (stranded) throw new Problem("undoFirst", { name: stranded.target.tableName });
  await card.update({ system: { targets: entries } });
}
