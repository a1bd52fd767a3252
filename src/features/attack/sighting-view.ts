// A target's range, cover and conditions, as labels and as fields that overrule them.
import { effectNamed } from "../../documents/library";
import { setting } from "../../platform/settings";
import { pair, t } from "../../platform/text";
import { BANDS, type Band, type Bands, rangeTerm } from "../../rules/combat/shooting";
import { CHOSEN_COVERS, type Carry, type Overrule, REACH, type Sighting, coverTerm } from "../../rules/combat/sighting";
import { type Blow, isUnaimed } from "../../rules/core/blow";
import type { Penalties } from "../../rules/core/figures";
import type { Settings } from "../../rules/core/rulesets";
import type { Term } from "../../rules/core/terms";
import type { Cover } from "../../rules/map/cover";
import type { Answers } from "../../ui/answers";
import { type Field, checkbox, select } from "../../ui/fields";
import { decimal, figure, signed } from "../../ui/wording";

function yardsLabel({ yards, unit }: Sighting): string {
  if (yards === null) return "";
  return unit ? t("Map.units", { distance: decimal(yards), unit }) : t("Map.yards", { distance: decimal(yards) });
}

function withPenalty(name: string, { value }: Term): string {
  return value === 0 ? name : `${name} ${signed(value)}`;
}

function bandLabel(band: Band): string {
  return withPenalty(t(`Band.${band}`), rangeTerm(band));
}

function coverLabel(cover: Cover, penalties: Penalties): string {
  return cover === "full" ? t("Cover.full") : withPenalty(t(`Cover.${cover}`), coverTerm(cover, penalties));
}

export interface SightingView {
  labels: string[];
  warning: string | false;
}

/** With a `secret`, one of the two is hidden from this user, and the distance would say where. */
export function sightingView(
  sighting: Sighting,
  { ranged, bands, settings, blow }: Carry & { settings: Settings; blow: Blow },
  secret: boolean,
): SightingView {
  const { yards, range, cover, caughtWith, conditions, outOfReach, apart } = sighting;
  if (sighting.covers) return { labels: [t("Hold.inTheWay")], warning: false };
  const labels = [
    caughtWith ? t("Map.caught") : !secret && yardsLabel(sighting),
    ranged && (range !== "short" || (bands !== null && yards !== null && !caughtWith)) && bandLabel(range),
    ranged && cover !== "none" && coverLabel(cover, settings.penalties),
    // Beside a power that is not aimed, they would read as what it had done.
    ...(isUnaimed(blow) ? [] : conditions).map((condition) => effectNamed(condition)),
  ];
  return {
    labels: labels.filter((label): label is string => Boolean(label)),
    warning: !secret && (outOfReach ? t("Map.outOfReach", { reach: REACH }) : apart && t("Map.apart")),
  };
}

export type OverruleName = `${keyof Overrule | "reach"}${string}`;

/** One pair of fields. `key` tells it from the others, and `name` is whom it is about, where there are several. */
interface Subject {
  key: string;
  name: string;
  sighting: Sighting;
}

function labelFor(what: string, { name }: Subject): string {
  return name ? pair(what, name) : what;
}

/** Its first choice is always the empty one, so that a field which was left alone follows the map as tokens move. */
export function rangeField(subject: Subject, bands: Bands | null, chosen: string): Field<OverruleName> {
  const { yards, range } = subject.sighting;
  const label = (band: Band): string =>
    bands && band !== "beyond"
      ? t(`Range.${band}`, { yards: bands[band], penalty: figure(rangeTerm(band).value) })
      : bandLabel(band);
  const first = yards === null ? label(range) : t("Map.measured", { what: bandLabel(range) });
  const others = BANDS.filter((band) => yards !== null || band !== range);
  const options = [{ value: "", label: first }, ...others.map((value) => ({ value, label: label(value) }))];
  return select(`range${subject.key}`, labelFor(t("Term.range"), subject), options, chosen);
}

export function coverField(
  subject: Subject,
  chosen: string,
  penalties: Penalties = setting("penalties"),
): Field<OverruleName> {
  const { yards, cover } = subject.sighting;
  const first =
    yards === null ? coverLabel(cover, penalties) : t("Map.measured", { what: coverLabel(cover, penalties) });
  const others = CHOSEN_COVERS.filter((each) => yards !== null || each !== cover);
  const options = [
    { value: "", label: first },
    ...others.map((value) => ({ value, label: coverLabel(value, penalties) })),
  ];
  return select(`cover${subject.key}`, labelFor(t("Term.cover"), subject), options, chosen);
}

export function reachField(subject: Subject, ticked: boolean): Field<OverruleName> {
  return checkbox(`reach${subject.key}`, labelFor(t("Map.withinReach"), subject), ticked, { wide: true });
}

export function readOverrule(answers: Answers<OverruleName>, key: string): Overrule {
  return {
    range:
      BANDS.find((band) => band === answers.text(`range${key}`)) ?? (answers.checked(`reach${key}`) ? "short" : ""),
    cover: CHOSEN_COVERS.find((cover) => cover === answers.text(`cover${key}`)) ?? "",
  };
}
