// A proposal card that asks to tap a Place of Power.
import { nameOn } from "../../chat/names";
import { type ProgressView, continueSteps, progressView } from "../../chat/steps-view";
import { isOver, mayContinue, workOn } from "../../documents/plans";
import type { Card } from "../../models/cards";
import { icon } from "../../platform/assets";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import type { Tap } from "../../rules/divine/places";
import { placeOf, yieldIn } from "./places";
import { confirmed, yieldName } from "./tap-warning";

export interface ProposalView {
  img: string;
  title: string;
  quote?: string;
  text?: string;
  state: string;
  /** The label of the GM's button. */
  verb?: string | false;
  /** For a tap that was confirmed, and has yet to reach its taker. */
  progress?: ProgressView | false;
  isOpen: boolean;
}

export function tapView(card: Card<"proposal">, tap: Tap): ProposalView {
  const { text, essence, actor } = card.system;
  const name = nameOn(card, card.system.place, text);
  const [work, common] = [
    workOn(card),
    { img: icon("place"), title: t(`Tap.${tap}`), text: t(`Place.asks.${tap}`, { name, essence }) },
  ];
  const [place] = work.steps;
  if (work.state === "waiting")
    return { ...common, state: t("Proposal.waiting"), verb: mayContinue(work) && t("Common.confirm"), isOpen: true };
  const isKnown = place?.subject?.isObserved || actorAt(actor)?.isObserved;
  const gain = isKnown && place?.mark === "done" && yieldName(tap, yieldIn(place.facts));
  const state = gain ? t("Place.yields", { gain }) : t("Proposal.done");
  return { ...common, state: place?.mark === "done" ? state : "", progress: progressView(work), isOpen: !isOver(work) };
}

export async function acceptTap(card: Card<"proposal">, tap: Tap): Promise<void> {
  const place = placeOf(card);
  if (!place) throw new Problem("actorGone");
  if (await confirmed(place, tap, card.system.essence)) await continueSteps(card);
}
