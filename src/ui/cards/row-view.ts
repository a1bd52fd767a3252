// One target's row on an attack card.
import type { Target } from "../../documents/actor";
import { canApply } from "../../documents/hits";
import { type Card, isCard } from "../../documents/messages";
import { resultOf } from "../../documents/rolls";
import type { Part, Row, Struck } from "../../documents/rows";
import { nextTest, taskFor, testReceipt } from "../../documents/wound-tests";
import { t } from "../../platform/text";
import { rawDamage } from "../../rules/core/attack";
import type { Blow } from "../../rules/core/blow";
import { defencesAgainst, defends } from "../../rules/core/defence";
import { NO_CHOICES, rollTerms } from "../../rules/core/roll";
import { rulesetOf } from "../../rules/core/rulesets";
import { cannotFail } from "../../rules/core/wounds";
import { outcomeOf } from "../../rules/hit";
import type { Receipt } from "../../rules/ledger";
import type { Outcome } from "../../rules/strike";
import { flightView } from "../flight-view";
import { figure } from "../wording";
import { stepsView } from "./steps-view";

function throughName({ kind, stun, drains }: Blow, target: Target): string {
  if (kind === "essence") return t("Card.to", { name: t("Field.essence") });
  if (kind === "drain") return t("Card.to", { name: t(`Attribute.${drains}`) });
  return t("Card.to", { name: t(stun ? "Field.stunTaken" : target.isPerson() ? "Field.life" : "Field.hull") });
}

function testsView(card: Card<"attack">, target: Target, applied: Receipt | undefined): object | null {
  if (!applied || !target.isPerson()) return null;
  const { settings } = card.system;
  const results = applied.tests.flatMap((test) => {
    const roll: ChatMessage.Implementation | undefined = game.messages.get(
      testReceipt(target, applied.id, test)?.basis ?? "",
    );
    const result = isCard(roll, "test") && roll.isContentVisible ? resultOf(roll) : null;
    return result
      ? t(`WoundTest.${test}.${result.success ? "passed" : "failed"}`, { total: figure(result.total) })
      : [];
  });
  const test = nextTest(target, applied);
  if (!test) return { results };
  const terms = rollTerms(target.system.roller, taskFor(target, test, settings), NO_CHOICES, rulesetOf(settings));
  return { results, due: { test, label: t(`Purpose.${test}`), certain: cannotFail(terms, rulesetOf(settings)) } };
}

function partView(card: Card<"attack">, target: Target, part: Part, through: string): object {
  const { applied, preview, forgotten } = part;
  return {
    steps:
      (applied || !forgotten) &&
      stepsView(applied ?? preview, through, target.isPerson(), applied ? undefined : part.life),
    applied: applied !== undefined,
    changed: applied !== undefined && applied.basis !== preview.basis,
    forgotten: forgotten && !applied,
    canApply: target.isOwner && canApply(part),
    canUndo: target.isOwner && applied !== undefined,
    isOwner: target.isOwner,
    tests: testsView(card, target, applied),
  };
}

function knockbackView(card: Card<"attack">, { target, distance, flight }: Struck): object | null {
  if (distance === 0 && !flight) return null;
  const { barriers = [], die = 0 } = flight?.ruling.system ?? {};
  return {
    distance: t("Flight.distance", { distance }),
    canRule: game.user.isGM && !flight?.applied,
    // Once the hit has changed, the diagram would no longer be the flight that was applied.
    diagram:
      flight &&
      (flight.applied ?? flight.preview).basis === flight.preview.basis &&
      flightView(flight.path, barriers, die),
    part: flight && partView(card, target, flight, t("Card.to", { name: t("Field.life") })),
  };
}

function observedView(card: Card<"attack">, row: Row, struck: Struck): object {
  const { blow, ranged } = card.system;
  const { target, hit } = struck;
  const { steps } = hit.applied ?? hit.preview;
  const outcome = outcomeOf(steps);
  const open = !hit.applied && !hit.forgotten;
  const defendable = open && outcome === "hit" && !row.defence && card.rolls.length > 0;
  return {
    outcome,
    verdict: t(`Outcome.${outcome}`),
    part: (outcome !== "miss" || steps.harm > 0) && partView(card, target, hit, throughName(blow, target)),
    defences:
      defendable &&
      target.isOwner &&
      target.isPerson() &&
      !target.statuses.has("unconscious") &&
      !target.statuses.has("dead")
        ? defencesAgainst(ranged).map((key) => ({ key, label: t(`Purpose.${key}`) }))
        : [],
    canConsent: target.isOwner && blow.kind === "harmless" && steps.stopped,
    consents: row.consents,
    canOverride: game.user.isGM && open && blow.kind !== "harmless",
    knockback: knockbackView(card, struck),
  };
}

/** Hit or miss, and the damage before any protection: anything more would give away armour, shields or Life. */
function strangersView({ shots, struck }: Row, defence: number | null, harmless: boolean): object {
  const aimed = shots.filter(({ levels }) => levels > 0);
  const landed = aimed.filter(({ total }) => !defends(defence, total));
  const outcome: Outcome = landed.length > 0 ? "hit" : aimed.length > 0 ? "defended" : "miss";
  return {
    outcome,
    verdict: t(`Outcome.${outcome}`),
    raw: outcome === "hit" && !harmless && t("Card.raw", { damage: rawDamage(landed) }),
    state: !struck ? t("Card.gone") : struck.hit.applied && t("Card.applied"),
  };
}

export function rowView(card: Card<"attack">, row: Row): object {
  const { uuid, name, defence, struck } = row;
  if (defence && !defence.isContentVisible) {
    // Once it is applied, what it cost is on the target's sheet for its observers to read.
    const applied = struck?.hit.applied;
    if (applied && struck.target.isObserved) return { uuid, name, ...observedView(card, row, struck) };
    return { uuid, name, state: t(applied ? "Card.applied" : "Card.secretDefence") };
  }
  const total = (defence && resultOf(defence)?.total) ?? null;
  const how = defence?.system.purpose === "parry" ? "parry" : "dodge";
  return {
    uuid,
    name,
    defence: total !== null && `${t(`Purpose.${how}`)} ${figure(total)}`,
    ...(struck?.target.isObserved
      ? observedView(card, row, struck)
      : strangersView(row, total, card.system.blow.kind === "harmless")),
  };
}
