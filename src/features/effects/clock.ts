// One clock. A card passes its time for each actor, and then the world's clock is moved to match. Time that a calendar
// or a combat has passed already gets its card afterwards.
import { postWithSteps } from "../../chat/post";
import { redraw } from "../../chat/redraw";
import { undoCardSteps } from "../../chat/steps-view";
import { isKeeper } from "../../documents/keeper";
import { queued } from "../../documents/queue";
import { changesAnything } from "../../documents/write";
import { type Card, type CardData, isCard } from "../../models/cards";
import { setting } from "../../platform/settings";
import { Problem, attempt } from "../../platform/text";
import { actorAt, everyActor, isTemplate, requireGM } from "../../platform/world";
import { NEW_DAY } from "../../rules/divine/places";
import { throughTime } from "../../rules/effects/passing";
import { passed } from "../../rules/effects/time";
import { asVehicle } from "../../ui/lookup";
import { chargeForecast, dailyCharges } from "../books";
import { bearerOf, effectsData, postChanges, rowFor } from "./bearers";
import { patronisedPlaces, withGains } from "./income";

export type TimeCard = Card<"effects" | "care">;
export type TimeData = Pick<CardData<"effects">, "span" | "bearers" | "places" | "charges">;

/** The furthest that time has been passed. Going back over it gives nothing again. */
function reached(): number {
  return setting("clock").reached ?? game.time.worldTime;
}

function setReached(time: number, card: string): Promise<unknown> {
  return game.settings.set("unisystem", "clock", { reached: time, card });
}

export function inClockOrder<T>(work: () => Promise<T>): Promise<T> {
  return queued("clock", work);
}

/** What passing the time up to `to` would do to these actors. */
export function timeData(actors: readonly Actor.Implementation[], to: number, seconds: number): TimeData {
  const from = reached();
  const patronised = patronisedPlaces();
  const isRunning = (id: string): boolean => game.combats.get(id)?.started ?? false;
  // A template's tokens each pass their own time.
  const people = actors.filter((actor) => actor.isPerson()).filter((actor) => !isTemplate(actor));
  const places = passed({ from, to }, "days") > 0 ? actors.filter((actor) => actor.isPlace()) : [];
  return {
    span: { from, to, seconds },
    bearers: people.flatMap((actor) => {
      const span = { from: Math.max(from, actor.system.clock ?? from), to };
      return rowFor(actor, withGains(actor, throughTime(bearerOf(actor), span, isRunning), span, patronised));
    }),
    places: places
      .filter((place) => changesAnything(place, NEW_DAY))
      .map(({ uuid, system: { drawn, bled } }) => ({ uuid, drawn, bled })),
    charges: dailyCharges(actors, { from, to }),
  };
}

/** The running costs of passing so much time, a sentence to a vehicle. */
export function costsAhead(seconds: number): string[] {
  return dailyCharges(everyActor(), { from: reached(), to: game.time.worldTime + seconds }).flatMap((row) => {
    const ship = actorAt(row.uuid);
    return ship ? chargeForecast(asVehicle(ship), row) : [];
  });
}

/** Those who must be locked while the time up to `to` is passed. */
export function touchedUntil(to: number): Actor.Implementation[] {
  const { bearers, places, charges } = timeData(everyActor(), to, 0);
  return [...bearers, ...places, ...charges].flatMap(({ uuid }) => actorAt(uuid) ?? []);
}

/** Moves the clock to the end of a card's time, or back to its start once it is undone. A repeat does nothing. */
export async function moveClockFor({ id, system: { span, undone } }: TimeCard): Promise<void> {
  if (!span || (setting("clock").card === id) !== undone) return;
  const [start, now] = [span.to - span.seconds, game.time.worldTime];
  if (undone ? now === span.to : now === start && span.seconds > 0)
    await game.time.advance(undone ? -span.seconds : span.seconds);
  await setReached(undone ? span.from : Math.max(span.from, span.to), undone ? "" : id);
}

export function passTime(seconds: number): Promise<Card<"effects">> {
  requireGM();
  return inClockOrder(async () => {
    const to = game.time.worldTime + seconds;
    const actors = touchedUntil(to);
    const card = await postWithSteps("effects", actors, () => effectsData("time", timeData(actors, to, seconds)), {
      about: actors,
    });
    await moveClockFor(card);
    return card;
  });
}

/** Later time stands on it, so only the last time that was passed can be taken back. */
export function requireLatest({ system: { span } }: TimeCard): void {
  if (span && game.time.worldTime !== span.to) throw new Problem("clockMoved");
}

export function undoTime(card: TimeCard): Promise<void> {
  return inClockOrder(async () => {
    requireLatest(card);
    await undoCardSteps(card);
    // A later card may have been undone since this one moved the clock.
    if (card.system.span && setting("clock").card !== card.id) await setReached(reached(), card.id);
    await moveClockFor(card);
  });
}

/** For time that something else has passed. It writes nothing while nothing is due, but to note a new minute. */
async function catchUp(seconds: number): Promise<void> {
  const to = game.time.worldTime;
  const actors = touchedUntil(to);
  const card = await postChanges(actors, () => effectsData("time", timeData(actors, to, seconds)));
  if (card || setting("clock").reached === null || passed({ from: reached(), to }, "minutes") > 0)
    await setReached(Math.max(reached(), to), card?.id ?? "");
}

function timeCards(): TimeCard[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages
    .filter((each) => isCard(each, "effects", "care"))
    .filter(({ system, author }) => system.span && author?.isGM);
}

async function finishLastCard(): Promise<void> {
  const card = timeCards().at(-1);
  if (card?.system.span && (card.system.undone || reached() < card.system.span.to)) await moveClockFor(card);
}

/** Only a GM moves the clock, so with none connected there is nothing to follow. */
export function followClock(): void {
  const follow = (work: () => Promise<void>): void => void (isKeeper(null) && attempt(() => inClockOrder(work)));
  Hooks.on("updateWorldTime", (time, delta) => {
    // A card offers Undo only while the clock stands where it left it.
    redraw(
      timeCards().flatMap(({ id, system: { span } }) => (span && [time, time - delta].includes(span.to) ? id : [])),
    );
    if (delta > 0) follow(() => catchUp(delta));
  });
  follow(() => finishLastCard().then(() => catchUp(Math.max(0, game.time.worldTime - reached()))));
}
