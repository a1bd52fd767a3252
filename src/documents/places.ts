// Tapping a Place of Power changes two documents: first the place, which records the yield, then the taker.
import { writeSystem } from "../platform/system-data";
import { Problem } from "../platform/text";
import { actorAt, requirePresent } from "../platform/world";
import { wholeNumber } from "../rules/core/refusal";
import { type Tap, isTap, tapPlace } from "../rules/divine/places";
import type { Person, PlaceOfPower } from "./actor";
import { audienceAbout } from "./audience";
import { type Card, post } from "./messages";
import { personOf, requireOpen } from "./spends";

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
  await taker?.inTurn(async () => {
    if (!owedTo(taking)) return;
    const { _source: source, heldEssence } = taker.system;
    await taker.edit({
      "essence.value": heldEssence + taking.essence,
      "flux.value": source.flux.value + taking.flux,
      primalBase: source.primalBase + taking.base,
      collected: [...source.collected, taking.id],
    });
  });
}

/** The yield takes its card's id, so a repeat yields nothing more. */
export async function confirmTap(card: Card<"proposal">): Promise<void> {
  const [place, taker, { kind, essence }] = [placeOf(card), personOf(card), card.system];
  if (!place || !isTap(kind)) throw new Problem("actorGone");
  const taking = await place.inTurn(async () => {
    const recorded = takingOf(place, card.id);
    if (recorded) return recorded;
    requireOpen(card);
    const { change, gain } = tapPlace(place.system, kind, essence);
    const made = { id: card.id, taker: taker.uuid, ...gain };
    await writeSystem(place, { ...change, yields: [...place.system._source.yields, made] });
    return made;
  });
  await collect(taking);
}

/** The owner of the place takes at once; anyone else's card waits for the GM. */
export async function askToTap(taker: Person, place: PlaceOfPower, kind: Tap, essence: number): Promise<void> {
  requirePresent(place);
  // Someone who cannot observe the place must not learn its output from a refusal.
  tapPlace(place.isObserved ? place.system : { ...place.system._source, output: Infinity }, kind, essence);
  const system = {
    kind,
    place: place.uuid,
    text: place.tableName,
    essence: kind === "draw" ? wholeNumber(essence, "essence", 1) : 0,
  };
  const card = await taker.inTurn(() => post("proposal", system, { speaker: taker, audience: audienceAbout(taker) }));
  if (place.isOwner) await confirmTap(card);
}
