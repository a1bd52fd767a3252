import { nameOn } from "../../chat/names";
import type { Renderer, Look } from "../../chat/renderer";
import { type ProgressView, STEP_COMMANDS, progressView } from "../../chat/steps-view";
import { isOver, workOn } from "../../documents/plans";
import type { Card, CardData } from "../../models/cards";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { splitPay } from "../../rules/core/money";
import { GAINS } from "../../rules/state/awards";
import { type Labelled, signed } from "../../ui/wording";
import { chargeOutcome } from "../books";

interface AwardView {
  img: string;
  title: string;
  subtitle: string;
  lines: string[];
  rows: { name: string; gains: Labelled[]; state: string; charge: string }[];
  progress: ProgressView;
  settled: boolean;
}

/** The arithmetic of a split, a sentence to a step. */
export function payLines({ sum, shipShare, heads }: NonNullable<CardData<"award">["pay"]>): string[] {
  const { ship } = splitPay(sum, shipShare, heads);
  const rest = sum - ship;
  return [
    shipShare > 0 && t("Award.shipTakes", { sum, shipShare, ship, rest }),
    heads > 0 && t("Award.each", { rest, heads, each: Math.floor(rest / heads) }),
    rest % heads > 0 && t("Award.odd", { odd: rest % heads }),
  ].flatMap((line) => line || []);
}

function look(card: Card<"award">): Look<AwardView> {
  const { kind, reason, pay, shares } = card.system;
  const work = workOn(card);
  const rows = shares.map((share, index) => {
    const actor = actorAt(share.uuid);
    const isOwed = work.state === "running" && work.due.includes(index);
    return { share, isOwed, shown: game.user.isGM || actor?.hasPlayerOwner === true || actor?.isObserved === true };
  });
  const view = {
    img: icon("gear"),
    title: t(`Award.kind.${kind}`),
    subtitle: reason,
    lines: [...(pay ? payLines(pay) : []), ...(kind === "episode" ? [t("Episode.refilled")] : [])],
    rows: rows
      .filter(({ shown }) => shown)
      .map(({ share, isOwed }) => ({
        name: nameOn(card, share.uuid, ""),
        gains: GAINS.filter((gain) => share[gain] !== 0).map((gain) => ({
          label: t(`Field.${gain}`),
          value: signed(share[gain]),
        })),
        charge: share.charge ? chargeOutcome(work, share.uuid, share.charge) : "",
        state: isOwed ? t("Award.owed") : "",
      })),
    settled: isOver(work),
    progress: progressView(work),
  };
  return { template: "cards/award", view };
}

export const awardRenderer: Renderer<"award"> = { type: "award", look, commands: STEP_COMMANDS };
