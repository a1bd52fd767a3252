import { postWithSteps } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { change } from "../../documents/change";
import { isDead, ledgerChange, ledgerOf, requireAlive } from "../../documents/ledger";
import type { Draft, Plan, Step } from "../../documents/plans";
import { changesAnything } from "../../documents/write";
import type { CardData } from "../../models/cards";
import { t } from "../../platform/text";
import { everyActor, requireGM } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { NEW_DAY } from "../../rules/divine/places";
import { LONGEST_REST, giveCare, passDays } from "../../rules/state/care";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { asPerson, asPlace } from "../../ui/lookup";
import { chooser } from "../party";
import { type CareCard, careData, receiptId, requirePatients, undoing } from "./care";

/** The sleepers heal, and the days go by for the whole world as they do with New Day. */
export async function restParty(sleepers: readonly Person[], days: number): Promise<CareCard> {
  requireGM();
  wholeNumber(days, "days", 1, LONGEST_REST);
  requirePatients("rest", sleepers);
  if (sleepers.every(isDead)) sleepers.forEach(requireAlive);
  const everyone = everyActor();
  const tapped = everyone.filter((actor) => actor.isPlace()).filter((place) => changesAnything(place, NEW_DAY));
  const waiting = everyone.filter(
    (actor) => actor.isPerson() && actor.system.breakdown > 0 && !sleepers.includes(actor),
  );
  const draft = (): CardData<"care"> =>
    careData("rest", sleepers, {
      base: days,
      places: tapped.map(({ uuid, system: { drawn, bled } }) => ({ uuid, drawn, bled })),
      bystanders: waiting.map(({ uuid }) => uuid),
    });
  return postWithSteps("care", [...sleepers, ...tapped, ...waiting], draft, { about: sleepers });
}

/** A place keeps whatever more has been drawn from it since the rest. */
function placeStep({ uuid, drawn, bled }: CardData<"care">["places"][number]): Step {
  return {
    actor: uuid,
    take: (actor) => change(asPlace(actor), NEW_DAY),
    takeBack: (actor) => {
      const place = asPlace(actor);
      return change(place, { drawn: Math.max(drawn, place.system.drawn), bled: bled || place.system.bled });
    },
  };
}

export function restPlan(card: Draft<"care">): Plan {
  const { base: days, patients, places, bystanders } = card.system;
  const personStep = (uuid: string): Step => ({
    actor: uuid,
    take: (subject) => {
      const actor = asPerson(subject);
      const [ledger, id] = [ledgerOf(actor), receiptId(card, uuid)];
      const heals = patients.includes(uuid) && !isDead(actor);
      return ledgerChange(
        actor,
        heals ? giveCare(ledger, { id, kind: "rest", amount: days }, actor.tableName) : passDays(ledger, { id }, days),
      );
    },
    takeBack: (actor) => undoing(card, asPerson(actor)),
  });
  return {
    steps: [...patients.map(personStep), ...places.map(placeStep), ...bystanders.map(personStep)],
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
    answer: (answers) => restParty(chosen(answers), answers.required("days")),
  });
}
