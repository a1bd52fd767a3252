import { postWithSteps } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { merged } from "../../documents/change";
import { carriedEffects } from "../../documents/effects";
import { isDead, ledgerChange, ledgerOf, requireAlive } from "../../documents/ledger";
import type { Draft, Plan, Step } from "../../documents/plans";
import type { CardData } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { restfulDays } from "../../rules/effects/passing";
import { SECONDS } from "../../rules/effects/time";
import { LONGEST_REST, giveCare } from "../../rules/state/care";
import { undo } from "../../rules/state/undo";
import { isForgotten } from "../../rules/state/receipts";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { asPerson } from "../../ui/lookup";
import { dailyStep } from "../books";
import {
  costsAhead,
  inClockOrder,
  moveClockFor,
  placeStep,
  reaching,
  timeData,
  touchedUntil,
  withRow,
  withoutRow,
} from "../effects";
import { chooser } from "../party";
import { type CareCard, careData, receiptId, requirePatients } from "./care";

/** The sleepers heal, and the clock moves by whole days for everyone. */
export async function restParty(sleepers: readonly Person[], days: number): Promise<CareCard> {
  requireGM();
  wholeNumber(days, "days", 1, LONGEST_REST);
  requirePatients("rest", sleepers);
  if (sleepers.every(isDead)) sleepers.forEach(requireAlive);
  const seconds = days * SECONDS.days;
  return inClockOrder(async () => {
    const to = game.time.worldTime + seconds;
    const actors = [...new Set([...sleepers, ...touchedUntil(to)])];
    const draft = (): CardData<"care"> => {
      const time = timeData(actors, to, seconds);
      const bystanders = time.bearers
        .map(({ uuid }) => uuid)
        .filter((uuid) => !sleepers.some((each) => each.uuid === uuid));
      return careData("rest", sleepers, { base: days, ...time, bystanders });
    };
    const card = await postWithSteps("care", actors, draft, { about: actors });
    await moveClockFor(card);
    return card;
  });
}

export function restPlan(card: Draft<"care">): Plan {
  const { base: days, patients, places, charges, bystanders, bearers, span } = card.system;
  const rowOf = (uuid: string): (typeof bearers)[number] | undefined => bearers.find((row) => row.uuid === uuid);
  const personStep = (uuid: string): Step => ({
    actor: uuid,
    take: (subject) => {
      const actor = asPerson(subject);
      const restful = restfulDays(
        actor.system.effects,
        carriedEffects(actor),
        (span?.to ?? 0) - days * SECONDS.days,
        days,
      );
      // The days' ticks come first, so that the rest can make them good.
      const passed = withRow(ledgerOf(actor), card.id, rowOf(uuid));
      const care = { id: receiptId(card, uuid), kind: "rest", amount: days, restful } as const;
      const rested = patients.includes(uuid) && !isDead(actor) ? giveCare(passed, care, actor.tableName) : passed;
      return merged(ledgerChange(actor, rested), reaching(actor, span?.to));
    },
    takeBack: (subject) => {
      const actor = asPerson(subject);
      const [ledger, id] = [ledgerOf(actor), receiptId(card, uuid)];
      if (isForgotten(ledger, id)) throw new Problem("careTooOld");
      return merged(
        ledgerChange(actor, withoutRow(undo(ledger, id), card.id, rowOf(uuid))),
        reaching(actor, span?.from),
      );
    },
  });
  return {
    steps: [
      ...patients.map(personStep),
      ...places.map(placeStep),
      ...bystanders.map(personStep),
      ...charges.map((row) => dailyStep(row, span)),
    ],
    chained: false,
  };
}

export function askRest(): Promise<unknown> {
  requireGM();
  const { chosen, ...form } = chooser([numberField("days", t("Care.days"), 1, { min: 1, max: LONGEST_REST })]);
  return ask({
    title: t("Care.title.rest"),
    verb: t("Care.title.rest"),
    lead: t("Care.restLead"),
    ...form,
    preview: (answers) => {
      const days = wholeNumber(answers.required("days"), "days", 1, LONGEST_REST);
      return { template: "dialogs/lines", view: { lines: costsAhead(days * SECONDS.days) } };
    },
    answer: (answers) => restParty(chosen(answers), answers.required("days")),
  });
}
