// Whom an attack card names, and how its shots are shared among them.
import { mentionOf } from "../../chat/audience";
import { type Card, requireVisible } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Target } from "../../documents/actor";
import { holding } from "../../documents/queue";
import { Problem } from "../../platform/text";
import { requireGM, requirePresent, targetedActors, tokenOf } from "../../platform/world";
import { armourDice } from "../../rules/combat/armour";
import type { Aimed } from "../../rules/combat/plan-attack";
import { protectionOf } from "../../rules/combat/resolve-attack";
import { limitTargets } from "../../rules/combat/shooting";
import { wholeNumber } from "../../rules/core/refusal";
import { type Settings, rulesetOf } from "../../rules/core/rulesets";
import { sum } from "../../rules/core/terms";
import { rowsOf } from "./rows";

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

/** The current targets, for a dialog. Deleting a token untargets it, which is refused rather than fired at nobody. */
export function followTargets(): () => Target[] {
  let last: Target[] = [];
  return () => {
    const targets = currentTargets();
    if (targets.length === 0) for (const target of last) requirePresent(target);
    return (last = targets);
  };
}

export function aimedAt({ target, shots }: Share, armourRoll: number | null = null): Aimed {
  requirePresent(target);
  const [actorUuid, tokenUuid] = [target.uuid, tokenOf(target)?.uuid ?? ""];
  return {
    actorUuid,
    tokenUuid,
    name: mentionOf(target).name,
    shots,
    armourRoll,
    protection: protectionOf(target.system.asTarget, armourRoll),
  };
}

/** Armour dice are rolled once and kept on the card. They stay out of `message.rolls`, where everyone would see them. */
export function rollArmour(shares: readonly Share[], rules: Settings): Promise<Aimed[]> {
  limitTargets(shares.length);
  return Promise.all(
    shares.map(async (share) => {
      const dice = rulesetOf(rules).rollsDice && share.shots > 0 && armourDice(share.target.system.asTarget.armour);
      return aimedAt(share, dice ? (await rollDice(dice, true)).total : null);
    }),
  );
}

/**
 * Deals the card's shots out anew. A target that is taken off stays in the record with none, so that it keeps its
 * armour roll, and so that a hit which is applied at that very moment keeps its row.
 */
export async function retarget(card: Card<"attack">, shares: readonly Share[]): Promise<void> {
  if (!card.isOwner) requireGM();
  const given = sum(shares.map((share) => wholeNumber(share.shots, "shots", 0)));
  const { shots, area, terms } = card.system;
  if (!area && given > shots.length) throw new Problem("overDealt", { given, fired: shots.length });
  const aimed = await rollArmour(
    shares.filter((share) => share.shots > 0),
    card.system.settings,
  );
  const isDropped = ({ actorUuid }: Aimed): boolean => !aimed.some((each) => each.actorUuid === actorUuid);
  const leaving = card.system.targets.filter((target) => target.shots > 0 && isDropped(target));
  await holding([card.uuid, ...leaving.map(({ actorUuid }) => actorUuid)], async () => {
    requireVisible(card);
    const { targets: before } = card.system;
    const struck = rowsOf(card).find(({ target, blow }) => blow?.applied && target.shots > 0 && isDropped(target));
    if (struck) throw new Problem("undoFirst", { name: struck.name });
    const kept = aimed.map((each) => ({
      ...each,
      terms,
      ...before.find(({ actorUuid }) => actorUuid === each.actorUuid),
      shots: each.shots,
    }));
    const mentions = [...card.system.mentions, ...shares.map(({ target }) => mentionOf(target))].filter(
      ({ actorUuid }, index, all) => all.findIndex((each) => each.actorUuid === actorUuid) === index,
    );
    await card.update({
      system: { mentions, targets: [...kept, ...before.filter(isDropped).map((target) => ({ ...target, shots: 0 }))] },
    });
  });
}
