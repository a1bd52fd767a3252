// The head of any card with a roll: its total, grade, ladder and terms, and what can still be spent on it.
import { type Attack, attackAt, isAttack, messageOf } from "../../chat/parts";
import { personOf, requireVisible } from "../../chat/post";
import { subjectOf } from "../../chat/replies";
import { isCard } from "../../models/cards";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { DEFENCES } from "../../rules/combat/defence";
import { dieValue } from "../../rules/core/d10";
import { HEROIC_FEAT_BONUS } from "../../rules/core/drama";
import { SUCCESS, lowestTotal, successLevels } from "../../rules/core/ladder";
import { SPENDS, type Spent } from "../../rules/core/roll";
import { type Term, type TermKey, named, total } from "../../rules/core/terms";
import { askAmount } from "../../ui/amount-dialog";
import { type Click, oneOf } from "../../ui/commands";
import { type Labelled, type RungView, figure, gradeName, ladderView, termViews } from "../../ui/wording";
import { type Result, type RollCard, resultOf } from "./result";
import { canSpendShips, spendOnRoll, spendShips, spendsOpen } from "./spends";

/** These are announced, or plain to see. The rest could give away a stranger's scores or Life. */
const PUBLIC_TERMS: readonly TermKey[] = ["heroicFeat", "luck", "badLuck", "effect", "range"];

function observes(card: RollCard): boolean {
  return messageOf(card).isAuthor || game.user.isGM || (actorAt(card.system.actor)?.isObserved ?? false);
}

function shownTerms(card: RollCard, terms: readonly Term[]): Labelled[] {
  if (observes(card)) return termViews(terms);
  const isPublic = ({ key }: Term): boolean => PUBLIC_TERMS.includes(key);
  return termViews([named(t("Roll.bonus"), total(terms.filter((each) => !isPublic(each)))), ...terms.filter(isPublic)]);
}

export interface RollView {
  total: string;
  success: boolean;
  grade: string;
  levels: string | false;
  need: string | false;
  ladder: RungView[];
  terms: Labelled[];

  spends: { kind: keyof Spent | "shipFeat"; label: string }[];
}

export function rollView(card: RollCard, { roll, terms, total: rolled, levels }: Result): RollView {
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

    spends: [
      ...spendsOpen(card).map((kind) => ({
        kind,
        label: kind === "heroicFeat" ? `${t("Term.heroicFeat")} +${HEROIC_FEAT_BONUS}` : t(`Term.${kind}`),
      })),
      ...(canSpendShips(card)
        ? [{ kind: "shipFeat" as const, label: t("Vehicle.feat", { bonus: HEROIC_FEAT_BONUS }) }]
        : []),
    ],
  };
}

/** What an attack comes to against one of its targets, with its first shot. */
function totalAgainst(attack: Pick<Attack, "system">, rolled: number, uuid?: string): number {
  const { targets, terms, aim } = attack.system;
  return rolled + aim + total((targets.find(({ actorUuid }) => (uuid ?? actorUuid) === actorUuid) ?? { terms }).terms);
}

/** The points that would turn it: a defence must match its attack, and anything else must succeed. */
function shortfallOf(card: RollCard): number {
  const result = resultOf(card);
  if (!result) return 0;
  const passing = lowestTotal(Math.max(1, result.roll.need));
  if (isAttack(card) || isCard(card, "attack")) return passing - totalAgainst(card, result.total);
  const defends = isCard(card, "test") && DEFENCES.some((each) => each === card.system.purpose);
  const attack = defends ? attackAt(card.system.card, card.system.part) : undefined;
  const rolled = attack && resultOf(attack);
  if (!defends || !attack || !rolled) return passing - result.total;
  return Math.max(SUCCESS, totalAgainst(attack, rolled.total, subjectOf(card))) - result.total;
}

/** Luck starts at what would turn the roll, if there is that much. */
function askLuck(card: RollCard, kind: "luck" | "badLuck"): Promise<unknown> {
  const short = shortfallOf(card);
  return askAmount({
    value: kind === "luck" && short > 0 && short <= personOf(card).system.luck.value ? short : 1,
    title: t(`Term.${kind}`),
    requires: () => requireVisible(card),
    label: () => t("Roll.pointsToSpend", { left: personOf(card).system[kind].value }),
    verb: t("Roll.spend"),
    use: (points) => spendOnRoll(card, kind, points),
  });
}

export function spend(card: RollCard, { data }: Click): Promise<unknown> {
  if (data.key === "shipFeat") return spendShips(card);
  const kind = oneOf(SPENDS, data.key);
  return kind === "heroicFeat" ? spendOnRoll(card, kind) : askLuck(card, kind);
}
