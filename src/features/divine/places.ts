// Tapping a Place of Power changes two documents: first the place, which records the yield, then the taker.
import { audienceAbout, mentionOf } from "../../chat/audience";
import { type Card, personOf, post } from "../../chat/post";
import { requireOpen } from "../../chat/replies";
import type { Person, PlaceOfPower } from "../../documents/actor";
import { ledgerOf, requireStanding } from "../../documents/ledger";
import { write } from "../../documents/write";
import { Problem } from "../../platform/text";
import { actorAt, requireIndividual, requirePresent } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { type Tap, isTap, tapPlace } from "../../rules/divine/places";
import { keep } from "../../rules/state/receipts";

export type Taking = PlaceOfPower["system"]["yields"][number];

export function placeOf(card: Card<"proposal">): PlaceOfPower | null {
  const place = actorAt(card.system.place);
  return place?.isPlace() ? place : null;
}

export function takingOf(place: PlaceOfPower, id: string): Taking | undefined {
  return place.system.yields.find((taking) => taking.id === id);
}

/** The taker, while a yield has yet to reach them. */
export function owedTo({ id, taker }: Taking): Person | null {
  const actor = actorAt(taker);
  return actor?.isPerson() && !actor.system.collected.includes(id) ? actor : null;
}

/** A repeat does nothing. */
export async function collect(taking: Taking): Promise<void> {
  const taker = owedTo(taking);
  await taker?.exclusively(async () => {
    if (!owedTo(taking)) return;
    const { id, essence, flux, base } = taking;
    const [source, ledger] = [taker.system._source, ledgerOf(taker)];
    const credited = keep(
      { ...ledger, essenceLost: ledger.essenceLost - essence },
      { type: "transfer", id, posted: 0, essence, flux, base },
    );
    await write(taker, {
      ...taker.system.store(credited),
      "flux.value": source.flux.value + flux,
      primalBase: source.primalBase + base,
      collected: [...source.collected, id],
    });
  });
}

/** The yield takes its card's id, so a repeat yields nothing more. */
export async function confirmTap(card: Card<"proposal">): Promise<void> {
  const [place, taker, { kind, essence }] = [placeOf(card), personOf(card), card.system];
  if (!place || !isTap(kind)) throw new Problem("actorGone");
  const taking = await place.exclusively(async () => {
    const recorded = takingOf(place, card.id);
    if (recorded) return recorded;
    requireOpen(card);
    const { change, gain } = tapPlace(place.system, kind, essence);
    const made = { id: card.id, taker: taker.uuid, ...gain };
    await write(place, { ...change, yields: [...place.system._source.yields, made] });
    return made;
  });
  await collect(taking);
}

/** The owner of the place takes at once; anyone else's card waits for the GM. */
export async function askToTap(taker: Person, place: PlaceOfPower, kind: Tap, essence: number): Promise<void> {
  requirePresent(place);
  requireIndividual(taker);
  requireStanding(taker);
  if (kind !== "draw") requireDeity(taker);
  // Someone who cannot observe the place must not learn its output from a refusal.
  tapPlace(place.isObserved ? place.system : { ...place.system._source, output: Infinity }, kind, essence);
  const system = {
    kind,
    place: place.uuid,
    text: mentionOf(place).name,
    essence: kind === "draw" ? wholeNumber(essence, "essence", 1) : 0,
  };
  const card = await taker.exclusively(() =>
    post("proposal", system, { speaker: taker, about: [place], audience: audienceAbout(taker) }),
  );
  if (place.isOwner) await confirmTap(card);
}

export function requireDeity(actor: Person): void {
  if (!actor.system.divine) throw new Problem("notDivine", { name: actor.tableName });
}
