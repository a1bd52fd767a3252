import { nameOn } from "../../chat/audience";
import type { Face, Look } from "../../chat/face";
import type { Card, CardData } from "../../chat/post";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { splitPay } from "../../rules/core/money";
import { type AwardState, GAINS, awardState } from "../../rules/state/awards";
import { type Labelled, signed } from "../../ui/wording";
import { finishAward, mayRuleOn, undoAward } from "./awards";

interface AwardView {
  img: string;
  title: string;
  subtitle: string;
  lines: string[];
  rows: { name: string; gains: Labelled[]; state: string }[];
  canFinish: boolean;
  canUndo: boolean;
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
  const rows = shares.map((share) => {
    const actor = actorAt(share.uuid);
    const state = actor?.isTarget() ? awardState(actor.system, card.id, card.timestamp) : "forgotten";
    return { share, state, shown: game.user.isGM || actor?.hasPlayerOwner === true || actor?.isObserved === true };
  });
  const some = (wanted: AwardState): boolean => mayRuleOn(card) && rows.some(({ state }) => state === wanted);
  const view = {
    img: icon("gear"),
    title: t(`Award.kind.${kind}`),
    subtitle: reason,
    lines: [...(pay ? payLines(pay) : []), ...(kind === "episode" ? [t("Episode.refilled")] : [])],
    rows: rows
      .filter(({ shown }) => shown)
      .map(({ share, state }) => ({
        name: nameOn(card, share.uuid, ""),
        gains: GAINS.filter((gain) => share[gain] !== 0).map((gain) => ({
          label: t(`Field.${gain}`),
          value: signed(share[gain]),
        })),
        state: state === "owed" || state === "undone" ? t(`Award.${state}`) : "",
      })),
    settled: !rows.some(({ shown, state }) => shown && state === "owed"),
    canFinish: some("owed") && !some("undone"),
    canUndo: some("given") || some("owed"),
  };
  return { template: "cards/award", view, names: shares.map(({ uuid }) => uuid) };
}

export const awardFace: Face<"award"> = { type: "award", look, commands: { undo: undoAward, collect: finishAward } };
