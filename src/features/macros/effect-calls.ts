// The calls for effects and time, as docs/macros.md describes them.
import { hasEffect } from "../../documents/effects";
import { findEffect } from "../../documents/library";
import type { Card } from "../../models/cards";
import { Refusal } from "../../rules/core/refusal";
import { SECONDS, UNITS, secondsIn } from "../../rules/effects/time";
import { asPerson } from "../../ui/lookup";
import { endEffect, giveEffect, passTime } from "../effects";
import { Arguments } from "./arguments";
import { targetsOf } from "./calls";

export function addEffectCall(options: unknown): Promise<Card<"effects"> | null> {
  const given = new Arguments(options, ["targets", "effect", ...UNITS]);
  const rule = given.effect("effect");
  if (!rule) throw new Refusal("unknownEffect", { name: given.text("effect") });
  const units = UNITS.filter((unit) => given.has(unit));
  const [unit] = units;
  // Several are added together, and counted in the smallest.
  const seconds = unit && secondsIn(Object.fromEntries(units.map((each) => [each, given.number(each, NaN)])));
  return giveEffect(
    targetsOf(given).map(asPerson),
    rule,
    unit && seconds ? { unit, count: seconds / SECONDS[unit] } : undefined,
  );
}

/** An effect that has left the library can still be ended by its key. */
export function removeEffectCall(options: unknown): Promise<Card<"effects">> {
  const given = new Arguments(options, ["targets", "effect"]);
  const [targets, key] = [targetsOf(given).map(asPerson), given.effect("effect")?.key ?? given.text("effect")];
  if (!findEffect(key) && !targets.some((each) => hasEffect(each, key)))
    throw new Refusal("unknownEffect", { name: key });
  return endEffect(targets, key);
}

export function passTimeCall(options: unknown): Promise<Card<"effects">> {
  const given = new Arguments(options, ["minutes", "hours", "days"]);
  return passTime(
    secondsIn({ minutes: given.number("minutes", 0), hours: given.number("hours", 0), days: given.number("days", 0) }),
  );
}
