import { post } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { bill } from "../../documents/bills";
import { isKeeper } from "../../documents/keeper";
import { isDead, ledgerBill, ledgerOf } from "../../documents/ledger";
import { write } from "../../documents/write";
import { icon } from "../../platform/assets";
import { attempt, t } from "../../platform/text";
import { isTemplate } from "../../platform/world";
import { giveCare, whyNoCare } from "../../rules/state/care";
import { childId } from "../../rules/state/receipts";
import { careData } from "../healing";
import { traitsNow } from "./frighten";

/** The round is marked even when there is nothing to heal, so that going back over it gives nothing. */
function regenerate(actor: Person, now: { combat: string; round: number }): Promise<void> {
  return actor.exclusively(async () => {
    const last = actor.system.regenerated;
    if (last.combat === now.combat && last.round >= now.round) return;
    if (whyNoCare(ledgerOf(actor), "given")) return write(actor, { regenerated: now });
    const figures = { name: t("Trait.regeneration"), img: icon("regeneration"), base: traitsNow(actor).regenerates };
    const id = foundry.utils.randomID();
    const healed = giveCare(
      ledgerOf(actor),
      { id: childId(id, actor.uuid), kind: "given", amount: figures.base },
      actor.tableName,
    );
    const bills = [ledgerBill(actor, healed), bill(actor, { regenerated: now })];
    await post("care", careData("given", [actor], figures), { id, speaker: actor, exception: "observers", bills });
  });
}

/** The round whose turn has come for this place in the order, or 0. The tracker may step over the unconscious. */
function roundDue({ round, turn }: Combat.Implementation, place: number, isSkipped: boolean): number {
  if (place === turn) return round;
  if (!isSkipped || turn === null) return 0;
  return place < turn ? round : round - 1;
}

async function regenerateIn(combat: Combat.Implementation): Promise<void> {
  const due = combat.turns.flatMap((combatant, place) => {
    const { actor } = combatant;
    if (!actor?.isPerson() || !isKeeper(actor) || traitsNow(actor).regenerates === 0 || isDead(actor)) return [];
    // A combatant may have no token.
    if (isTemplate(actor)) return [];
    const round = roundDue(combat, place, combatant.isDefeated);
    return round > 0 ? { actor, round } : [];
  });
  for (const { actor, round } of due) await regenerate(actor, { combat: combat.id ?? "", round });
}

export function followRegeneration(): void {
  Hooks.on("updateCombat", (combat, changes) => {
    if (combat.started && ("turn" in changes || "round" in changes)) void attempt(() => regenerateIn(combat));
  });
}
