import { amongObservers, everyone } from "../../chat/audience";
import { post } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { isDead, ledgerOf, writeLedger } from "../../documents/ledger";
import { write } from "../../documents/write";
import { icon } from "../../platform/assets";
import { attempt, t } from "../../platform/text";
import { giveCare, whyNoCare } from "../../rules/state/care";
import { careData, careOn } from "../healing";
import { traitsNow } from "./frighten";

/** The round is marked even when there is nothing to heal, so that going back over it gives nothing. */
function regenerate(actor: Person, now: { combat: string; round: number }): Promise<void> {
  return actor.exclusively(async () => {
    const last = actor.system.regenerated;
    if (last.combat === now.combat && last.round >= now.round) return;
    await write(actor, { regenerated: now });
    if (whyNoCare(ledgerOf(actor), "given")) return;
    const figures = { name: t("Trait.regeneration"), img: icon("regeneration"), base: traitsNow(actor).regenerates };
    const posting = { audience: amongObservers(everyone(), actor), speaker: actor, about: [actor] };
    const card = await post("care", careData("given", [actor], figures), posting);
    await writeLedger(actor, giveCare(ledgerOf(actor), careOn(card, actor.uuid), actor.tableName));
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
    if (!actor?.isPerson() || !actor.isOwner || traitsNow(actor).regenerates === 0 || isDead(actor)) return [];
    const round = roundDue(combat, place, combatant.isDefeated);
    return round > 0 ? { actor, round } : [];
  });
  for (const { actor, round } of due) await regenerate(actor, { combat: combat.id ?? "", round });
}

/** The GM's client does it, whoever moved the tracker. With no GM, that user does it for their own. */
export function followRegeneration(): void {
  Hooks.on("updateCombat", (combat, changes, _options, userId) => {
    const isMine = game.users.activeGM ? game.user.isActiveGM : userId === game.user.id;
    if (isMine && combat.started && ("turn" in changes || "round" in changes)) void attempt(() => regenerateIn(combat));
  });
}
