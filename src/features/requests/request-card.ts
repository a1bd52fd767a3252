import { isInSight, nameOn } from "../../chat/names";
import type { Renderer, Look } from "../../chat/renderer";
import type { Person } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { icon } from "../../platform/assets";
import { isRolling } from "../../platform/dice-shown";
import { t } from "../../platform/text";
import { winners } from "../../rules/core/roll";
import { requireTarget, targetAt } from "../../ui/lookup";
import { figure, gradeName, signed } from "../../ui/wording";
import { type Result, resultOf } from "../rolls";
import { rollerFor } from "../vehicles";
import { askAnswer, dropOut, rollNameOf, titleOf } from "./answering";
import { askAgain, canAskAgain } from "./ask-again";
import { type FrightView, applyFear, frightView, undoFear } from "./fear";
import { type Attendance, answerOf, attendanceOf } from "./requests";

interface RequestRow {
  uuid: string;
  name: string;
  /** What they roll, where the head of the card does not say. */
  roll: string | false;
  canRoll: boolean;
  dropOut: string | false;
  state: string;
  result: { outcome: string; text: string } | null;
  fright: FrightView | null;
}

interface RequestView {
  img: string;
  title: string;
  subtitle: string;
  rows: RequestRow[];
  summary: string | false;
  /** One result says more than a count of one. */
  alone: boolean;
  settled: boolean;
  canAskAgain: boolean;
}

/** Someone who was asked, as far as this user may know. */
interface Entrant {
  uuid: string;
  name: string;
  rival: boolean;
  attendance: Attendance;
  listed: boolean;
  rolling: boolean;
  result: Result | null;
}

function entrantsOf(card: Card<"request">): Entrant[] {
  return card.system.asked.map(({ uuid, name, rival }) => {
    const reply = answerOf(card, uuid);
    const rolling = isRolling(reply);
    return {
      uuid,
      rival,
      rolling,
      name: nameOn(card, uuid, name),
      attendance: attendanceOf(card, uuid),
      listed: (reply?.isContentVisible ?? false) || isInSight(uuid, card) || (rollerAt(uuid)?.isOwner ?? false),
      result: reply?.isContentVisible && !rolling ? resultOf(reply) : null,
    };
  });
}

function rollerAt(uuid: string): Person | null {
  const actor = targetAt(uuid);
  return actor && rollerFor(actor);
}

/** Only once everyone has rolled or dropped out, and only for someone who may see every result. */
function summaryOf({ system }: Card<"request">, entrants: readonly Entrant[]): string | false {
  const { opposed, need, against } = system;
  const counted = entrants.filter(({ listed }) => opposed || listed);
  const staying = counted.filter(({ attendance }) => attendance === "rolled" || attendance === "waiting");
  const seen = staying.flatMap(({ name, rival, result }) => (result ? { name, rival, ...result } : []));
  const isDeserted = entrants.every(({ attendance }) => attendance === "gone");
  if ((counted.length === 0 && !isDeserted) || seen.length < staying.length) return false;
  if (seen.length === 0) return t("Request.nobodyRolled");
  if (!opposed)
    return t("Request.passed", { passed: seen.filter(({ success }) => success).length, asked: seen.length });
  const best = winners(seen, need);
  const names = best.map(({ name }) => name).join(", ");
  if (best.length === 0) return t("Request.nobodyWins", { grade: gradeName(need) });
  if (best.length === 1) return t("Request.winner", { names });
  const oneSide = against !== null && new Set(best.map(({ rival }) => rival)).size === 1;
  return t(oneSide ? "Request.winners" : "Request.tie", { names });
}

function rowOf(
  card: Card<"request">,
  { uuid, name, attendance, rolling, result }: Entrant,
  shared: string,
): RequestRow {
  const [roll, waiting] = [rollNameOf(card, uuid), attendance === "waiting"];
  return {
    uuid,
    name,
    roll: (card.system.against !== null || roll !== shared) && attendance !== "gone" && roll,
    canRoll: waiting && (rollerAt(uuid)?.isOwner ?? false),
    dropOut:
      waiting &&
      (targetAt(uuid)?.isOwner ?? false) &&
      t(game.user.isGM ? "Request.takeOff" : "Request.decline", { name }),
    state: t(rolling ? "Card.rolling" : attendance === "gone" ? "Card.gone" : `Request.${attendance}`),
    fright: frightView(card, uuid),
    result: result && {
      outcome: result.success ? "passed" : "miss",
      text: `${figure(result.total)} ${gradeName(result.levels)}`,
    },
  };
}

function look(card: Card<"request">): Look<RequestView> {
  const { need, modifier, blind, opposed, against, asked, fear } = card.system;
  const title = titleOf(card);
  const entrants = entrantsOf(card);
  const shared = rollNameOf(card, asked[0]?.uuid ?? "");
  const rows = entrants.filter(({ listed }) => listed).map((entrant) => rowOf(card, entrant, shared));
  const summary = summaryOf(card, entrants);
  const view = {
    img: icon(fear ? "fearsome" : "test"),
    title: title || shared,
    subtitle: [
      title && !against && shared,
      need > 0 && gradeName(need),
      modifier !== 0 && signed(modifier),
      blind && t("Request.blind"),
      opposed && t("Request.opposed"),
    ]
      .filter(Boolean)
      .join(" · "),
    rows,
    summary,
    alone: rows.length === 1 && !opposed && rows.every(({ result }) => result),
    settled: summary !== false && !rows.some(({ fright }) => fright?.verb),
    canAskAgain: summary !== false && canAskAgain(card),
  };
  const waits = entrants.some(({ attendance }) => attendance === "waiting" || attendance === "down");
  const atStake = entrants.flatMap(
    ({ uuid, result }) => (result && (opposed || !result.success) && answerOf(card, uuid)?.id) || [],
  );
  return { template: "cards/request", view, isHistory: !waits, atStake };
}

export const requestRenderer: Renderer<"request"> = {
  type: "request",
  look,
  commands: {
    answer: (card, click) => askAnswer(card, requireTarget(click.data.row), click.alt),
    apply: (card, click) => applyFear(card, requireTarget(click.data.row)),
    undo: (card, click) => undoFear(card, requireTarget(click.data.row)),
    askAgain,
    dropOut: (card, click) => dropOut(card, requireTarget(click.data.row)),
  },
};
