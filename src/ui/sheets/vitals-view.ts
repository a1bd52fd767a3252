import type { Person } from "../../documents/actor";
import { woundPenalty } from "../../documents/statuses";
import { icon } from "../../platform/assets";
import { ruleset, settings } from "../../platform/settings";
import { t } from "../../platform/text";
import { FURY_BONUS } from "../../rules/core/drama";
import type { Pool } from "../../rules/core/pools";
import { aimBonus } from "../../rules/core/shooting";
import { woundLevel } from "../../rules/core/wounds";
import { figure, figureView } from "../wording";
import { fieldOf, poolOf } from "./schema-fields";

export function isDivine({ system }: Person): boolean {
  return system.divine || system.rank > 0;
}

export function meterOf({ value, max }: Pool): number {
  return max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0;
}

/** Whatever is affecting someone just now, in words. */
export function statesOf(actor: Person): { text: string; img?: string; grave: boolean }[] {
  const { aiming, fury, breakdown, scores } = actor.system;
  const penalty = woundPenalty(actor);
  const level = woundLevel(penalty);
  return [
    actor.statuses.has("dead") && { text: t("Status.dead"), grave: true },
    actor.statuses.has("unconscious") && { text: t("Status.unconscious"), grave: true },
    level && {
      text: `${t(`Status.${level}`)} ${figure(penalty)}`,
      img: icon(level === "wounded" ? level : "badly-wounded"),
      grave: true,
    },
    aiming && { text: `${t("Status.aiming")} +${aimBonus(scores.perception)}`, img: icon("aiming"), grave: false },
    fury && { text: `${t("Status.fury")} +${FURY_BONUS}`, img: icon("fury"), grave: false },
    breakdown > 0 && { text: t("Sheet.breakdownDays", { days: breakdown }), img: icon("breakdown"), grave: true },
  ].flatMap((state) => state || []);
}

export function vitalsView(uid: string, actor: Person): object {
  const { system } = actor;
  const { parts } = system;
  const { fatigue } = ruleset();
  const pool = (key: "life" | "essence" | "endurance"): object => ({
    key,
    field: poolOf(actor, key, key, system[key].max, key === "essence"),
    max: figureView(`${uid}-${key}`, parts[key]),
    meter: meterOf(system[key]),
  });
  const luck = (key: "luck" | "badLuck"): object | false =>
    system[key].max > 0 && {
      label: t(`Term.${key}`),
      left: system[key].value,
      max: figureView(`${uid}-${key}`, parts[key]),
    };
  const usesEssence =
    fatigue || isDivine(actor) || actor.itemsOf("power").length > 0 || system.essence.value < system.essence.max;
  return {
    tiles: [
      pool("life"),
      { field: fieldOf(actor, "stun", "stunTaken") },
      settings().useDrama && { field: fieldOf(actor, "drama.value", "drama") },
      usesEssence && pool("essence"),
      fatigue && pool("endurance"),
      isDivine(actor) && {
        key: "flux",
        field: fieldOf(actor, "flux.value", "flux"),
        of: String(system.flux.max),
        meter: meterOf(system.flux),
      },
      luck("luck"),
      luck("badLuck"),
      { label: t("Field.armour"), figure: figureView(`${uid}-armour`, [...parts.worn, ...parts.natural]) },
      fatigue && { label: t("Field.speed"), figure: figureView(`${uid}-speed`, parts.speed) },
    ].filter(Boolean),
    states: statesOf(actor),
  };
}
