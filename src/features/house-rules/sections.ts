// The headings of the House rules window. Each has its fields, and reads back the settings that were changed in them.
import type { SkillChoice } from "../../documents/new-actor";
import { type SWITCHES, type WorldSettings, ruleset, setting } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { locationsOf } from "../../rules/combat/called-shots";
import { PENALTY_RANGE, PRICE_RANGE, type Penalties } from "../../rules/core/figures";
import { RULESETS } from "../../rules/core/rulesets";
import type { Answers } from "../../ui/answers";
import { type Field, checkbox, fieldKey, numberField, optionsOf, select } from "../../ui/fields";

type Changes = Partial<WorldSettings>;

export interface Section {
  heading: string;
  note?: string;
  /** Many short fields, set close together. */
  dense?: boolean;
  fields: Field[];
  /** Adds to `changes`. What was left alone is left out, so that another GM's change to it stands. */
  read: (answers: Answers<string>, changes: Changes) => void;
}

/** Null if it was left alone. */
function changedFigure(answers: Answers<string>, { name, label, value, min = 0, max = 0 }: Field): number | null {
  const figure = answers.required(name);
  if (figure === value) return null;
  if (Number.isInteger(figure) && figure >= min && figure <= max) return figure;
  throw new Problem("houseFigure", { label, min, max });
}

function switches(heading: string, keys: (typeof SWITCHES)[number][]): Section {
  const fields = keys.map((key) =>
    checkbox(key, t(`Setting.${key}.name`), setting(key), { note: t(`Setting.${key}.hint`), wide: true }),
  );
  return {
    heading,
    fields,
    read(answers, changes) {
      for (const { name, value } of fields) if (answers.checked(name) !== value) changes[name] = !value;
    },
  };
}

function theGame(): Section {
  const drama = switches(t("HouseRules.game"), ["useDrama", "allowReturn"]);
  const options = optionsOf(RULESETS, (key) => `Ruleset.${key}`);
  const rules = select("ruleset", t("Setting.ruleset.name"), options, setting("ruleset"), {
    note: t("Setting.ruleset.hint"),
    wide: true,
  });
  return {
    ...drama,
    fields: [rules, ...drama.fields],
    read(answers, changes) {
      const chosen = RULESETS.find((key) => key === answers.text("ruleset"));
      if (chosen && chosen !== rules.value) changes.ruleset = chosen;
      drama.read(answers, changes);
    },
  };
}

function penalties<Key extends keyof Penalties>(heading: string, keys: Key[], label: (key: Key) => string): Section {
  const fields = keys.map((key) => numberField(key, label(key), setting("penalties")[key], PENALTY_RANGE));
  return {
    heading,
    fields,
    read(answers, changes) {
      for (const field of fields) {
        const figure = changedFigure(answers, field);
        if (figure !== null)
          changes.penalties = { ...setting("penalties"), ...changes.penalties, [field.name]: figure };
      }
    },
  };
}

function prices(): Section {
  const rate = numberField("attributeRate", t("HouseRules.attributeRate"), setting("attributeRate"), PRICE_RANGE);
  const others = (["skillRate", "newSkill", "speciality", "drama", "sidekickDrama"] as const).map((key) =>
    numberField(key, t(`HouseRules.${key}`), setting("prices")[key], PRICE_RANGE),
  );
  return {
    heading: t("HouseRules.prices"),
    fields: [rate, ...others],
    read(answers, changes) {
      const attributeRate = changedFigure(answers, rate);
      if (attributeRate !== null) changes.attributeRate = attributeRate;
      for (const field of others) {
        const figure = changedFigure(answers, field);
        if (figure !== null) changes.prices = { ...setting("prices"), ...changes.prices, [field.name]: figure };
      }
    },
  };
}

function skills(choices: SkillChoice[]): Section {
  const label = ({ skill }: SkillChoice): string =>
    skill.pack ? skill.label : t("HouseRules.ownSkill", { name: skill.label });
  return {
    heading: t("HouseRules.skills"),
    note: t("HouseRules.skillsNote"),
    dense: true,
    fields: choices.map((choice) => checkbox(fieldKey(choice), label(choice), choice.chosen)),
    read(answers, changes) {
      const changed = choices.filter((choice) => answers.checked(fieldKey(choice)) !== choice.chosen);
      if (changed.length === 0) return;
      const listed = (before: string[], areAdded: boolean): string[] => [
        ...before.filter((uuid) => !changed.some((choice) => choice.uuid === uuid)),
        ...changed.filter(({ usual, chosen }) => usual === chosen && usual !== areAdded).map(({ uuid }) => uuid),
      ];
      const { added, removed } = setting("startingSkills");
      changes.startingSkills = { added: listed(added, true), removed: listed(removed, false) };
    },
  };
}

export function sectionsOf(choices: SkillChoice[]): Section[] {
  return [
    theGame(),
    switches(t("HouseRules.damage"), ["burstBonus", "deepWounds", "knockback", "shieldRoundsUp", "internalOverflow"]),
    penalties(t("HouseRules.penalties"), ["cover", "heavyCover", "furtherAttack", "furtherDefence"], (key) =>
      t(`Term.${key}`),
    ),
    penalties(t("HouseRules.calledShots"), locationsOf(ruleset()), (key) => t(`Location.${key}`)),
    prices(),
    skills(choices),
    switches(t("HouseRules.automation"), ["measure", "autoTests", "autoApply"]),
  ].filter(({ fields }) => fields.length > 0);
}
