import { postWithSteps } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { type Change, change } from "../../documents/change";
import type { Draft, Plan, Step } from "../../documents/plans";
import type { Card, CardData } from "../../models/cards";
import { Problem } from "../../platform/text";
import { requireGM, requireIndividual } from "../../platform/world";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { sum } from "../../rules/core/terms";
import { type Gains, afterAward } from "../../rules/state/awards";
import { asTarget } from "../../ui/lookup";
import { accountOf, leavingExperience } from "../experience";

export interface Share extends Partial<Gains> {
  actor: Target;
}

export interface Award extends Partial<Pick<CardData<"award">, "kind" | "reason" | "pay">> {
  shares: readonly Share[];
}

type StoredShare = CardData<"award">["shares"][number];

/** Undo counts the Luck that an episode gave back as spent again. */
function giving(actor: Target, share: StoredShare, sign: 1 | -1): Change {
  const experience = actor.isPerson() ? accountOf(actor).balance.left : 0;
  const held = { credits: actor.system.credits, experience, drama: actor.system._source.drama.value };
  const left = afterAward(actor.tableName, held, share, sign);
  const purse = { credits: left.credits, "drama.value": left.drama };
  if (!actor.isPerson()) return change(actor, purse);
  const { luck, badLuck } = actor.system._source;
  return change(actor, {
    ...purse,
    ...leavingExperience(actor, left.experience),
    "luck.spent": Math.max(0, luck.spent - sign * share.luck),
    "badLuck.spent": Math.max(0, badLuck.spent - sign * share.badLuck),
  });
}

export function awardPlan({ system }: Draft<"award">): Plan {
  const steps = system.shares.map((share): Step => ({
    actor: share.uuid,
    take: (actor) => giving(asTarget(actor), share, 1),
    takeBack: (actor) => giving(asTarget(actor), share, -1),
  }));
  return { steps, chained: false };
}

/** The GM's award to several actors. */
export async function postAward({ kind = "award", reason = "", pay = null, shares }: Award): Promise<Card<"award">> {
  requireGM();
  const about = [...new Set(shares.map(({ actor }) => actor))];
  if (about.length === 0) throw new Problem("nobodyChosen");
  const shareOf = (actor: Target): StoredShare => {
    requireIndividual(actor);
    const own = shares.filter((share) => share.actor === actor);
    const added = (gain: keyof Gains): number =>
      sum(own.map((share) => wholeNumber(share[gain] ?? 0, `${gain}Held`, -LARGEST)));
    const gains = {
      credits: added("credits"),
      experience: actor.isPerson() ? added("experience") : 0,
      drama: added("drama"),
    };
    const refills = kind === "episode" && actor.isPerson() ? actor.system._source : null;
    return { uuid: actor.uuid, ...gains, luck: refills?.luck.spent ?? 0, badLuck: refills?.badLuck.spent ?? 0 };
  };
  return postWithSteps("award", about, () => ({ kind, reason, pay, shares: about.map(shareOf) }), { about });
}
