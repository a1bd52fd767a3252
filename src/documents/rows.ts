// Reads an attack card against its targets as they are now. The card draws this, and Apply writes it.
import { Problem } from "../platform/text";
import { actorAt } from "../platform/world";
import { type Shot, dealShots, rawDamage, readShots, strikesOf } from "../rules/core/attack";
import { diceResult } from "../rules/core/dice";
import { rulesetOf } from "../rules/core/rulesets";
import { afterHit, resolveHit } from "../rules/hit";
import { type Flight, fly, impactsOf } from "../rules/house/knockback";
import { type Receipt, findReceipt, isForgotten, partId } from "../rules/ledger";
import type { Defender } from "../rules/strike";
import type { Target } from "./actor";
import { type Card, isCard } from "./messages";
import { hitId } from "./receipts";
import { repliesTo } from "./replies";
import { type Result, resultOf } from "./rolls";
import { type Entry, armourDice } from "./targets";

/** A blow or a flight, applied or not. */
export interface Part {
  /** What Apply would do now. */
  preview: Receipt;
  /** The Life that it would be taken from. */
  life: number;
  applied: Receipt | undefined;
  forgotten: boolean;
}

export interface Row {
  uuid: string;
  name: string;
  shots: Shot[];
  defence: Card<"test"> | undefined;
  override: number | null;
  consents: boolean;
  /** Null once the target has been deleted. */
  struck: Struck | null;
}

export interface Struck {
  target: Target;
  hit: Part;
  /** How far it is knocked back. */
  distance: number;
  flight: (Part & { path: Flight; ruling: Card<"flight"> }) | null;
}

type Reply = ReturnType<typeof repliesTo>[number];

export function shotsOf(card: Card<"attack">, result: Result | null): Shot[] {
  const { blow, mode, shots, recoil, aim, settings } = card.system;
  const attack = { blow, mode, shots, recoil, aim, need: result?.roll.need ?? 0 };
  return readShots(attack, result?.total ?? null, rulesetOf(settings));
}

function defenderOf(target: Target, { armourRoll }: Entry): Defender {
  const { defender } = target.system;
  const dice = armourDice(target);
  return dice && armourRoll !== null ? { ...defender, worn: diceResult(dice, armourRoll) } : defender;
}

function partOf({ system }: Target, { life }: Defender, preview: Receipt): Part {
  return { preview, life, applied: findReceipt(system, preview.id), forgotten: isForgotten(system, preview.posted) };
}

function strike(
  card: Card<"attack">,
  entry: Entry,
  row: Omit<Row, "struck">,
  target: Target,
  ruling?: Card<"flight">,
): Struck {
  const { blow, strength, settings } = card.system;
  const { shots, override, consents } = row;
  const defender = defenderOf(target, entry);
  const defence = (row.defence && resultOf(row.defence)?.total) ?? null;
  const record = { id: hitId(card, entry.uuid), posted: card.timestamp, status: "" };
  const hit = partOf(target, defender, {
    ...resolveHit(
      { blow, strength, override, strikes: strikesOf(shots) },
      { ...defender, defence, consents },
      settings,
    ),
    ...record,
    basis: [shots[0]?.total, shots.length, rawDamage(shots), defence, override, consents].join(),
  });

  const distance = (hit.applied ?? hit.preview).knockback;
  if (!ruling) return { target, hit, distance, flight: null };
  const path = fly(distance, ruling.system.die, ruling.system.barriers);
  const flung = hit.applied ? defender : afterHit(defender, hit.preview.losses);
  const flight = partOf(target, flung, {
    ...resolveHit(impactsOf(path), flung, settings),
    ...record,
    id: partId(record.id, "knockback"),
    basis: [distance, ruling.id].join(),
  });
  return { target, hit, distance, flight: distance > 0 || flight.applied ? { ...flight, path, ruling } : null };
}

function readRow(card: Card<"attack">, entry: Entry, shots: Shot[], replies: readonly Reply[]): Row {
  const notes = replies.filter((reply) => isCard(reply, "note"));
  const row = {
    uuid: entry.uuid,
    name: entry.name,
    shots,
    defence: replies
      .filter((reply) => isCard(reply, "test"))
      .find(({ system }) => ["dodge", "parry"].includes(system.purpose)),
    override: notes.findLast(({ system }) => system.kind === "override")?.system.amount ?? null,
    consents: notes.some(({ system }) => system.kind === "consent"),
  };
  const target = actorAt(entry.uuid);
  const ruling = replies.findLast((reply) => isCard(reply, "flight"));
  return { ...row, struck: target?.isTarget() ? strike(card, entry, row, target, ruling) : null };
}

/** `only` is a target's UUID, where one row is all that is wanted. */
export function rowsOf(card: Card<"attack">, only?: string): Row[] {
  const { targets, area } = card.system;
  const dealt = dealShots(
    shotsOf(card, resultOf(card)),
    targets.map(({ shots }) => shots),
    area,
  );
  const replies = Map.groupBy(repliesTo(card), ({ system }) => system.actor);
  return targets.flatMap((entry, index) =>
    only && only !== entry.uuid ? [] : readRow(card, entry, dealt[index] ?? [], replies.get(entry.uuid) ?? []),
  );
}

export function liveRow(card: Card<"attack">, uuid: string): Row & { struck: Struck } {
  const [row] = rowsOf(card, uuid);
  if (!row?.struck) throw new Problem("actorGone");
  return { ...row, struck: row.struck };
}
