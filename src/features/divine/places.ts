// Tapping a Place of Power is two steps: the place yields, and then the taker gains what it yielded.
import { mentionOf } from "../../chat/names";
import { postWithSteps } from "../../chat/post";
import type { Person, PlaceOfPower } from "../../documents/actor";
import { type Change, change } from "../../documents/change";
import { requireAble } from "../../documents/ledger";
import type { Draft, Plan } from "../../documents/plans";
import type { Card } from "../../models/cards";
import { Problem } from "../../platform/text";
import { actorAt, requirePresent } from "../../platform/world";
import { wholeNumber } from "../../rules/core/refusal";
import { type Tap, type Yield, isTap, tapPlace } from "../../rules/divine/places";
import type { Facts } from "../../rules/state/steps";
import { asPerson, asPlace } from "../../ui/lookup";

export function placeOf(card: Card<"proposal">): PlaceOfPower | null {
  const place = actorAt(card.system.place);
  return place?.isPlace() ? place : null;
}

export function yieldIn({ essence = 0, flux = 0, base = 0 }: Facts): Yield {
  return { essence: Number(essence), flux: Number(flux), base: Number(base) };
}

function requireTaker(taker: Person, kind: Tap): void {
  requireAble(taker);
  if (kind !== "draw") requireDeity(taker);
}

export function tapPlan({ system: { kind, place, essence, actor } }: Draft<"proposal">): Plan | null {
  if (!isTap(kind)) return null;
  const yielding = (subject: Actor.Implementation): Change => {
    // The card may have waited. Once the place has yielded, the taker gains it whatever has become of them.
    const taker = actorAt(actor);
    if (taker?.isPerson()) requireTaker(taker, kind);
    const tapped = tapPlace(asPlace(subject).system, kind, essence);
    return { ...change(asPlace(subject), tapped.change), facts: { ...tapped.gain } };
  };
  const gaining = (subject: Actor.Implementation, facts: Facts): Change => {
    const [taker, gain] = [asPerson(subject), yieldIn(facts)];
    const { flux, primalBase } = taker.system._source;
    return change(taker, {
      "essence.lost": taker.system.essence.lost - gain.essence,
      "flux.value": flux.value + gain.flux,
      primalBase: primalBase + gain.base,
    });
  };
  return {
    steps: [
      { actor: place, take: yielding },
      { actor, take: gaining },
    ],
    chained: true,
  };
}

/** The owner of the place takes at once; anyone else's card waits for the GM. */
export async function askToTap(taker: Person, place: PlaceOfPower, kind: Tap, essence: number): Promise<void> {
  requirePresent(place);
  taker.requireOwner();
  requireTaker(taker, kind);
  // Someone who cannot observe the place must not learn its output from a refusal.
  tapPlace(place.isObserved ? place.system : { ...place.system._source, output: Infinity }, kind, essence);
  const system = {
    kind,
    place: place.uuid,
    text: mentionOf(place).name,
    essence: kind === "draw" ? wholeNumber(essence, "essence", 1) : 0,
  };
  await postWithSteps("proposal", [taker, place], () => system, { speaker: taker, about: [place], mustAct: [place] });
}

export function requireDeity(actor: Person): void {
  if (!actor.system.divine) throw new Problem("notDivine", { name: actor.tableName });
}
