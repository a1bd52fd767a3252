/** How long an Active Effect lasts, in seconds or in rounds. V13 only counts; V14 also marks the effect as expired. */
import { Hooks } from "../client/hooks.ts";
import { generation } from "../client/options.ts";
import { time } from "../client/time.ts";
import { asData, type Data } from "../data/objects.ts";
import { allTokens, currentUser, world } from "./registry.ts";

export interface Duration {
  type: "seconds" | "turns" | "none";
  remaining: number | null;
}

function currentRound(): number | undefined {
  return world.Combat.contents[0]?.round;
}

/** V13's duration, as V14's duration and start. */
export function inUnits(duration: unknown): Data {
  const { seconds, rounds, startTime = null, startRound = null } = asData(duration);
  if (!seconds && !rounds) return {};
  return {
    duration: { value: seconds ?? rounds, units: seconds ? "seconds" : "rounds" },
    start: { time: startTime, round: startRound },
  };
}

function spanOf(source: Data): Data {
  return asData(generation === 14 ? source : inUnits(source.duration));
}

/** The changes that make an effect start now, unless it says when it started. */
export function starting(source: Data): Data {
  const start = asData(spanOf(source).start);
  const [startTime, startRound] = [start.time ?? time.worldTime, start.round ?? currentRound() ?? null];
  return generation === 14
    ? { start: { time: startTime, round: startRound } }
    : { duration: { startTime, startRound } };
}

export function durationOf(source: Data): Duration {
  const span = spanOf(source);
  const [{ value, units }, start] = [asData(span.duration), asData(span.start)];
  if (typeof value !== "number") return { type: "none", remaining: null };
  const [now, began] = units === "seconds" ? [time.worldTime, start.time] : [currentRound(), start.round];
  const remaining = now === undefined ? null : Number(began ?? now) + value - now;
  return { type: units === "seconds" ? "seconds" : "turns", remaining };
}

function markExpired(): void {
  if (!currentUser().isActiveGM) return;
  const actors = new Set([...world.Actor, ...allTokens().flatMap(({ actor }) => actor ?? [])]);
  for (const effect of [...actors].flatMap((actor) => [...actor.allApplicableEffects()])) {
    const { remaining } = effect.updateDuration();
    if (remaining !== null && remaining <= 0) effect.update({ duration: { expired: true } }).catch(console.error);
  }
}

export function watchDurations(): void {
  if (generation === 14) for (const hook of ["updateWorldTime", "updateCombat"]) Hooks.on(hook, markExpired);
}
