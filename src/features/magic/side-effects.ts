// A spell's side effect, on the card of an attack or a healing.
import { rollsBlind } from "../../chat/audience";
import { type Attack, addressOf, keyOf } from "../../chat/parts";
import { announce, personOf, requireVisible } from "../../chat/post";
import { notesOn } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import type { Bill } from "../../documents/bills";
import { ledgerBill, ledgerOf, writeLedger } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { pair, t } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { type Spell, backlashOf, misfires, spellResult, strengthOf, waitsForGM } from "../../rules/magic/spells";
import { changeEffects } from "../../rules/state/effects";
import type { Ledger } from "../../rules/state/ledger";
import { undo } from "../../rules/state/undo";
import { childId, findReceipt, isForgotten } from "../../rules/state/receipts";
import type { Commands } from "../../ui/commands";
import { resultOf, rollTestsAutomatically } from "../rolls";

type SpellCard = Attack | Card<"care">;

export function spellOn(card: SpellCard): Spell | null {
  const { spell } = card.system;
  return spell && { ...spell, released: notesOn(card, "release").length > 0 };
}

/** Whether the spell is waiting for the GM, and so has neither hit nor missed. */
export function isHeldBack(card: SpellCard): boolean {
  const [spell, result] = [spellOn(card), resultOf(card)];
  return spell !== null && result !== null && waitsForGM(spellResult(result.total, spell)) && !spell.released;
}

/** Carries on a sum that comes to `full`, where a side effect halves it. */
export function halvingOn(card: SpellCard, full: number): string {
  const share = strengthOf(resultOf(card)?.total ?? null, spellOn(card));
  return share > 0 && share < 1 ? ` → ${Math.floor(full * share)}` : "";
}

function backlashId(cardKey: string): string {
  return childId(cardKey, "backlash");
}

function withBacklash(ledger: Ledger, cardKey: string, life: number): Ledger {
  const spared = undo(ledger, backlashId(cardKey));
  return life > 0 ? changeEffects(spared, backlashId(cardKey), { added: [], removed: [], life }) : spared;
}

/** The caster loses the Life as the card is posted. After a blind roll it waits for Apply, since it would tell the result. */
export function backlashBills(caster: Person, cardId: string, total: number, spell: Spell | null): Bill[] {
  const life = spell && !rollsBlind() ? backlashOf(total, spell) : 0;
  return life > 0 ? [ledgerBill(caster, withBacklash(ledgerOf(caster), cardId, life))] : [];
}

/** What the card now says that the caster loses, and what they have lost. Null once that can no longer change. */
function backlashOn(card: SpellCard): { due: number; taken: number } | null {
  const [caster, spell, result] = [actorAt(card.system.actor), spellOn(card), resultOf(card)];
  const id = backlashId(keyOf(addressOf(card)));
  if (!spell || !result || !caster?.isPerson() || !caster.isOwner || isForgotten(ledgerOf(caster), id)) return null;
  return { due: backlashOf(result.total, spell), taken: findReceipt(caster.system, "effects", id)?.losses.life ?? 0 };
}

/** Makes what the caster has lost agree with the card, or with `undone` gives it all back. */
export async function settleBacklash(card: SpellCard, undone: boolean = false): Promise<void> {
  const state = backlashOn(card);
  if (!state || state.taken === (undone ? 0 : state.due)) return;
  const caster = personOf(card);
  await caster.exclusively(async () => {
    requireVisible(card);
    const ledger = withBacklash(ledgerOf(caster), keyOf(addressOf(card)), undone ? 0 : (backlashOn(card)?.due ?? 0));
    if (!undone || game.user.isGM) return writeLedger(caster, ledger);
    await announce("undo", caster, {
      names: [game.user.name],
      exception: "report",
      bills: [ledgerBill(caster, ledger)],
    });
  });
  await rollTestsAutomatically(caster);
}

export interface SpellView {
  text: string;
  /** It says more than the rest of the card does, and so stays when the card folds. */
  isNews: boolean;
  /** The side effect's sum. */
  rolled: string | false;
  verb: string | false;
  canUndo: boolean;
  canRelease: boolean;
  settled: boolean;
}

export function spellView(card: SpellCard): SpellView | null {
  const [spell, total] = [spellOn(card), resultOf(card)?.total];
  if (!spell || total === undefined) return null;
  const [result, { level, die }, backlash] = [spellResult(total, spell), spell, backlashOn(card)];
  const waits = isHeldBack(card);
  const verb =
    backlash !== null && backlash.due !== backlash.taken && t(backlash.taken > 0 ? "Card.update" : "Card.apply");
  return {
    text: pair(
      t("Magic.level", { level }),
      t(`Magic.result.${waitsForGM(result) && !waits ? "released" : result}`, { life: backlashOf(total, spell) }),
    ),
    isNews: result === "halved" || result === "backlash",
    rolled: misfires(total, level) && t("Magic.sideEffect", { die, level, total: die + level }),
    verb,
    canUndo: (backlash?.taken ?? 0) > 0,
    canRelease: waits && game.user.isGM,
    settled: !verb && !waits,
  };
}

export const SPELL_COMMANDS: Commands<SpellCard> = {
  backlash: (card, { data }) => settleBacklash(card, data.key === "undo"),
  release: (card) => {
    requireGM();
    return spellView(card)?.canRelease && announce("release", personOf(card), { replyTo: card, exception: "asCard" });
  },
};
