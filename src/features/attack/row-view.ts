// One target's row on an attack card.
import { isHiddenOn } from "../../chat/names";
import type { Attack } from "../../chat/parts";
import type { Target } from "../../documents/actor";
import { ledgerOf } from "../../documents/ledger";
import { isCard } from "../../models/cards";
import { isRolling } from "../../platform/dice-shown";
import { pair, t } from "../../platform/text";
import { multiplierAt } from "../../rules/combat/called-shots";
import { DEFENCES, type Defence, defends } from "../../rules/combat/defence";
import { outcomeOf } from "../../rules/combat/hit";
import type { HitState } from "../../rules/combat/resolve-attack";
import { rawDamage } from "../../rules/combat/shots";
import { sightingOf } from "../../rules/combat/sighting";
import type { Outcome } from "../../rules/combat/strike";
import { WOUND_TESTS } from "../../rules/combat/wounds";
import { type Blow, harmsBody, isUnaimed } from "../../rules/core/blow";
import { rulesetOf } from "../../rules/core/rulesets";
import { sum } from "../../rules/core/terms";
import { type HitReceipt, cameOf, childId, findReceipt } from "../../rules/state/receipts";
import { decimal, figure, gradeName } from "../../ui/wording";
import { effectsToTest, testName } from "../effects";
import { isHeldBack } from "../magic";
import { type OwedView, nextTests, owedView, resultOf } from "../rolls";
import { appliedWithBlow, hasChanged } from "./apply";
import { exposureLabels } from "./explosion-view";
import { type FlightView, diagramOf } from "./flight-view";
import type { HitKind } from "./hits";
import { canOverrule } from "./overrule";
import { canConsent, canOverride, canRuleFlight, defencesOpen } from "./replies";
import { type LiveRow, type Row, isLive } from "./rows";
import { type SightingView, sightingView } from "./sighting-view";
import { type Cause, type StepsView, besidesDamage, changeLine, stepsView } from "./steps-view";
import { type Verdict, glancesOff, verdictOf } from "./verdict";

interface HitView {
  steps: StepsView | false;
  applied: boolean;
  /** What Update would make of it. */
  changed: string | false;

  canApply: boolean;
  canUndo: boolean;
  tested: string[];
  owed: OwedView | null;
  /** The tests that are owed against what it gave. */
  resists: { key: string; label: string }[];
  settled: boolean;
}

interface KnockbackView {
  distance: string;
  canRule: boolean;
  diagram: FlightView | null;
  hit: HitView | null;
}

export interface RowView {
  uuid: string;
  name: string;
  sighting?: SightingView;
  /** Its total, grade and damage, where the targets differ. */
  reading?: string | false;
  canOverrule?: boolean;
  defence?: string | false;
  outcome?: Outcome;
  verdict?: Verdict;
  /** For someone who may not know the target's protection. */
  raw?: string | false;
  state?: string | false;
  hit?: HitView | false;
  defences?: { key: Defence; label: string }[];
  canConsent?: boolean;
  consents?: boolean;
  canOverride?: boolean;
  canUpdate?: boolean;
  /** What the blow's Apply does. */
  applies?: HitKind;
  /** All that the row's Apply costs, the flight included, for a volley's short rows. */
  damage?: number;
  besides?: string;
  /** A module has changed the blow, so the row does not follow from the head of the card. */
  altered?: boolean;
  knockback?: KnockbackView | null;
  /** Nothing is left to do, as far as this user may know. */
  settled?: boolean;
}

/** What a blow's damage is taken from. */
export function poolName({ kind, stun, drains }: Blow, target: Target): string {
  if (kind === "essence") return t("Field.essence");
  if (kind === "drain") return t(`Attribute.${drains}`);
  return t(stun ? "Field.stunTaken" : target.isPerson() ? "Field.life" : "Field.hull");
}

function testLines(actor: Target, { id, certain }: HitReceipt): string[] {
  return WOUND_TESTS.flatMap((test) => {
    const receipt = findReceipt(actor.system, "woundTest", childId(id, test));
    if (!receipt) return certain.includes(test) ? t(`WoundTest.${test}.certain`) : [];
    const roll: ChatMessage.Implementation | undefined = game.messages.get(receipt.roll);
    // The roll may be secret, or deleted.
    if (!isCard(roll, "test") || !roll.isContentVisible) return [];
    if (isRolling(roll)) return pair(t(`Purpose.${test}`), t("Card.rolling"));
    return t(`WoundTest.${test}.${receipt.passed ? "passed" : "failed"}`, {
      total: figure(resultOf(roll)?.total ?? 0),
    });
  });
}

/** The next test's button would tell how the last one went. */
function isTesting(actor: Target, { id }: HitReceipt): boolean {
  return WOUND_TESTS.some((test) =>
    isRolling({ id: findReceipt(actor.system, "woundTest", childId(id, test))?.roll ?? null }),
  );
}

function resistsOwed(actor: Target, hit: HitReceipt | undefined): HitView["resists"] {
  return (actor.isPerson() && actor.isOwner ? effectsToTest(actor) : [])
    .filter(({ id, owes }) => id === hit?.id && owes === "resist")
    .map((effect) => ({ key: effect.key, label: testName(effect) }));
}

function hitView(actor: Target, { state, applied, preview }: HitState, through: string, cause?: Cause): HitView {
  const due =
    applied &&
    actor.isPerson() &&
    !isTesting(actor, applied) &&
    nextTests(actor).find(({ cause }) => cause === applied.id);
  const resists = resistsOwed(actor, applied);
  const isOwed = Boolean(due) || resists.length > 0;
  return {
    steps:
      state !== "forgotten" &&
      stepsView(
        applied ?? preview,
        through,
        actor.isPerson(),
        state === "waiting" ? preview.against?.life : undefined,
        cause,
      ),
    applied: state === "applied",
    changed: state === "changed" && changeLine(applied ?? preview, preview),

    canApply: actor.isOwner && state === "waiting",
    canUndo: actor.isOwner && applied !== undefined,
    tested: applied ? testLines(actor, applied) : [],
    owed: due && actor.isPerson() ? owedView(actor, due) : null,
    resists,
    settled: state !== "waiting" && state !== "changed" && !isOwed && !(applied && isTesting(actor, applied)),
  };
}

function knockbackView(row: LiveRow): KnockbackView | null {
  const { actor, distance, flight } = row;
  if (distance === 0 && !flight) return null;
  return {
    distance: t("Flight.distance", { distance }),
    canRule: canRuleFlight(row),
    diagram: diagramOf(row),
    hit: flight && {
      ...hitView(actor, flight, t("Card.to", { name: t("Field.life") })),
      ...(row.blow.state === "waiting" && appliedWithBlow(row) === "flight" && { canApply: false }),
    },
  };
}

function defenceViews(card: Attack, row: Row): NonNullable<RowView["defences"]> {
  return isLive(row) ? defencesOpen(card, row).map((key) => ({ key, label: t(`Purpose.${key}`) })) : [];
}

/** What the blow's Apply would write, or has written. */
function hitsOfApply(row: LiveRow): HitReceipt[] {
  const { blow, flight } = row;
  const flies = blow.state === "waiting" && appliedWithBlow(row) === "flight";
  const flown = flies ? flight?.preview : flight?.applied;
  return [blow.applied ?? blow.preview, ...(flown ? [flown] : [])];
}

function observedView(card: Attack, row: LiveRow): Partial<RowView> {
  const { actor, blow, replies } = row;
  const { steps } = blow.applied ?? blow.preview;
  const [outcome, written] = [outcomeOf(steps), hitsOfApply(row)];
  const view = {
    outcome,
    verdict: verdictOf(card, outcome, glancesOff(card, row)),
    hit:
      (outcome !== "miss" || steps.harm > 0) &&
      hitView(actor, blow, t("Card.to", { name: poolName(card.system.blow, actor) }), card.system),
    defences: defenceViews(card, row),
    canConsent: canConsent(card, row),
    consents: replies.consents,
    canOverride: canOverride(card, row),
    applies: appliedWithBlow(row),
    damage: sum(written.map((hit) => hit.steps.harm)),
    besides: besidesDamage(written).join(" · "),
    altered: outcome === "hit" && row.modules?.altered !== undefined,
    canUpdate: actor.isOwner && hasChanged(row),
    knockback: knockbackView(row),
  };
  const hits = [view.hit, view.knockback?.hit];
  const open =
    view.canUpdate || (blow.state !== "applied" && (view.defences.length > 0 || view.canConsent) && outcome !== "miss");
  return { ...view, settled: !open && hits.every((hit) => !hit || hit.settled) };
}

/** The multiplier is an ordinary human's, since a creature's own would give its traits away. */
function rawLine({ system: { blow, settings } }: Attack, { actor, target }: Row, damage: number): string {
  const multiplies = harmsBody(blow.kind) && !actor?.isVehicle();
  const times = multiplies ? multiplierAt(target.location, blow, undefined, rulesetOf(settings)) : 1;
  return times === 1 ? t("Card.raw", { damage }) : t("Card.rawMultiplied", { damage, times: decimal(times) });
}

function stateLine({ system }: Attack, { blow }: Row, outcome: Outcome): string | false {
  if (!blow) return t("Card.gone");
  if (blow.state === "changed") return t("Card.awaitsUpdate");
  if (blow.state === "applied") return t("Card.applied");
  // Its caster would otherwise think that a blessing was in force.
  const isGift = isUnaimed(system.blow) && system.blow.gives + system.blow.dispels !== "";
  return isGift && outcome === "hit" && blow.state !== "forgotten" && t("Care.awaits");
}

/** Hit or miss, and the damage before any protection: anything more would give away armour, shields or Life. */
function strangersView(card: Attack, row: Row): Partial<RowView> {
  const { shots, blow, replies } = row;
  const aimed = shots.filter(({ levels }) => levels > 0);
  const landed = aimed.filter(({ total }) => !defends(replies.defence, total));
  const outcome: Outcome = landed.length > 0 ? "hit" : aimed.length > 0 ? "defended" : "miss";
  return {
    outcome,
    verdict: verdictOf(card, outcome),
    settled: !blow || blow.state === "applied" || (outcome !== "hit" && blow.state !== "changed"),
    raw: outcome === "hit" && card.system.blow.kind !== "harmless" && rawLine(card, row, rawDamage(landed)),
    state: stateLine(card, row, outcome),
  };
}

function readingOf({ shots }: Row, harmless: boolean): string {
  const totals = shots.map(({ total, levels }) => `${figure(total ?? 0)} ${gradeName(levels)}`).join(", ");
  const damage = harmless ? 0 : rawDamage(shots);
  return damage > 0 ? t("Map.reading", { totals, damage }) : totals;
}

/** Where the targets `differ` in their terms, the head of the card cannot speak for any of them. */
export function rowView(card: Attack, row: Row, differ: boolean = false): RowView {
  const { system } = card;
  const { target } = row;
  const secret = isHiddenOn(card, system.actor) || isHiddenOn(card, target.actorUuid);
  const view = outcomeView(card, row);

  return {
    ...view,
    sighting: system.explosion
      ? { labels: exposureLabels(row.exposure ?? null), warning: false }
      : sightingView(sightingOf(target), system, secret),
    reading: differ && row.shots.length > 0 && readingOf(row, system.blow.kind === "harmless"),
    canOverrule: !system.explosion && isLive(row) && canOverrule(card, row),
  };
}

function outcomeView(card: Attack, row: Row): RowView {
  const {
    target: { actorUuid: uuid },
    name,
    defence,
    replies,
    blow,
  } = row;
  const observed = isLive(row) && row.actor.isObserved;
  if (isRolling(defence)) return { uuid, name, state: t("Card.rolling") };
  if (isHeldBack(card) && !blow?.applied) return { uuid, name, state: t("Magic.waits") };
  if (defence && !defence.isContentVisible) {
    // Once it is applied, what it cost is on the target's sheet for its observers to read.
    if (observed && blow?.state === "applied") return { uuid, name, ...observedView(card, row) };
    return { uuid, name, state: t(blow?.state === "applied" ? "Card.applied" : "Card.secretDefence") };
  }
  const how = DEFENCES.find((each) => each === defence?.system.purpose) ?? "dodge";
  return {
    uuid,
    name,
    defence: replies.defence !== null && `${t(`Purpose.${how}`)} ${figure(replies.defence)}`,
    // A forgotten hit's protection is no longer known.
    ...(observed && blow?.state !== "forgotten"
      ? observedView(card, row)
      : // A pilot can evade for a vehicle whose sheet they cannot see.
        { ...strangersView(card, row), defences: defenceViews(card, row) }),
    ...(observed && blow?.state === "forgotten" && { state: t("Problem.tooOld"), settled: true }),
  };
}

/** Whether a change to the target, other than to this card's own receipts, could alter the row. */
export function waitsOnTarget(row: Row): boolean {
  if (!isLive(row)) return false;
  const { actor, blow, flight, shots } = row;
  const unsettled = [blow, flight].some((hit) => hit?.state === "waiting" || hit?.state === "changed");
  const couldCost =
    blow.state === "free" && shots.some(({ levels }) => levels > 0) && outcomeOf(blow.preview.steps) !== "defended";
  const owesTest =
    ledgerOf(actor).wounds.due.some(({ cause }) => cameOf(cause, blow.preview.id)) ||
    resistsOwed(actor, blow.applied).length > 0;
  return unsettled || couldCost || owesTest;
}
