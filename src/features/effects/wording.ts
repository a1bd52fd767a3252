import { t } from "../../platform/text";
import type { Effect, EffectRule } from "../../rules/effects/effect";
import { SECONDS, UNITS, type Unit, roughly } from "../../rules/effects/time";
import { knownSkills } from "../../ui/lookup";
import { signed, targetName } from "../../ui/wording";

export function lengthName({ count, unit }: { count: number; unit: Unit }): string {
  return t(count === 1 ? `Time.one.${unit}` : `Time.many.${unit}`, { count });
}

/** Exactly: "1 day, 2 hours". */
export function spanName(seconds: number): string {
  const counts = UNITS.map((unit, at) => {
    const larger = UNITS[at + 1];
    return { unit, count: Math.floor((larger ? seconds % SECONDS[larger] : seconds) / SECONDS[unit]) };
  });
  return counts
    .filter(({ count }) => count > 0)
    .map(lengthName)
    .toReversed()
    .join(", ");
}

/** Empty where no time ends it. */
export function timeLeft({ until, endsAt }: Effect): string {
  const combat = endsAt && game.combats.get(endsAt.combat);
  if (endsAt && combat?.started) return lengthName({ count: Math.max(1, endsAt.round - combat.round), unit: "rounds" });
  return until === null ? "" : lengthName(roughly(until - game.time.worldTime));
}

/** What an effect does, a few words for each thing. */
export function doesOf({ modifiers, tick, stopsDodging, stopsRest }: EffectRule): string[] {
  return [
    ...modifiers.map(({ target, skill, value, when }) => {
      const name = (target === "skill" && knownSkills([]).find(({ key }) => key === skill)?.name) || targetName(target);
      return `${signed(value)} ${name} ${when}`.trim();
    }),
    tick.life !== 0 && t(`Effect.each.${tick.every}`, { life: signed(-tick.life) }),
    stopsDodging && t("Effect.noDodge"),
    stopsRest && t("Effect.noRest"),
  ].flatMap((text) => text || []);
}
