// Hits on one target are worked out in turn, each against what the last one left, and stored in one write.
import type { Attack } from "../../chat/parts";
import type { Target } from "../../documents/actor";
import { givingNow } from "../../documents/effects";
import { ledgerOf, writeLedger } from "../../documents/ledger";
import { stagesFor } from "../../documents/library";
import { Problem, notify, t } from "../../platform/text";
import { actorAt, tokenAt } from "../../platform/world";
import { samePlace } from "../../rules/combat/flight-line";
import { HELD } from "../../rules/combat/holds";
import type { TargetState } from "../../rules/combat/resolve-attack";
import type { Blow } from "../../rules/core/blow";
import { byShield } from "../../rules/divine/shields";
import type { Effect } from "../../rules/effects/effect";
import { begun, withAdded } from "../../rules/effects/giving";
import { dispel } from "../../rules/state/effects";
import { applyHit } from "../../rules/state/hits";
import type { Ledger } from "../../rules/state/ledger";
import { type HitReceipt, findReceipt } from "../../rules/state/receipts";
import { askModules } from "./pending-damage";
import { type Row, rowsOf } from "./rows";

/** The two things that an attack can do to one target. */
export const HIT_KINDS = ["blow", "flight"] as const;
export type HitKind = (typeof HIT_KINDS)[number];

/** What the `unisystem.preCalculateDamage` hook is given. A module may change the figures of `blow`. */
export interface PendingDamage {
  message: ChatMessage.Implementation;
  /** Which attack it is, from 0, where the message is a volley. */
  part: number | null;
  kind: HitKind;
  blow: Blow;
}

/** The line was measured from where the token stood. One that has left that spot takes the damage, and is not moved. */
function movingIfItCan(actor: Target, receipt: HitReceipt, earlier: HitReceipt | undefined): HitReceipt {
  const { moved } = receipt;
  if (!moved) return receipt;
  if (earlier) return earlier.moved ? receipt : { ...receipt, moved: null };
  if (samePlace(tokenAt(moved.tokenUuid)?._source, moved.from)) return receipt;
  notify("warn", t("Flight.leftAlone", { name: actor.tableName }));
  return { ...receipt, moved: null };
}

function effectsGiven({ system }: Attack, actor: Target, { id, conditions, levels, halved }: HitReceipt): Effect[] {
  if (!actor.isPerson()) return [];
  const powerLevel = system.blow.magical ? (system.spell?.level ?? 1) : 0;
  const giving = { ...givingNow(id, actor, actorAt(system.actor)), levels, halved, powerLevel };
  // A net or a spell holds by itself.
  const holder = system.ranged || system.blow.magical ? "" : system.actor;
  const given = conditions
    .flatMap((key) => begun(system.effect[0]?.key === key ? system.effect : stagesFor(key), giving))
    .map((effect) => (effect.key === HELD ? { ...effect, holder } : effect));
  // It refuses one too many by name.
  withAdded(actor.system.effects, given, actor.tableName);
  return given;
}

/** Hits that are yet to be stored. Its target must stay locked from first to last. */
export class Hits {
  ledger: Ledger;
  readonly #stored: Ledger;
  readonly #state: TargetState;
  readonly #added: { receipt: HitReceipt; replaces: HitReceipt | undefined; stands: boolean }[] = [];

  constructor(readonly actor: Target) {
    this.ledger = this.#stored = ledgerOf(actor);
    this.#state = actor.system.asTarget;
  }

  /** Whether the last hit changed more than `row` follows, so that it must be stored before another attack is read. */
  get mustBeStored(): boolean {
    const last = this.#added.at(-1)?.receipt;
    return last !== undefined && (last.losses.drained !== 0 || last.conditions.length > 0 || last.moved !== null);
  }

  /** The target's row on an attack, as it will read once these hits are stored. */
  row(card: Attack): Row | undefined {
    const [state, before, now] = [this.#state, this.#stored, this.ledger];
    return rowsOf(card, this.actor.uuid, {
      ...state,
      life: state.life - (now.lifeLost - before.lifeLost),
      stun: state.stun + now.stun - before.stun,
      shields: byShield((each) => Math.max(0, state.shields[each] + now.shields[each] - before.shields[each])),
      receipts: now.receipts,
      dropped: now.dropped,
    })[0];
  }

  /** A repeat does nothing. */
  add(card: Attack, kind: HitKind): void {
    const [{ actor }, row] = [this, this.row(card)];
    const now = row?.[kind];
    if (now?.state === "forgotten") throw new Problem("tooOld");
    if (now?.state !== "waiting" && now?.state !== "changed") return;
    const cancelled = kind === "blow" ? row?.modules?.cancelled : askModules(card, actor, kind).cancelled;
    if (cancelled) throw new Problem("damageCancelled");
    const receipt = movingIfItCan(actor, { ...now.preview }, now.applied);
    if (!Hooks.call("unisystem.preApplyDamage", actor, receipt)) throw new Problem("damageCancelled");
    this.ledger = dispel(applyHit(this.ledger, receipt, effectsGiven(card, actor, receipt)), receipt);
    const stands = findReceipt(this.ledger, "hit", receipt.id) !== undefined;
    this.#added.push({ receipt, replaces: now.applied, stands });
  }

  async store(): Promise<void> {
    if (this.#added.length > 0) await writeLedger(this.actor, this.ledger);
    for (const { receipt, replaces, stands } of this.#added) {
      if (replaces) Hooks.callAll("unisystem.damageUndone", this.actor, replaces);
      if (stands) Hooks.callAll("unisystem.damageApplied", this.actor, receipt);
    }
  }
}

/** For a caller that has locked the target. If a hit is refused, those before it still land. */
export async function writeHits(actor: Target, add: (hits: Hits) => void): Promise<void> {
  const hits = new Hits(actor);
  try {
    add(hits);
  } finally {
    await hits.store();
  }
}
