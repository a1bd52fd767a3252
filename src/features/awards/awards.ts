import { postWithSteps } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { type Change, change, merged } from "../../documents/change";
import type { Draft, Plan, Step } from "../../documents/plans";
import { booksOf } from "../../documents/purse";
import type { Card, CardData } from "../../models/cards";
import { Problem } from "../../platform/text";
import { requireGM, requireIndividual } from "../../platform/world";
import { type Books, type Charge, type Entry, directed, entered } from "../../rules/core/books";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { sum } from "../../rules/core/terms";
import { type Gains, afterAward } from "../../rules/state/awards";
import { asTarget, asVehicle } from "../../ui/lookup";
import { charging, refunding } from "../books";
import { accountOf, leavingExperience } from "../experience";

export interface Share extends Partial<Gains> {
  actor: Target;
  /** A vehicle's running costs. */
  charge?: Charge;
}

export interface Award extends Partial<Pick<CardData<"award">, "kind" | "reason" | "pay">> {
  shares: readonly Share[];
}

type StoredShare = CardData<"award">["shares"][number];

/** Undo counts the Luck that an episode gave back as spent again. */
function giving(actor: Target, share: StoredShare, sign: 1 | -1, books: Books, entry: Entry): Change {
  const experience = actor.isPerson() ? accountOf(actor).balance.left : 0;
  const held = { credits: books.credits, experience, drama: actor.system._source.drama.value };
  const left = afterAward(actor.tableName, held, share, sign);
  const purse = { ...entered(actor.tableName, books, directed(entry, sign)), "drama.value": left.drama };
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
  const steps = system.shares.map((share): Step => {
    const { uuid, credits, charge } = share;
    const entry = { kind: system.kind, detail: system.reason, amount: credits };
    // A ship is paid before it is charged, and both are one write.
    return {
      actor: uuid,
      take: (subject) => {
        const actor = asTarget(subject);
        const given = giving(actor, share, 1, booksOf(actor), entry);
        if (!charge) return given;
        const charged = charging(asVehicle(actor), entered(actor.tableName, booksOf(actor), entry), charge);
        return { ...charged, ...merged(given, charged) };
      },
      takeBack: (subject, facts) => {
        const actor = asTarget(subject);
        const held = charge ? refunding(asVehicle(actor), charge, facts) : booksOf(actor);
        return merged({ fields: held, pending: [] }, giving(actor, share, -1, held, entry));
      },
    };
  });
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
    const charge = own.find((share) => share.charge)?.charge ?? null;
    return { uuid: actor.uuid, ...gains, charge, luck: refills?.luck.spent ?? 0, badLuck: refills?.badLuck.spent ?? 0 };
  };
  return postWithSteps("award", about, () => ({ kind, reason, pay, shares: about.map(shareOf) }), { about });
}
