// The head of any card with a roll: its total, grade, ladder and terms, and what can still be spent on it.
import type { Result } from "../../documents/rolls";
import { type RollCard, dealsInDrama, hasHeroicFeat, personOf, spendOnRoll, takesSpends } from "../../documents/spends";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { dieValue } from "../../rules/core/die";
import { HEROIC_FEAT_BONUS } from "../../rules/core/drama";
import { successLevels } from "../../rules/core/ladder";
import { type Term, type TermKey, named, total } from "../../rules/core/terms";
import type { Commands } from "../commands";
import { askAmount } from "../dialogs/amount";
import { type Labelled, figure, gradeName, ladderView, termViews } from "../wording";

/** These are announced. The rest could give away a stranger's scores or Life. */
const PUBLIC_TERMS: readonly TermKey[] = ["heroicFeat", "luck", "badLuck", "fury"];

function observes(card: RollCard): boolean {
  return card.isAuthor || game.user.isGM || (actorAt(card.system.actor)?.isObserved ?? false);
}

function shownTerms(card: RollCard, terms: readonly Term[]): Labelled[] {
  if (observes(card)) return termViews(terms);
  const isPublic = ({ key }: Term): boolean => PUBLIC_TERMS.includes(key);
  return termViews([named(t("Roll.bonus"), total(terms.filter((each) => !isPublic(each)))), ...terms.filter(isPublic)]);
}

function spendsOn(card: RollCard): object[] {
  const actor = actorAt(card.system.actor);
  if (!actor?.isPerson() || !actor.isOwner || !takesSpends(card)) return [];
  const { luck, badLuck } = actor.system;
  const heroic = dealsInDrama(actor) && !hasHeroicFeat(card);
  return [
    heroic && { command: "heroicFeat", label: `${t("Term.heroicFeat")} +${HEROIC_FEAT_BONUS}` },
    luck.value > 0 && { command: "luck", label: `${t("Term.luck")} (${luck.value})` },
    game.user.isGM && badLuck.value > 0 && { command: "badLuck", label: `${t("Term.badLuck")} (${badLuck.value})` },
  ].flatMap((spend) => spend || []);
}

export function rollView(card: RollCard, { roll, terms, total: rolled, levels }: Result): object {
  const { faces, need } = roll;
  const die = faces.length > 1 ? `${faces.join(", ")} → ${figure(dieValue(faces))}` : faces.join();
  const short = levels === 0 && successLevels(rolled) > 0;
  return {
    total: figure(rolled),
    success: levels > 0,
    grade: gradeName(levels),
    levels: levels > 0 && t(levels === 1 ? "Roll.oneLevel" : "Roll.levels", { levels }),
    need:
      need > 0 &&
      t(short ? "Roll.shortOf" : "Roll.needed", { grade: gradeName(need), reached: gradeName(successLevels(rolled)) }),
    ladder: ladderView(successLevels(rolled), need),
    terms: [...(die ? [{ label: t("Roll.die"), value: die }] : []), ...shownTerms(card, terms)],
    spends: spendsOn(card),
  };
}

function askLuck(card: RollCard, kind: "luck" | "badLuck"): Promise<unknown> {
  return askAmount({
    title: t(`Term.${kind}`),
    label: t("Roll.pointsToSpend", { left: personOf(card).system[kind].value }),
    verb: t("Roll.spend"),
    use: (points) => spendOnRoll(card, kind, points),
  });
}

export const SPEND_COMMANDS: Commands<RollCard> = {
  heroicFeat: (card) => spendOnRoll(card, "heroicFeat"),
  luck: (card) => askLuck(card, "luck"),
  badLuck: (card) => askLuck(card, "badLuck"),
};
