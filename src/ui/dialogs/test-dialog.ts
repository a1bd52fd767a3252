import type { Person } from "../../documents/actor";
import type { Card } from "../../documents/messages";
import { rollTest } from "../../documents/rolls";
import { pair, t } from "../../platform/text";
import { ATTRIBUTES, isAttribute } from "../../rules/core/attributes";
import { type Choices, NO_CHOICES, type Task, conditionsFor } from "../../rules/core/roll";
import type { Settings } from "../../rules/core/rulesets";
import type { Term } from "../../rules/core/terms";
import { oneOf } from "../commands";
import { type Field, optionsOf, orNone, select } from "../fields";
import type { KnownSkill } from "../lookup";
import { type Preset, choiceFields, oddsOf, readChoices } from "./choices";
import type { Entries } from "./entries";
import { ask } from "./form-dialog";

const SKILL = "skill:";

/** An attribute, and a second attribute or a skill to go with it. */
export function taskFields({ attributes: [first, second], skill }: Task, skills: readonly KnownSkill[]): Field[] {
  const attributes = optionsOf(ATTRIBUTES, (key) => `Attribute.${key}`);
  const partners = [
    { value: "doubled", label: t("Roll.itself") },
    ...attributes,
    ...skills.map(({ key, name }) => ({ value: SKILL + key, label: name })),
  ];
  const partner = skill ? SKILL + skill : second === first ? "doubled" : (second ?? "");
  return [
    select("attribute", t("Roll.attribute"), attributes, first ?? ""),
    select("partner", t("Roll.partner"), orNone(partners), partner),
  ];
}

export function readTask(entries: Entries): Pick<Task, "attributes" | "skill"> {
  const first = oneOf(ATTRIBUTES, entries.text("attribute"));
  const partner = entries.text("partner");
  if (partner.startsWith(SKILL)) return { attributes: [first], skill: partner.slice(SKILL.length) };
  const second = partner === "doubled" ? first : partner;
  return { attributes: isAttribute(second) ? [first, second] : [first], skill: undefined };
}

interface RollQuestion<Answer> {
  title: string;
  fields?: Field[];
  preset?: Preset;
  standIn?: Term | null;
  /** A grade that the GM has demanded, and that is not the roller's to choose. */
  need?: number;
  /** Those of the card that is being answered. */
  rules?: Settings;
  task: (entries: Entries) => Task;
  roll: (choices: Choices, task: Task) => Promise<Answer>;
}

export function askRoll<Answer>(actor: Person, question: RollQuestion<Answer>): Promise<Answer | null> {
  // The odds would show a stranger's scores.
  actor.requireOwner();
  const { title, fields = [], preset = new URLSearchParams(), standIn = null, need, rules, task, roll } = question;
  const choices = (entries: Entries): Choices => ({
    ...readChoices(actor, task(entries), entries, preset, standIn),
    ...(need !== undefined && { need }),
  });
  return ask({
    title: pair(actor.tableName, title),
    verb: t("Roll.roll"),
    fields: [
      ...fields,
      ...choiceFields(actor, preset, standIn).filter(({ name }) => name !== "need" || need === undefined),
    ],
    preview: (entries) => ({
      template: "dialogs/odds",
      view: oddsOf(actor, task(entries), choices(entries), [], rules).view,
    }),
    answer: (entries) => roll(choices(entries), task(entries)),
  });
}

type Reaction = Omit<RollQuestion<unknown>, "task" | "fields" | "preset"> & { task: Task };

/**
 * A roll from a card or a link is one click, since Drama and Luck can be added afterwards. The dialog opens when it is
 * `wanted`, or for a Quality that may apply. "Willpower, against fear" is no reason to ask before a wound test.
 */
export function react(actor: Person, wanted: boolean, { task, ...question }: Reaction): Promise<unknown> {
  const asks = conditionsFor(actor.system.roller, task).some(({ target }) => task.action || !isAttribute(target));
  if (wanted || asks) return askRoll(actor, { ...question, task: () => task });
  return question.roll({ ...NO_CHOICES, standIn: question.standIn ?? null, need: question.need ?? 0 }, task);
}

/** Any attribute, alone, doubled, or with another or a skill. */
export function askTest(
  actor: Person,
  task: Task,
  preset: Preset = new URLSearchParams(),
): Promise<Card<"test"> | null> {
  return askRoll(actor, {
    title: t("Roll.test"),
    fields: taskFields(task, actor.system.skills),
    preset,
    task: (entries) => ({ ...task, ...readTask(entries) }),
    roll: (choices, chosen) => rollTest(actor, chosen, choices),
  });
}
