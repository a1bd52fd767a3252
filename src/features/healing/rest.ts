import { audienceOf, chosenAudience } from "../../chat/audience";
import { announce, post } from "../../chat/post";
import { notesOn } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import { isDead, ledgerOf, requireAlive, writeLedger } from "../../documents/ledger";
import { queued } from "../../documents/queue";
import { changesAnything, write } from "../../documents/write";
import { t } from "../../platform/text";
import { actorAt, everyActor, requireGM } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { NEW_DAY } from "../../rules/divine/places";
import { LONGEST_REST, passDays } from "../../rules/state/care";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";
import { chooser } from "../party";
import { type CareCard, applyCare, careData, careOn, careReceipt, requirePatients, takeBack } from "./care";

function people(): Person[] {
  return everyActor().filter((actor) => actor.isPerson());
}

/** The sleepers heal, and the days go by for the whole world as they do with New Day. */
export async function restParty(sleepers: readonly Person[], days: number): Promise<CareCard> {
  requireGM();
  wholeNumber(days, "days", 1, LONGEST_REST);
  requirePatients("rest", sleepers);
  const living = sleepers.filter((actor) => !isDead(actor));
  if (living.length === 0) sleepers.forEach(requireAlive);
  const tapped = everyActor()
    .filter((actor) => actor.isPlace())
    .filter((place) => changesAnything(place, NEW_DAY));
  const places = tapped.map(({ uuid, system: { drawn, bled } }) => ({ uuid, drawn, bled }));
  const data = careData("rest", sleepers, { base: days, places });
  const card = await post("care", data, { audience: chosenAudience(), about: sleepers });
  for (const actor of people()) {
    if (living.some(({ uuid }) => uuid === actor.uuid)) await applyCare(card, actor.uuid);
    else if (actor.system.breakdown > 0)
      await actor.exclusively(() => writeLedger(actor, passDays(ledgerOf(actor), careOn(card, actor.uuid), days)));
  }
  for (const place of tapped) await place.exclusively(() => write(place, NEW_DAY));
  return card;
}

export function canUndoRest(card: CareCard): boolean {
  return (
    game.user.isGM &&
    card.system.kind === "rest" &&
    card.author?.isGM === true &&
    notesOn(card, "restUndone").length === 0
  );
}

/** Takes back the healing and the days. A place keeps whatever more has been drawn from it since. */
export function undoRest(card: CareCard): Promise<void> {
  requireGM();
  return queued(card.id, async () => {
    if (!canUndoRest(card)) return;
    for (const actor of people()) if (careReceipt(card, actor)) await takeBack(card, actor);
    for (const { uuid, drawn, bled } of card.system.places) {
      const place = actorAt(uuid);
      if (!place?.isPlace()) continue;
      await place.exclusively(() =>
        write(place, { drawn: Math.max(drawn, place.system.drawn), bled: bled || place.system.bled }),
      );
    }
    await announce("restUndone", null, { replyTo: card, audience: audienceOf(card) });
  });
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
