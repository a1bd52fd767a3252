import type { Person } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { pair, t } from "../../platform/text";
import { actorAt, requirePresent } from "../../platform/world";
import { INITIATIVE } from "../../rules/combat/initiative";
import { ATTRIBUTES, isAttribute } from "../../rules/core/attributes";
import { type Choices, NO_CHOICES, type Task, conditionsFor } from "../../rules/core/roll";
import type { Settings } from "../../rules/core/rulesets";
import type { Term } from "../../rules/core/terms";
import type { Answers } from "../../ui/answers";
import { oneOf } from "../../ui/commands";
import { type Live, ask, now } from "../../ui/dialog";
import { type Field, optionsOf, orNone, select } from "../../ui/fields";
import type { KnownSkill } from "../../ui/lookup";
import { callFor } from "./calls";
import { type ChoiceName, type Preset, choiceFields, oddsOf, readChoices } from "./choices";
import { awaitingInitiative, checkRoll, rollInitiative, rollTest, withToken } from "./rolls";

const SKILL = "skill:";

export type TaskName = "attribute" | "partner";

/** An attribute, and a second attribute or a skill to go with it. */
export function taskFields(
  { attributes: [first, second], skill }: Task,
  skills: readonly KnownSkill[],
): Field<TaskName>[] {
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

export function readTask(answers: Answers<TaskName>): Pick<Task, "attributes" | "skill"> {
  return taskOf(answers.text("attribute"), answers.text("partner"));
}

/** From the values of the two fields that `taskFields` gives. */
export function taskOf(attribute: string, partner: string): Pick<Task, "attributes" | "skill"> {
  const first = oneOf(ATTRIBUTES, attribute);
  if (partner.startsWith(SKILL)) return { attributes: [first], skill: partner.slice(SKILL.length) };
  const second = partner === "doubled" ? first : partner;
  return { attributes: isAttribute(second) ? [first, second] : [first], skill: undefined };
}

interface RollQuestion<Answer> {
  title: string;
  fields?: Live<Field<TaskName>[]>;
  /** Refuses once the card or vehicle that the roll is for has gone. */
  requires?: () => unknown;
  preset?: Preset;
  standIn?: Term | null;
  /** A grade that the GM has demanded, and that is not the roller's to choose. */
  need?: number;
  /** Those of the card that is being answered. */
  rules?: Settings;
  vehicle?: string | undefined;
  /** Whether a request that is waiting for this roll will take it. */
  mayAnswer?: boolean;
  task: (answers: Answers<TaskName>) => Task;
  roll: (choices: Choices, task: Task) => Promise<Answer>;
}

function askRoll<Answer>(actor: Person, question: RollQuestion<Answer>): Promise<Answer | null> {
  // The odds would show a stranger's scores.
  actor.requireOwner();
  const { title, fields = [], preset = new URLSearchParams(), standIn = null, need, rules, task, roll } = question;
  const choices = (answers: Answers<TaskName | ChoiceName>): Choices => ({
    ...readChoices(actor, task(answers), answers, preset, standIn && actor.system.standIn(task(answers))),
    ...(need !== undefined && { need }),
  });
  return ask<Answer, TaskName | ChoiceName>({
    title: pair(actor.tableName, title),
    verb: t("Roll.roll"),
    requires: () => {
      requirePresent(actor);
      actor.requireOwner();
      question.requires?.();
    },
    fields: (answers) => [
      ...now(fields),
      ...choiceFields(actor, preset, standIn, { answers, vehicle: question.vehicle, grades: need === undefined }),
    ],
    preview: (answers) => {
      const call = question.mayAnswer ? callFor(actor, task(answers), choices(answers)) : undefined;
      const chosen = { ...choices(answers), ...(call && { need: call.need }) };
      const { view } = oddsOf(actor, call?.task ?? task(answers), chosen, [], rules);
      return {
        template: "dialogs/odds",
        view: { ...view, answers: call && t("Request.answers", { name: call.name }) },
      };
    },
    answer: (answers) => roll(choices(answers), task(answers)),
  });
}

type CalledRoll = Omit<RollQuestion<unknown>, "task" | "fields" | "preset" | "standIn"> & { task: Task };

/**
 * A roll from a card or a link is one click, since Drama and Luck can be added afterwards. The dialog opens when it is
 * `wanted`, or for a Quality that may apply. "Willpower, against fear" is no reason to ask before a wound test.
 */
export function rollOrAsk(actor: Person, wanted: boolean, { task, ...question }: CalledRoll): Promise<unknown> {
  checkRoll(actor, task, NO_CHOICES);
  const asks = conditionsFor(actor.system.roller, task).some(({ target }) => task.action || !isAttribute(target));
  const standIn = actor.system.standIn(task);
  if (wanted || asks) return askRoll(actor, { ...question, standIn, vehicle: task.vehicle, task: () => task });
  return question.roll({ ...NO_CHOICES, standIn, need: question.need ?? 0 }, task);
}

export function askInitiative(actor: Person): Promise<Card<"test"> | null> {
  awaitingInitiative(actor);
  return askRoll(actor, {
    title: t("Purpose.initiative"),
    task: () => INITIATIVE,
    roll: (choices) => rollInitiative(actor, choices),
  });
}

/** Any attribute, alone, doubled, or with another or a skill. */
export function askTest(
  actor: Person,
  given: Task,
  preset: Preset = new URLSearchParams(),
): Promise<Card<"test"> | null> {
  const task = withToken(actor, given);
  checkRoll(actor, task, NO_CHOICES);
  return askRoll(actor, {
    title: actorAt(task.vehicle ?? "")?.tableName ?? t("Roll.test"),
    vehicle: task.vehicle,
    mayAnswer: true,
    fields: () =>
      taskFields(
        task,
        actor.itemsOf("skill").map((skill) => ({ key: skill.skillId, name: skill.label })),
      ),
    preset,
    standIn: actor.system.standIn(task),
    task: (answers) => ({ ...task, ...readTask(answers) }),
    roll: (choices, chosen) => rollTest(actor, chosen, choices),
  });
}
