import type { Person, Vehicle } from "../documents/actor";
import { ledgerOf } from "../documents/ledger";
import { woundPenalty } from "../documents/statuses";
import { isStillTakingAim, madeThisRound } from "../documents/turns";
import { traitsNow } from "../features/creatures";
import { type OwedView, firstOwed } from "../features/rolls";
import { icon } from "../platform/assets";
import { ruleset, settings } from "../platform/settings";
import { pair, t } from "../platform/text";
import { aimBonus } from "../rules/combat/shooting";
import { woundLevel } from "../rules/combat/wounds";
import { SHIELDS } from "../rules/divine/shields";
import { DESTROYED, hasStatus } from "../rules/state/owed";
import type { Field } from "../ui/fields";
import { type FigureView, figure, figureView } from "../ui/wording";
import { type EffectChip, effectChips } from "./effect-chips";
import { type LifeBar, chipsOf, lifeBar, meterOf } from "./gauges";
import { castingStates, usesEssence } from "./magic-view";
import { isMindless } from "./mindless";
import { fieldOf, poolOf } from "./schema-fields";

export interface StateView {
  text: string;
  img?: string;
  grave: boolean;
}

/** One figure at the head of a sheet. */
export interface Tile extends Partial<LifeBar> {
  key?: string;
  label?: string;
  field?: Field;
  plain?: string;
  left?: number;
  of?: string;
  max?: FigureView;
  figure?: FigureView;
  chips?: number[];
}

/** In a running combat, what someone has done this round. */
export function roundStates(actor: Person): StateView[] {
  const made = madeThisRound(actor);
  return made ? [{ text: t("Turn.made", { ...made }), grave: false }] : [];
}

/** Whatever is affecting someone just now, in words. */
export function statesOf(actor: Person): StateView[] {
  const { aiming, scores } = actor.system;
  const [penalty, ledger] = [woundPenalty(actor), ledgerOf(actor)];
  const level = woundLevel(penalty);
  const aim = `${t("Status.aiming")} +${aimBonus(scores.perception)}`;
  return [
    hasStatus(ledger, "dead") && {
      text: t(ledger.wounds.dead === DESTROYED ? "Trait.destroyed" : "Status.dead"),
      grave: true,
    },
    hasStatus(ledger, "unconscious") && { text: t("Status.unconscious"), grave: true },
    level && {
      text: `${t(`Status.${level}`)} ${figure(penalty)}`,
      img: icon(level === "wounded" ? level : "badly-wounded"),
      grave: true,
    },

    aiming && { text: isStillTakingAim(actor) ? t("Turn.aimWaits", { aim }) : aim, img: icon("aiming"), grave: false },
    ...castingStates(actor),
  ].flatMap((state) => state || []);
}

function traitViews(actor: Person): StateView[] {
  const { painless, weakSpot, plainBullets, vampire, fearsome, regenerates } = traitsNow(actor);
  return [
    painless && t("Field.painless"),
    weakSpot && pair(t("Field.weakSpot"), t(`Trait.spot.${weakSpot}`)),
    plainBullets && t("Field.plainBullets"),
    vampire && t("Field.vampire"),
    fearsome > 0 && `${t("Field.fearsome")} ${fearsome}`,
    regenerates > 0 && t("Trait.regenerates", { life: regenerates }),
  ].flatMap((text) => (text ? { text, grave: false } : []));
}

/** A god's shields are on the Divine tab. One who has lost that tab in play may still have some standing. */
function shieldViews({ system: { isDeity, shields } }: Person): StateView[] {
  const standing = isDeity ? [] : SHIELDS.filter((shield) => shields[shield] > 0);
  return standing.map((shield) => ({ text: `${t(`Layer.${shield}`)} ${shields[shield]}`, grave: false }));
}

export interface VitalsView {
  tiles: Tile[];
  states: StateView[];
  owed?: OwedView | null;
  chips?: EffectChip[];
}

/** Where their kind starts with no Drama, its tile waits until they have some, or until Edit lets it be typed in. */
function showsDrama({ system, type }: Person, editing: boolean): boolean {
  return settings().useDrama && (editing || system.drama.value > 0 || ruleset().start[type].drama > 0);
}

export function vitalsView(uid: string, actor: Person, editing: boolean): VitalsView {
  const { system } = actor;
  const { parts } = system;
  const { fatigue } = ruleset();
  const pool = (key: "life" | "essence" | "endurance"): Tile => ({
    key,
    field: poolOf(actor, key, key, system[key], key === "essence"),
    max: figureView(`${uid}-${key}`, parts[key]),
    meter: meterOf(system[key]),
  });
  // The mindless spend neither pool, so these show only once something has taken from them.
  const tires = (key: "essence" | "endurance"): boolean =>
    fatigue && (editing || !isMindless(actor) || system[key].value !== system[key].max);
  const luck = (key: "luck" | "badLuck"): Tile | false =>
    system[key].max > 0 && {
      label: t(`Term.${key}`),
      left: system[key].value,
      max: figureView(`${uid}-${key}`, parts[key]),
    };
  return {
    tiles: [
      { ...pool("life"), ...lifeBar(actor) },
      showsDrama(actor, editing) && {
        field: fieldOf(actor, "drama.value", "drama"),
        chips: chipsOf(system.drama.value),
      },
      { field: fieldOf(actor, "stun", "stunTaken") },
      { label: t("Field.armour"), figure: figureView(`${uid}-armour`, [...parts.worn, ...parts.natural]) },

      (tires("essence") || usesEssence(actor)) && pool("essence"),
      tires("endurance") && pool("endurance"),
      actor.system.isDeity && {
        key: "flux",
        field: fieldOf(actor, "flux.value", "flux"),
        of: String(system.flux.max),
        meter: meterOf(system.flux),
      },
      luck("luck"),
      luck("badLuck"),
      fatigue && { label: t("Field.speed"), figure: figureView(`${uid}-speed`, parts.speed) },
    ].flatMap((tile) => tile || []),
    states: [...roundStates(actor), ...statesOf(actor), ...traitViews(actor), ...shieldViews(actor)],
    owed: firstOwed(actor),
    chips: effectChips(actor),
  };
}

export function vehicleStates({ system }: Vehicle): StateView[] {
  return system.down ? [{ text: t("Vehicle.wrecked"), grave: true }] : [];
}
