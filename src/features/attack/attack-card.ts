import { type Attack, attackOn, attacksOn } from "../../chat/parts";
import type { Renderer, Look } from "../../chat/renderer";
import { noteLook } from "../../chat/note-card";
import { personOf } from "../../chat/post";
import { isRightful } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import { effectNamed } from "../../documents/library";
import { Problem, pair, t, translatedName } from "../../platform/text";
import { DEFENCES } from "../../rules/combat/defence";
import type { AttackRecord } from "../../rules/combat/plan-attack";
import { type Shot, readShots } from "../../rules/combat/shots";
import { sharedTerms } from "../../rules/combat/sighting";
import { rulesetOf } from "../../rules/core/rulesets";
import { type Term, nonZero, sum, term, total } from "../../rules/core/terms";
import { cameOf } from "../../rules/state/receipts";
import { APPROVAL_COMMANDS, type ApprovalView } from "../../ui/approval-view";
import { type Click, type Commands, oneOf } from "../../ui/commands";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { asPerson } from "../../ui/lookup";
import { type Labelled, figure, gradeName, termViews } from "../../ui/wording";
import { rollEffectTest } from "../effects";
import { breakDown, offersBreakdown } from "../house";
import { SPELL_COMMANDS, type SpellView, halvingOn, spellView } from "../magic";
import { type Result, type RollView, resultOf, rollOwed, rollView, spend, vehicleOn } from "../rolls";
import { rollerFor } from "../vehicles";
import { applyAll, applyRow, undoRow, updateRow, waitingRows } from "./apply";
import { marksOn } from "./approvals";
import { askDefence } from "./defending";
import { type ExplosionView, askZones, explosionView, showLanding } from "./explosion-view";
import { askFlight } from "./flight-dialog";
import { HIT_KINDS } from "./hits";
import { askOverrule } from "./overrule";
import { letThrough, overrideDamage } from "./replies";
import { type RowView, rowView, waitsOnTarget } from "./row-view";
import { type Row, liveRow, recordOf, requireRow, rowsOf } from "./rows";
import { askTargets } from "./targets-dialog";

/** More shots than this are folded away. */
const SHOTS_SHOWN = 4;

function arithmetic({ system }: Attack, { bonus, damage, hits }: Shot): string {
  const { base } = system.blow;
  const each = damage === base ? String(base) : `${base} + ${bonus.each} × ${bonus.times} = ${damage}`;
  return system.mode === "auto" ? t("Card.bullets", { hits, each }) : each;
}

function subtitleOf({ rolls, system: { blow, mode, shots, area, location, effect } }: Attack): string {
  const [gives, dispels] = [effectNamed(blow.gives, effect), effectNamed(blow.dispels)];
  const volley =
    mode !== "single"
      ? t("Card.rounds", { rounds: sum(shots) })
      : shots.length > 1 && t("Card.shots", { shots: shots.length });
  const nature =
    blow.kind === "physical"
      ? t(`DamageType.${blow.damageType}`)
      : blow.kind !== "blast" && !gives && !dispels && t(`Kind.${blow.kind}`);
  return [
    mode === "suppress" && t("Suppress.name"),
    nature,
    location && t(`Location.${location}`),
    gives && mode !== "suppress" && pair(t("Field.gives"), gives),
    dispels && pair(t("Field.dispels"), dispels),
    blow.kind === "blast" && t("Card.blast"),
    blow.stun && t("Field.stun"),
    area && rolls.length > 0 && t("Field.area"),
    volley,
  ]
    .filter(Boolean)
    .join(" · ");
}

function askOverride(card: Attack, uuid: string): Promise<unknown> {
  const { name, blow } = liveRow(card, uuid);
  return ask({
    title: t("Card.override", { name }),
    verb: t("Common.save"),
    lead: t("Card.overrideLead"),
    requires: () => requireRow(card, uuid),
    width: 340,
    fields: [numberField("damage", t("Card.damage"), blow.preview.steps.harm, { min: 0, autofocus: true, wide: true })],
    answer: (answers) => overrideDamage(card, uuid, answers.number("damage")),
  });
}

/** The head of the card reads the first shot, with what counts for it against every target. */
function firstShot({ aim }: AttackRecord, terms: readonly Term[], result: Result): Result {
  const added = [...terms, ...nonZero([term("aim", aim)])];
  const spent = result.terms.slice(result.roll.labelledTerms.length);
  return { ...result, ...result.roll.read([...spent, ...added]), terms: [...result.terms, ...added] };
}

export interface AttackView {
  name: string;
  img: string;
  subtitle: string;
  roll: RollView | null;
  damageRoll: string | false;
  /** What effects add to the damage. */
  boosts: Labelled[];
  spell: SpellView | null;
  explosion: ExplosionView | null;
  damage: string | false;
  shots: { total: string; grade: string; damage: string }[];
  folded: boolean;
  rows: RowView[];
  approvals: ApprovalView[];
  canTarget: boolean;
  canApplyAll: boolean;
  offersBreakdown: boolean;
  /** Its spends stay in reach when it is folded. */
  missed: boolean;
  settled: boolean;
}

/** A defence that fell short of a hit which has yet to land, and the wound tests that were failed. */
function atStakeOn({ actor, defence, blow }: Row, view: RowView | undefined): string[] {
  const failed = (actor?.system.receipts ?? []).flatMap((receipt) =>
    blow && receipt.type === "woundTest" && !receipt.passed && cameOf(receipt.id, blow.preview.id) ? receipt.roll : [],
  );
  return defence && view?.outcome === "hit" && !blow?.applied ? [defence.id] : failed;
}

export function attackLook(card: Attack): Look<AttackView> {
  const [record, result, rows] = [recordOf(card), resultOf(card), rowsOf(card)];
  const { name, img, blow, damageRoll } = record;
  const shared = sharedTerms(
    rows.map(({ target }) => target).filter(({ shots }) => shots > 0),
    record.terms,
  );
  const shots = readShots(record, result && result.total + total(shared), rulesetOf(record.settings));
  const [only] = shots.length === 1 ? shots : [];
  const differ = rows.some(({ target }) => target.shots > 0 && total(target.terms) !== total(shared));

  const explosion = explosionView(card);

  const view = {
    explosion,
    approvals: marksOn(card, rows),
    name: translatedName(name),
    img,
    subtitle: [vehicleOn(card), subtitleOf(card)].filter(Boolean).join(" · "),
    roll: result && rollView(card, firstShot(record, shared, result)),
    boosts: termViews(record.boosts),
    spell: spellView(card),
    damageRoll: damageRoll !== null && t("Card.damageRoll", { rolled: damageRoll, base: blow.base }),
    // Where the targets differ, each row has its own damage.
    damage:
      !differ &&
      !explosion &&
      blow.kind !== "harmless" &&
      only !== undefined &&
      only.levels > 0 &&
      arithmetic(card, only) + halvingOn(card, only.damage),
    shots: (only || differ ? [] : shots).map((shot) => ({
      total: figure(shot.total ?? 0),
      grade: gradeName(shot.levels),
      damage: shot.levels > 0 ? arithmetic(card, shot) : t("Outcome.miss"),
    })),
    folded: !differ && shots.length > SHOTS_SHOWN,
    rows: rows.map((row) => rowView(card, row, differ)),
    canTarget: card.message.isOwner && !explosion?.onMap,
    offersBreakdown: offersBreakdown(card),
    canApplyAll: waitingRows(rows).length > 1,
  };
  const missed =
    rows.length > 0
      ? view.rows.every(({ outcome }) => outcome === "miss" || outcome === "defended")
      : result !== null && shots.every(({ levels }) => levels === 0);
  const done = rows.length > 0 ? view.rows.every(({ settled }) => settled) : missed;
  return {
    template: "cards/attack",
    view: {
      ...view,
      missed: missed || (explosion?.wide ?? false),
      settled: done && view.approvals.length === 0 && !view.offersBreakdown && (view.spell?.settled ?? true),
    },
    isHistory: true,
    atStake: rows.flatMap((row, index) => atStakeOn(row, view.rows[index])),
    // Whether a vehicle can evade goes by its pilot.
    except: rows
      .filter(waitsOnTarget)
      .flatMap(({ actor }) => (actor ? [actor, rollerFor(actor) ?? actor] : []))
      .map(({ uuid }) => uuid),
  };
}

function defenderOf(card: Attack, { data }: Click): Person {
  return asPerson(liveRow(card, data.row ?? "").actor);
}

const COMMANDS: Commands<Attack> = {
  ...APPROVAL_COMMANDS,
  ...SPELL_COMMANDS,
  spend,
  apply: (card, { data }) => applyRow(card, data.row ?? "", oneOf(HIT_KINDS, data.key)),
  update: (card, { data }) => updateRow(card, data.row ?? ""),
  undo: (card, { data }) => undoRow(card, data.row ?? "", oneOf(HIT_KINDS, data.key)),
  applyAll: (card) => applyAll([card]),
  targets: (card) => (card.system.explosion ? askZones(card) : askTargets(card)),
  showLanding,
  breakdown: (card) => breakDown(personOf(card), card),
  override: (card, { data }) => askOverride(card, data.row ?? ""),
  overrule: (card, { data }) => askOverrule(card, data.row ?? ""),
  consent: (card, { data }) => letThrough(card, data.row ?? ""),
  flight: (card, { data }) => askFlight(card, data.row ?? ""),
  woundTest: (card, click) => rollOwed(defenderOf(card, click), click),
  effectTest: (card, click) => rollEffectTest(defenderOf(card, click), click),
  defend: (card, click) =>
    askDefence(card, liveRow(card, click.data.row ?? "").actor, oneOf(DEFENCES, click.data.key), click.alt),
};

/** An attack's buttons. In a volley, each says which attack it stands in. */
export const ATTACK_COMMANDS: Commands<Attack["message"]> = Object.fromEntries(
  Object.entries(COMMANDS).map(([name, command]) => [
    name,
    (card: Attack["message"], click: Click): unknown => {
      const attack = attacksOn(card)[Number(click.data.attack ?? 0)];
      if (!attack) throw new Problem("cardGone");
      return command(attack, click);
    },
  ]),
);

export const attackRenderer: Renderer<"attack"> = {
  type: "attack",
  look: (card) => attackLook(attackOn(card)),
  commands: ATTACK_COMMANDS,
};

/** The GM's word on what is in the way. The flight itself is drawn on the attack's card. */
export const flightRenderer: Renderer<"flight"> = {
  type: "flight",
  look: (card) => {
    const text = isRightful(card) ? t("Note.flight", { name: card.alias }) : t("Note.void");
    return { ...noteLook(text), line: { text } };
  },
};
