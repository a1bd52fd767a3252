// Edit mode: the point budget, Qualities, ageing and the vow.
import type { Person } from "../documents/actor";
import { canTakeRole } from "../features/building";
import { accountOf, equipmentOf } from "../features/experience";
import { ageingOf, excessLossesOf } from "../features/house";
import { ruleset } from "../platform/settings";
import { pair, t } from "../platform/text";
import { ATTRIBUTES, type Attribute, HUMAN_RANGE } from "../rules/core/attributes";
import { type Account, BUDGETS, BUDGET_KEYS, CATEGORIES, rareCost } from "../rules/core/budget";
import { type Bonus, bonusesOf } from "../rules/core/modifiers";
import { hasLevels, qualityPrice } from "../rules/core/qualities";
import { LARGEST } from "../rules/core/refusal";
import { ROLES } from "../rules/core/roles";
import { skillFor } from "../rules/core/skills";
import { type Field, type Option, optionsOf } from "../ui/fields";
import { figure, signed, targetName } from "../ui/wording";
import { usesEssence } from "./magic-view";
import { choiceOf, fieldOf, gmOnly } from "./schema-fields";

function warningsOf(actor: Person, { lines, experienceLeft }: Account): string[] {
  const { attributes } = actor.system._source;
  const over = lines.filter((line) => line.over > 0 && (line.category === "drawbacks" || experienceLeft < 0));
  const inhuman = ATTRIBUTES.filter((key) => {
    const { value, aged } = attributes[key];
    return value > HUMAN_RANGE.max || value - aged < HUMAN_RANGE.min;
  });
  const tooHigh = actor
    .itemsOf("quality")
    .filter(({ system }) => system.maxLevel > 0 && system.level > system.maxLevel);
  return [
    ...over.map(({ category, over: points }) => t("Build.over", { name: t(`Category.${category}`), points })),
    ...inhuman.map((key) => t("Build.inhuman", { name: t(`Attribute.${key}`), ...HUMAN_RANGE })),
    ...tooHigh.map(({ label: name, system }) => t("Build.tooHigh", { name, max: system.maxLevel })),
  ];
}

export interface BudgetView {
  fields: Field[];
  custom: Field[] | false;
  roles: Option[] | false;
  lines: (Account["lines"][number] & { label: string; exact: boolean })[];
  notes: string[];
  warnings: string[];
}

export function budgetView(actor: Person): BudgetView {
  const { budget, experience, history } = actor.system;
  const account = accountOf(actor);
  const drama = budget === "custom" ? undefined : BUDGETS[budget].drama;
  return {
    fields: [
      choiceOf(
        actor,
        "budget",
        "budget",
        optionsOf([...BUDGET_KEYS, "custom"], (key) => `Budget.${key}`),
      ),
      fieldOf(actor, "experience", "experience"),
    ],
    custom:
      budget === "custom" &&
      CATEGORIES.map((key) =>
        fieldOf(actor, `customBudget.${key}`, "budget", { label: t(`Category.${key}`), ...gmOnly() }),
      ),
    roles: canTakeRole(actor) && optionsOf(ROLES, (key) => `Role.${key}`),
    lines: account.lines
      .filter(({ category, spent, allowed }) => category !== "powers" || spent + allowed > 0)
      .map((line) => ({ ...line, label: t(`Category.${line.category}`), exact: line.spent === line.allowed })),
    notes: [
      experience > 0 && history.length === 0
        ? t("Build.experienceLeft", { points: figure(account.experienceLeft) })
        : "",
      drama && drama !== BUDGETS.fireflyCrew.drama ? t("Build.startingDrama", { drama }) : "",
    ].filter(Boolean),
    warnings: warningsOf(actor, account),
  };
}

function effectOf(actor: Person, { target, skill, value, when }: Bonus): string {
  const name = target === "skill" ? skillFor(actor.system.skills, skill)?.name : undefined;
  return `${signed(value)} ${name ?? targetName(target)} ${when}`.trim();
}

export interface QualityRow {
  id: string | null;
  name: string;
  img: string | null;
  level: number;
  most: number;
  points: number;
  tags: string;
}

function qualityRows(actor: Person, drawback: boolean): QualityRow[] {
  return actor
    .itemsOf("quality")
    .filter(({ system }) => system.drawback === drawback)
    .map(({ id, label: name, img, system: { level, cost, laterCost, modifiers, maxLevel, vow } }) => ({
      id,
      name,
      img,
      level,
      most: hasLevels({ maxLevel, vow }) ? LARGEST : 1,
      points: qualityPrice({ cost, laterCost }, level),
      tags: bonusesOf("", name, level, modifiers)
        .map((bonus) => effectOf(actor, bonus))
        .join(" · "),
    }));
}

export interface AgeingView {
  owed: string | false;
  next: string;
  attributes: { key: Attribute; name: string; aged: number; lost: string }[] | false;
}

function ageingView(actor: Person): AgeingView | null {
  const ageing = ageingOf(actor);

  const { attributes } = actor.system;
  const assigned = ATTRIBUTES.some((key) => attributes[key].aged > 0);
  if (!ageing && !assigned) return null;
  const [owed, excess] = [ageing?.owed ?? 0, excessLossesOf(actor)];
  return {
    owed: owed > 0 ? t("Ageing.owed", { levels: owed }) : excess > 0 && t("Ageing.excess", { levels: excess }),
    next: ageing ? t("Ageing.next", { age: ageing.next, interval: ageing.interval }) : "",
    attributes:
      (owed > 0 || assigned) &&
      ATTRIBUTES.map((key) => ({
        key,
        name: t(`Attribute.${key}`),
        aged: attributes[key].aged,
        lost: figure(-attributes[key].aged),
      })),
  };
}

export interface TraitsView {
  sections: {
    title: string;
    type: string;
    rows: QualityRow[];
    technology?: Pick<QualityRow, "name" | "img" | "points">[];
  }[];
  age: Field[];
  ageing: AgeingView | null;
  conscience: { vow: string } | false;
  adjustments: Field[];
}

export function traitsView(actor: Person): TraitsView {
  const { vow } = actor.system;
  const technology = equipmentOf(actor).filter(({ system }) => rareCost([system]) > 0);
  return {
    sections: [
      {
        title: t("Category.qualities"),
        type: "quality",
        rows: qualityRows(actor, false),
        technology: technology.map(({ label: name, img, system }) => ({
          name: t("Build.technology", { name }),
          img,
          points: rareCost([system]),
        })),
      },
      { title: t("Category.drawbacks"), type: "drawback", rows: qualityRows(actor, true) },
    ],
    age: [fieldOf(actor, "age", "age"), fieldOf(actor, "ageless", "ageless", gmOnly())],
    ageing: ageingView(actor),
    conscience: (vow || game.user.isGM) && {
      vow: vow ? t(`Vow.${vow}.reminder`) : t("Vow.none"),
    },
    adjustments: [
      fieldOf(actor, "life.bonus", "lifeBonus"),
      ...(ruleset().fatigue || usesEssence(actor) || actor.system.essence.bonus !== 0
        ? [fieldOf(actor, "essence.bonus", "essenceBonus")]
        : []),
      ...(ruleset().fatigue ? [fieldOf(actor, "endurance.bonus", "enduranceBonus")] : []),
      ...ATTRIBUTES.filter((key) => actor.system.attributes[key].drained > 0).map((key) =>
        fieldOf(actor, `attributes.${key}.drained`, "levelsDrained", {
          label: pair(t("Field.levelsDrained"), t(`Attribute.${key}`)),
        }),
      ),
    ],
  };
}
