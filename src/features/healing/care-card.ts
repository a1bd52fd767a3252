import { nameOn } from "../../chat/names";
import type { Renderer, Look } from "../../chat/renderer";
import { type ProgressView, STEP_COMMANDS, progressView } from "../../chat/steps-view";
import type { Target } from "../../documents/actor";
import { isDead, ledgerOf } from "../../documents/ledger";
import { isOver, workOn } from "../../documents/plans";
import { icon } from "../../platform/assets";
import { t, translatedName } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { type CareKind, giveCare, healedBy, whyNoCare } from "../../rules/state/care";
import { type HealingReceipt, findReceipt } from "../../rules/state/receipts";
import { type Labelled, signed } from "../../ui/wording";
import { type BearerView, bearerViews, requireLatest, undoTime } from "../effects";
import { SPELL_COMMANDS, type SpellView, halvingOn, spellView } from "../magic";
import { type RollView, resultOf, rollView, spend } from "../rolls";
import { type CareCard, applyCare, careOn, careReceipt, hasSteps, undoCare, whyVoid } from "./care";

interface PatientView {
  uuid: string;
  name: string;
  /** There is nothing to tell this user of them, so a folded card leaves them out. */
  isIdle?: boolean;
  /** For those who may know the Life. */
  sums?: string[];
  gains?: Labelled[];
  note?: string | false;
  applied?: boolean;
  verb?: string | false;
  canUndo?: boolean;
}

interface CareView {
  title: string;
  subtitle: string;
  img: string;
  roll: RollView | null;
  arithmetic: string | false;
  rows: PatientView[];
  progress: ProgressView | null;
  /** What the days of a rest did to effects. */
  bearers: BearerView[];
  spell: SpellView | null;
  missed: boolean;
  settled: boolean;
}

const ICONS: Record<CareKind, string> = {
  treatment: "doctor",
  repair: "mechanics",
  power: "power",
  given: "first-aid",
  rest: "bedroll",
  imOk: "quality",
};

function gainsOf(actor: Target, { losses, rest }: HealingReceipt): Labelled[] {
  const gains: [string, number][] = [
    [t(actor.isPerson() ? "Field.life" : "Field.hull"), -losses.life],
    [t("Field.stunTaken"), losses.stun],
    [t("Field.essence"), -losses.essence],
    [t("Field.endurance"), rest?.endurance ?? 0],
    ...ATTRIBUTES.map((key): [string, number] => [t(`Attribute.${key}`), rest?.drained[key] ?? 0]),
  ];
  return gains.filter(([, value]) => value !== 0).map(([label, value]) => ({ label, value: signed(value) }));
}

function sumsOf({ offered, losses, rest, found }: HealingReceipt): string[] {
  if (found === 0) return [];
  const daily = rest?.daily.map(({ days, life }) => `${days} × ${life}`).join(" + ");
  return [
    ...(daily ? [t("Care.daily", { daily, offered })] : []),
    ...(offered + losses.life > 0 ? [t("Care.capped", { lost: Math.abs(losses.life) })] : []),
  ];
}

function patientView(card: CareCard, uuid: string): PatientView {
  const [actor, name] = [actorAt(uuid), nameOn(card, uuid, "")];
  if (!actor?.isTarget()) return { uuid, name, note: t("Card.gone") };
  const [receipt, care, ledger] = [careReceipt(card, actor), careOn(card, uuid), ledgerOf(actor)];
  if (hasSteps(card)) {
    const [sums, gains] = receipt && actor.isObserved ? [sumsOf(receipt), gainsOf(actor, receipt)] : [[], []];
    return { uuid, name, sums, gains, isIdle: card.system.kind === "rest" && gains.length === 0 };
  }
  const changed = receipt !== undefined && receipt.offered !== care.amount;
  const row = {
    uuid,
    name,
    applied: receipt !== undefined && !changed,
    canUndo: receipt !== undefined && actor.isOwner,
  };
  const isVoid = whyVoid(card, actor);
  if (isVoid) return { ...row, note: t(`Problem.${isVoid}`) };
  if (!receipt && care.amount === 0) return row;
  if (!actor.isObserved) return { ...row, note: !row.applied && t("Care.awaits") };
  const refused = (!receipt || (changed && isDead(actor))) && whyNoCare(ledger, care.kind);
  if (refused) return { ...row, note: t(`Refusal.${refused}`, { name }) };
  const shown = receipt ?? findReceipt(giveCare(ledger, care, name), "healing", care.id);
  return {
    ...row,
    sums: shown && sumsOf(shown),
    gains: shown && gainsOf(actor, shown),
    note: changed && t("Card.changed", { was: receipt.offered, now: care.amount }),
    verb: actor.isOwner && !row.applied && t(changed ? "Card.update" : "Card.apply"),
  };
}

function arithmetic(card: CareCard, levels: number | null): string {
  const { system } = card;
  const { base, perLevel } = system;
  const healed = healedBy(system, levels);
  if (!levels || perLevel === 0) return `${healed}${halvingOn(card, healed)}`;
  return `${base > 0 ? `${base} + ` : ""}${perLevel} × ${levels} = ${healed}${halvingOn(card, healed)}`;
}

function subtitleOf({ system: { kind, base } }: CareCard): string {
  if (kind === "rest") return t(base === 1 ? "Care.oneDay" : "Care.manyDays", { days: base });
  return kind === "imOk" ? t("Care.costsDrama") : "";
}

function look(card: CareCard): Look<CareView> {
  const { kind, name, img, patients } = card.system;
  const result = resultOf(card);
  const spell = spellView(card);
  const rows = patients.map((uuid) => patientView(card, uuid));
  const [missed, work] = [result?.levels === 0, hasSteps(card) ? workOn(card) : null];
  const view = {
    title: translatedName(name) || t(`Care.title.${kind}`),
    subtitle: subtitleOf(card),
    img: img || icon(ICONS[kind]),
    roll: result && rollView(card, result),
    arithmetic: !work && arithmetic(card, result?.levels ?? null),
    rows,
    progress: work && progressView(work, undefined, () => requireLatest(card)),
    bearers: bearerViews(card),
    spell,
    missed,
    settled: work
      ? isOver(work)
      : (spell?.settled ?? true) && rows.every(({ applied, canUndo }) => applied || (missed && !canUndo)),
  };
  return { template: "cards/care", view, isHistory: missed || rows.every(({ applied }) => applied) };
}

export const careRenderer: Renderer<"care"> = {
  type: "care",
  look,
  commands: {
    spend,
    ...STEP_COMMANDS,
    ...SPELL_COMMANDS,
    apply: (card, { data }) => applyCare(card, data.row ?? ""),
    undo: (card, click) => (hasSteps(card) ? undoTime(card) : undoCare(card, click.data.row ?? "")),
  },
};
