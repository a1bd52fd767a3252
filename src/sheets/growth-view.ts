// The Experience tab: what is left, what it can buy, and the history.
import type { Person } from "../documents/actor";
import {
  type Raise,
  accountOf,
  askQuality,
  buyLevel,
  canUndoPurchase,
  raisesOf,
  undoPurchase,
} from "../features/experience";
import { t } from "../platform/text";
import { ATTRIBUTES } from "../rules/core/attributes";
import { type Balance, type Growth, PURCHASES } from "../rules/core/experience";
import type { Commands } from "../ui/commands";
import { figure, signed } from "../ui/wording";

interface StepView extends Raise {
  now: string;
  label: string;
  dear: boolean;
}

interface LineView {
  id: string;
  date: string;
  text: string;
  points: string;

  canUndo: boolean;
}

export interface GrowthView {
  balance: Balance;
  overBudget: string | false;
  sections: { title: string; isQualities: boolean; steps: StepView[] }[];
  history: LineView[];
}

const TITLES = {
  attribute: "Category.attributes",
  skill: "Category.skills",
  speciality: "Growth.specialities",
  quality: "Category.qualities",
  drama: "Field.drama",
} as const;

function textOf({ kind, subject, name, level, points }: Growth): string {
  if (kind === "award") return t(points < 0 ? "Growth.awardUndone" : "Growth.award");
  if (kind === "drama") return t("Growth.dramaPoint");
  const attribute = ATTRIBUTES.find((key) => key === subject);
  return `${attribute ? t(`Attribute.${attribute}`) : name} ${figure(level - 1)} → ${figure(level)}`;
}

export function growthView(actor: Person): GrowthView {
  const { balance } = accountOf(actor);
  const steps = raisesOf(actor).map((step) => ({
    ...step,
    now: figure(step.level - 1),
    label: t("Growth.raise", { name: step.name, level: figure(step.level), points: step.points }),
    dear: step.points > Math.max(0, balance.left),
  }));
  return {
    balance,
    overBudget: balance.overBudget > 0 && t("Growth.overBudget", { points: balance.overBudget }),
    sections: PURCHASES.map((kind) => ({
      title: t(TITLES[kind]),
      isQualities: kind === "quality",
      steps: steps.filter((step) => step.kind === kind),
    })).filter((section) => section.isQualities || section.steps.length > 0),
    history: actor.system._source.history.toReversed().map((line) => ({
      id: line.id,
      date: new Date(line.at).toLocaleDateString(game.i18n.lang),
      text: textOf(line),
      points: signed(line.kind === "award" ? line.points : -line.points),

      canUndo: canUndoPurchase(actor, line),
    })),
  };
}

export const GROWTH_COMMANDS: Commands<Person> = {
  buyLevel: (actor, { data }) => buyLevel(actor, data.row ?? "", Number(data.level)),
  buyQuality: askQuality,

  undoPurchase: (actor, { data }) => undoPurchase(actor, data.row ?? ""),
};
