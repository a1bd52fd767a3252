// Whom an attack card names, and how its shots are shared among them.
import { type Mention, mentionOf } from "../../chat/names";
import { type Attack, amend } from "../../chat/parts";
import { requireVisible } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Target } from "../../documents/actor";
import { exclusively } from "../../documents/exclusively";
import { Problem } from "../../platform/text";
import { requireGM, requirePresent, targetedActors, targetedTokens, tokenAt } from "../../platform/world";
import { type Approach, armourDice, facing } from "../../rules/combat/armour";
import { type Aimed, targetRecord } from "../../rules/combat/plan-attack";
import { protectionOf } from "../../rules/combat/resolve-attack";
import { limitTargets } from "../../rules/combat/shooting";
import { AS_MEASURED, choiceIn } from "../../rules/combat/sighting";
import { limitSuppressed } from "../../rules/combat/suppression";
import { wholeNumber } from "../../rules/core/refusal";
import { rulesetOf } from "../../rules/core/rulesets";
import { sum } from "../../rules/core/terms";
import { withFlightLines } from "./flight-walls";
import { isUnseen, rowsOf } from "./rows";
import { type Share, requireInReach, survey } from "./survey";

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

export function mentionFor({ target, token }: Share): Mention {
  return mentionOf(target, token);
}

export function aimedAt(share: Share, armourRoll: number | null = null, approach?: Approach): Aimed {
  const { target, shots, sighting = null } = share;
  requirePresent(target);
  const { actorUuid, tokenUuid, name } = mentionFor(share);
  return {
    actorUuid,
    tokenUuid,
    name,
    sighting,
    shots,
    armourRoll,
    protection: protectionOf(approach ? facing(target.system.asTarget, approach) : target.system.asTarget, armourRoll),
    line: null,
  };
}

/** Armour dice are rolled once and kept on the card. They stay out of `message.rolls`, where everyone would see them. */
export function rollArmour(shares: readonly Share[], approach: Approach): Promise<Aimed[]> {
  limitTargets(shares.length);
  return Promise.all(
    shares.map(async (share) => {
      const dice =
        rulesetOf(approach.settings).rollsDice &&
        share.shots > 0 &&
        armourDice(facing(share.target.system.asTarget, approach).armour);
      return aimedAt(share, dice ? (await rollDice(dice, true)).total : null, approach);
    }),
  );
}

/** Measures those who are new to a card, from where its attacker stands now. A blast that has lost its centre gets a new one. */
export function surveyAdded({ system, rolls }: Attack, shares: readonly Share[]): Share[] {
  if (rolls.length === 0) return [];
  const isOn = ({ target }: Share): boolean =>
    system.targets.some(
      ({ actorUuid, shots, sighting }) => actorUuid === target.uuid && shots > 0 && !sighting?.covers,
    );
  const carry = { ranged: system.ranged, bands: system.bands, radius: shares.some(isOn) ? 0 : system.radius };
  const added = shares.filter((share) => !isOn(share));
  return survey(carry, tokenAt(system.tokenUuid), added, [], system.vehicle || system.actor).map((share) =>
    share.sighting && system.radius > 0 && share.token?.hidden
      ? { ...share, sighting: { ...share.sighting, unseen: true } }
      : share,
  );
}

/**
 * Deals the card's shots out anew. A target that is taken off stays in the record with none, so that it keeps its
 * armour roll, and so that a hit which is applied at that very moment keeps its row.
 */
export async function retarget(card: Attack, shares: readonly Share[]): Promise<void> {
  if (!card.message.isOwner) requireGM();
  const given = sum(shares.map((share) => wholeNumber(share.shots, "shots", 0)));
  const { shots, area, ranged, terms } = card.system;
  if (!area && given > shots.length) throw new Problem("overDealt", { given, fired: shots.length });
  const wanted = shares.filter((share) => share.shots > 0);
  if (card.system.mode === "suppress") limitSuppressed(wanted.length);
  const all = [
    ...new Map([...wanted, ...surveyAdded(card, wanted)].map((share) => [share.target.uuid, share])).values(),
  ];
  const aimed = await rollArmour(all, card.system);
  const isListed = (uuid: string): boolean => aimed.some(({ actorUuid }) => actorUuid === uuid);
  // Whoever this user cannot see stays for as long as the centre of their blast does, and whoever is held as
  // cover for as long as their holder does.
  const isDropped = (target: Aimed): boolean =>
    !isListed(target.actorUuid) &&
    !isListed(target.sighting?.covers ?? "") &&
    !(isUnseen(card, target) && isListed(target.sighting?.caughtWith || target.actorUuid));
  const leaving = card.system.targets.filter((target) => target.shots > 0 && isDropped(target));
  await exclusively([card.message.uuid, ...leaving.map(({ actorUuid }) => actorUuid)], async () => {
    requireVisible(card);
    const { targets: before } = card.system;
    const struck = rowsOf(card).find(({ target, blow }) => blow?.applied && target.shots > 0 && isDropped(target));
    if (struck) throw new Problem("undoFirst", { name: struck.name });
    const kept = withFlightLines(card.system, aimed).map((each) => {
      const earlier = before.find(({ actorUuid }) => actorUuid === each.actorUuid);
      const isMeasured = (each.sighting?.yards ?? null) !== null;
      if (earlier && !isMeasured) return { ...earlier, shots: each.shots };
      requireInReach(each);
      const { armourRoll, protection } = earlier ?? each;
      return targetRecord(
        { ...each, armourRoll, protection },
        ranged,
        isMeasured ? AS_MEASURED : choiceIn(terms),
        card.system,
      );
    });
    const others = before
      .filter(({ actorUuid }) => !isListed(actorUuid))
      .map((target) => (isDropped(target) ? { ...target, shots: 0 } : target));
    const mentions = [...card.system.mentions, ...all.map(mentionFor)].filter(
      ({ actorUuid }, index, all) => all.findIndex((each) => each.actorUuid === actorUuid) === index,
    );
    await amend(card, { mentions, targets: [...kept, ...others] });
  });
}

/** Foundry leaves a token targeted when the GM hides it, and a dialog would go on showing its range. */
export function releaseHiddenTargets(): void {
  Hooks.on("updateToken", (token, { hidden }) => {
    if (hidden && !game.user.isGM && targetedTokens().includes(token))
      token.object?.setTarget(false, { releaseOthers: false });
  });
}
