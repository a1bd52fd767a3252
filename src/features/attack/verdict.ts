// The word for what an attack came to. "Hit" would mislead of a blessing, a burst overhead or a bite on armour.
import type { Attack } from "../../chat/parts";
import { t } from "../../platform/text";
import { outcomeOf } from "../../rules/combat/hit";
import type { Outcome } from "../../rules/combat/strike";
import { isUnaimed } from "../../rules/core/blow";
import type { LiveRow } from "./rows";

type Word = Outcome | "unharmed" | "underFire" | "affected" | "resisted" | "unaffected";

export interface Verdict {
  key: Word;
  label: string;
}

const OF_UNAIMED: Record<Outcome, Word> = {
  hit: "affected",
  defended: "resisted",
  miss: "unaffected",
  shield: "shield",
};

/** A hit that was meant to hurt and costs nothing. Only those who may know the target's protection can tell. */
export function glancesOff({ system }: Attack, { actor, blow }: LiveRow): boolean {
  const isFree = blow.state === "free" && outcomeOf(blow.preview.steps) === "hit";
  return isFree && system.blow.kind !== "harmless" && actor.isObserved;
}

function wordFor({ system: { mode, blow } }: Attack, outcome: Outcome): Word {
  if (mode === "suppress" && outcome === "hit") return "underFire";
  return isUnaimed(blow) ? OF_UNAIMED[outcome] : outcome;
}

export function verdictOf(card: Attack, outcome: Outcome, glanced: boolean = false): Verdict {
  const key = glanced ? "unharmed" : wordFor(card, outcome);
  return { key, label: t(`Outcome.${key}`) };
}
