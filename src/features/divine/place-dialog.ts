import type { Person, PlaceOfPower } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import { actorsInPlay, targetedActors } from "../../platform/world";
import { TAPS, type Tap, tapPlace } from "../../rules/divine/places";
import type { Answers } from "../../ui/answers";
import { oneOf } from "../../ui/commands";
import { ask } from "../../ui/dialog";
import { type Option, numberField, optionsOf, select } from "../../ui/fields";
import { actorOptions } from "../../ui/people";
import { askToTap, requireDeity } from "./places";
import { confirmed, yieldName } from "./tap-warning";

function byIndex(actors: readonly Actor.Implementation[]): Option[] {
  return actorOptions(actors).map(({ label }, index) => ({ value: String(index), label }));
}

/** Whether this user can see it, in the directory or on the map. */
export function isKnownPlace(place: PlaceOfPower): boolean {
  return place.visible || place.getActiveTokens(false, true).some(({ hidden }) => !hidden);
}

export function knowsOfPlace(): boolean {
  return game.actors.contents.some((actor) => actor.isPlace() && isKnownPlace(actor));
}

/** Opens from a person's sheet or from a place's, and asks for the other. */
export function askTap(from: Person | PlaceOfPower): Promise<unknown> {
  const visible = [...new Set([...targetedActors(), ...actorsInPlay().filter((actor) => actor.visible)])];
  const places = from.isPlace() ? [from] : visible.filter((actor) => actor.isPlace());
  const candidates = from.isPerson() ? [from] : actorsInPlay().filter(({ isOwner }) => isOwner);
  const people = candidates.filter((actor) => actor.isPerson());
  const takers = people.toSorted((a, b) => Number(b.system.divine) - Number(a.system.divine));
  const read = (
    answers: Answers<"place" | "taker" | "tap" | "essence">,
  ): { place: PlaceOfPower; taker: Person; tap: Tap; essence: number } => {
    const [place, taker] = [places[answers.required("place")], takers[answers.required("taker")]];
    if (!place || !taker) throw new Problem("actorGone");
    const tap = oneOf(TAPS, answers.text("tap"));
    if (tap !== "draw") requireDeity(taker);
    return { place, taker, tap, essence: answers.required("essence") };
  };
  if (places.length === 0) throw new Problem("noPlace");
  if (takers.length === 0) throw new Problem("noActor");

  return ask({
    title: t("Place.tap"),
    verb: t("Common.confirm"),
    fields: [
      select("place", t("Place.place"), byIndex(places), "0"),
      select("taker", t("Place.taker"), byIndex(takers), "0"),
      select(
        "tap",
        t("Place.how"),
        optionsOf(takers.some(({ system }) => system.divine) ? TAPS : (["draw"] as const), (tap) => `Tap.${tap}`),
        "draw",
      ),
      numberField("essence", t("Place.essence"), 10, { min: 1 }),
    ],
    preview: (answers) => {
      const { place, tap, essence } = read(answers);
      const gain = place.isObserved
        ? t("Place.yields", { gain: yieldName(tap, tapPlace(place.system, tap, essence).gain) })
        : "";
      const lines = [t(`Place.effect.${tap}`), gain, place.isOwner ? "" : t("Place.asksGM")];
      return { template: "dialogs/lines", view: { lines: lines.filter(Boolean) } };
    },
    answer: async (answers) => {
      const { place, taker, tap, essence } = read(answers);
      if (!place.isOwner || (await confirmed(place, tap, essence))) await askToTap(taker, place, tap, essence);
    },
  });
}
