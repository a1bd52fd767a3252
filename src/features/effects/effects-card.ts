import { nameOn } from "../../chat/names";
import type { Look, Renderer } from "../../chat/renderer";
import { type ProgressView, STEP_COMMANDS, progressView } from "../../chat/steps-view";
import { isOver, workOn } from "../../documents/plans";
import type { Card } from "../../models/cards";
import { icon } from "../../platform/assets";
import { t, translatedName } from "../../platform/text";
import { actorAt } from "../../platform/world";
import type { Happening } from "../../rules/effects/passing";
import { signed } from "../../ui/wording";
import { chargeOutcome } from "../books";
import { type TimeCard, requireLatest, undoTime } from "./clock";
import { spanName } from "./wording";

export interface BearerView {
  uuid: string;
  name: string;
  lines: { text: string; secret: boolean }[];
}

interface EffectsView {
  img: string;
  title: string;
  subtitle: string;
  rows: BearerView[];
  progress: ProgressView;
  settled: boolean;
}

function lineOf({ what, name: stored, amount }: Happening): string {
  const name = translatedName(stored);
  if (what === "essence" || what === "flux") return `${t(`Field.${what}`)} ${signed(amount)}`;
  if (what === "ticked") return t("Effect.ticked", { name, life: signed(-amount) });
  if (what === "began" && amount > 0) return t("Effect.beganFor", { name, time: spanName(amount) });
  return what === "warning" ? name : t(`Effect.${what}`, { name });
}

/** Each reader is shown those whom they observe, and only a GM what is secret. */
export function bearerViews(card: TimeCard): BearerView[] {
  const { bearers, places, charges } = card.system;
  const work = workOn(card);
  const rows = [
    ...bearers.map(({ uuid, happenings }) => ({
      uuid,
      lines: happenings
        .filter(({ secret }) => game.user.isGM || !secret)
        .map((each) => ({ text: lineOf(each), secret: each.secret })),
    })),
    ...places.map(({ uuid }) => ({ uuid, lines: [{ text: t("Effect.reopens"), secret: false }] })),
    ...charges.map((row) => ({
      uuid: row.uuid,
      lines: [{ text: chargeOutcome(work, row.uuid, row), secret: false }],
    })),
  ];
  return rows
    .filter(({ uuid, lines }) => lines.length > 0 && (game.user.isGM || card.isAuthor || actorAt(uuid)?.isObserved))
    .map((row) => ({ ...row, name: nameOn(card, row.uuid, "") }));
}

function look(card: Card<"effects">): Look<EffectsView> {
  const [{ kind, name, img, span, turn, bearers }, work] = [card.system, workOn(card)];
  const taker = nameOn(card, bearers[0]?.uuid ?? "", "");
  const waiting = { state: t("Effect.waitsFor", { name: taker }), verb: t("Card.apply") };
  const view = {
    img: img || icon(span ? "time" : "effect"),
    title: translatedName(name) || t(`Effect.title.${kind}`, { round: turn?.round ?? 0 }),
    subtitle: span ? spanName(span.seconds) : "",
    rows: bearerViews(card),
    progress: progressView(work, waiting, () => requireLatest(card)),
    settled: isOver(work),
  };
  return { template: "cards/effects", view };
}

export const effectsRenderer: Renderer<"effects"> = {
  type: "effects",
  look,
  commands: { ...STEP_COMMANDS, undo: undoTime },
};
