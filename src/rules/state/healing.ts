// What healing does to a ledger, the first time and whenever its roll changes.
import { noLosses } from "../combat/hit";
import { sameDue, settle, vitalsOf } from "./owed";
import { type HealingReceipt, type Rested, findReceipt, keep } from "./receipts";
import { type Ledger, rested, shift } from "./ledger";
import { undoHealing } from "./undo";

export interface Healing {
  id: string;
  life: number;
  stun: number;
  drama: number;
  /** I Think I'm Ok wakes nobody. */
  wakes: boolean;
  /** It is the one treatment, or repair, that these wounds can have. */
  treats?: boolean;
  essence?: number;
  rest?: Rested;
}

/** Heals no more than is lost. If it was applied before, only the difference in Life is. */
export function heal(ledger: Ledger, healing: Healing): Ledger {
  const { id, life, stun, drama, wakes, treats = false, essence = 0, rest = null } = healing;
  const earlier = findReceipt(ledger, "healing", id);
  if (earlier) return healAgain(ledger, earlier, healing);
  const losses = {
    ...noLosses(),
    life: 0 - Math.min(life, ledger.lifeLost),
    stun: 0 - Math.min(stun, ledger.stun),
    essence: 0 - Math.min(essence, Math.max(0, ledger.essenceLost)),
  };
  const ended = ledger.effects.filter(({ endsOnHealing }) => endsOnHealing && losses.life < 0);
  const effects = ledger.effects.filter((each) => !ended.includes(each));
  const next = settle({ ...rested(shift(ledger, losses), rest, 1), effects, drama: ledger.drama - drama }, { wakes });
  // A vehicle's vitals are endless, and could not be stored.
  const from = ledger.body ? vitalsOf(ledger) : { life: 0, stun: 0 };
  const figures = { losses, drama, from, offered: life, found: ledger.lifeLost, treats, rest, ended };
  return keep(next, { type: "healing", id, ...figures, ...reliefBetween(ledger, next) });
}

function reliefBetween(
  { wounds: before }: Ledger,
  { wounds: after }: Ledger,
): Pick<HealingReceipt, "cancelled" | "woke"> {
  return {
    cancelled: before.due.filter((due) => !after.due.some((other) => sameDue(due, other))),
    woke: after.unconscious ? "" : before.unconscious,
  };
}

/** A roll that has changed since it was applied. It reaches only the wounds that it found. */
function healAgain(ledger: Ledger, earlier: HealingReceipt, { life, wakes }: Healing): Ledger {
  if (life === earlier.offered) return ledger;
  const wanted = Math.min(life, earlier.found) + earlier.losses.life;
  const more = Math.min(wanted, life > earlier.offered ? ledger.lifeLost : 0);
  const difference = { ...noLosses(), life: 0 - more };
  const next =
    more < 0
      ? undoHealing(ledger, { ...earlier, losses: { ...noLosses(), life: more }, drama: 0, rest: null, ended: [] })
      : settle(shift(ledger, difference), { wakes });
  const { cancelled, woke } = reliefBetween(ledger, next);
  const receipt = {
    ...earlier,
    offered: life,
    losses: { ...earlier.losses, life: earlier.losses.life - more },
    cancelled: [...earlier.cancelled, ...cancelled],
    woke: earlier.woke || woke,
  };
  return keep({ ...next, receipts: ledger.receipts }, receipt);
}
