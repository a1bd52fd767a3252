// Foundry's side of reading an attack: it gathers `resolveAttack`'s arguments from the card, its replies and its targets.
import { isHiddenOn, nameOn } from "../../chat/names";
import { type Attack, addressOf, keyOf } from "../../chat/parts";
import { requireVisible } from "../../chat/post";
import { repliesTo, subjectOf } from "../../chat/replies";
import type { Target } from "../../documents/actor";
import { type Card, isCard } from "../../models/cards";
import { Problem } from "../../platform/text";
import { DEFENCES } from "../../rules/combat/defence";
import type { Aimed } from "../../rules/combat/plan-attack";
import {
  type HitState,
  type PostedAttack,
  type Replies,
  type TargetResult,
  type TargetState,
  resolveAttack,
} from "../../rules/combat/resolve-attack";
import { type Overrule, ruled } from "../../rules/combat/sighting";
import { targetAt } from "../../ui/lookup";
import { spellOn } from "../magic";
import { resultOf } from "../rolls";
import { type ModulesWord, askModules } from "./pending-damage";

/** One target on a card. */
export interface Row extends TargetResult {
  /** What this user calls the target. */
  name: string;
  /** Null once it has been deleted. */
  actor: Target | null;
  replies: Replies;
  modules: ModulesWord | null;
  defence: Card<"test"> | undefined;
  ruling: Card<"flight"> | undefined;
  /** The GM's word on its range and cover. */
  overrule: Overrule | null;
  /** Someone has undone a hit on this row, so nothing is applied to it automatically. */
  wasUndone: boolean;
}

export type LiveRow = Row & { actor: Target; blow: HitState };

export function recordOf(card: Attack): PostedAttack {
  const { name, img, settings, blow, damageRoll, mode, shots, recoil, aim, strength, area, ranged, terms, targets } =
    card.system;
  const [id, need] = [keyOf(addressOf(card)), resultOf(card)?.roll.need ?? 0];
  return {
    id,
    need,
    name,
    img,
    settings,
    blow,
    damageRoll,
    mode,
    shots,
    recoil,
    aim,
    strength,
    area,
    ranged,
    terms,
    targets,
    tokenUuid: card.system.tokenUuid,
    bands: card.system.bands,
    radius: card.system.radius,
    explosion: card.system.explosion,
    boosts: card.system.boosts,
    effect: card.system.effect,
    spell: spellOn(card),
    attacker: card.system.actor,
    location: card.system.location,
  };
}

function readReplies(
  messages: ReturnType<typeof repliesTo>,
): Omit<Row, keyof TargetResult | "actor" | "name" | "modules"> {
  const notes = messages.filter((reply) => isCard(reply, "note")).map(({ system }) => system);
  const defence = messages
    .filter((reply) => isCard(reply, "test"))
    .find(({ system }) => DEFENCES.some((each) => each === system.purpose));
  const ruling = messages.findLast((reply) => isCard(reply, "flight"));
  const replies = {
    defence: (defence && resultOf(defence)?.total) ?? null,
    override: notes.findLast(({ kind }) => kind === "override")?.amount ?? null,
    consents: notes.some(({ kind }) => kind === "consent"),
    flight: ruling ? { id: ruling.id, d6: ruling.system.die, barriers: ruling.system.barriers } : null,
  };
  const overrule = notes.findLast(({ kind }) => kind === "overrule")?.overrule ?? null;
  return {
    replies,
    defence,
    ruling,
    overrule,
    wasUndone: notes.some(({ kind }) => kind === "undo" || kind === "undoneDeath"),
  };
}

/** `only` is a target's UUID, where one row is all that is wanted, and `state` stands in for that target's own. */
export function rowsOf(card: Attack, only?: string, state?: TargetState): Row[] {
  const record = recordOf(card);
  const messages = Map.groupBy(repliesTo(card), subjectOf);
  const overruleOf = (uuid: string): Overrule | null => readReplies(messages.get(uuid) ?? []).overrule;
  // Those in a blast follow the ruling on its centre, until they have one of their own.
  const targets = record.targets.map((target) => {
    const overrule = overruleOf(target.actorUuid) ?? overruleOf(target.sighting?.caughtWith || target.actorUuid);
    return overrule ? ruled(target, overrule, record.settings.penalties) : target;
  });
  const uuids = targets
    .filter((target) => !isUnseen(card, target))
    .map(({ actorUuid }) => actorUuid)
    .filter((uuid) => (only ?? uuid) === uuid);
  const read = new Map(
    uuids.map((uuid) => {
      const actor = targetAt(uuid);
      const modules = actor && askModules(card, actor, "blow");
      return [uuid, { actor, modules, ...readReplies(messages.get(uuid) ?? []) }];
    }),
  );
  const replies = new Map([...read].map(([uuid, row]) => [uuid, row.replies]));
  const defenders = new Map(
    [...read].flatMap(([uuid, { actor, modules }]) =>
      actor ? [[uuid, { ...(state ?? actor.system.asTarget), altered: modules?.altered }] as const] : [],
    ),
  );
  return resolveAttack({ ...record, targets }, resultOf(card)?.total ?? null, replies, defenders).flatMap((result) => {
    const { actorUuid, name } = result.target;
    const row = read.get(actorUuid);
    return row ? { ...result, ...row, name: nameOn(card, actorUuid, name) } : [];
  });
}

export function isLive(row: Row): row is LiveRow {
  return row.actor !== null && row.blow !== null;
}

export function liveRow(card: Attack, uuid: string): LiveRow {
  const [row] = rowsOf(card, uuid);
  if (!row) throw new Problem("notTargeted");
  if (!isLive(row)) throw new Problem("actorGone");
  return row;
}

/** For a dialog about one row, which can outlive the card or the target. */
export function requireRow(card: Attack, uuid: string): void {
  requireVisible(card);
  liveRow(card, uuid);
}

/** Whether a target on a card is a hidden token in a blast, which this user must not learn of. */
export function isUnseen(card: Attack, { actorUuid, sighting }: Aimed): boolean {
  return (sighting?.unseen ?? false) && isHiddenOn(card, actorUuid);
}
