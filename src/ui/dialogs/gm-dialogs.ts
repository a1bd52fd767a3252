import type { Person } from "../../documents/actor";
import { awardDrama, party } from "../../documents/gm-controls";
import { requestRoll } from "../../documents/requests";
import { t } from "../../platform/text";
import { type Field, checkbox, numberField, select } from "../fields";
import { knownSkills, likelyPeople } from "../lookup";
import { gradeOptions } from "./choices";
import type { Entries } from "./entries";
import { type Drawing, ask } from "./form-dialog";
import { readTask, taskFields } from "./test-dialog";

function chooser(fields: Field[]): { body: () => Drawing; chosen: (entries: Entries) => Person[] } {
  const likely = likelyPeople();
  const people = [...new Set([...party(), ...likely])];
  const boxes = people.map((actor, index) => checkbox(`actor-${index}`, actor.tableName, likely.includes(actor)));
  return {
    body: () => ({ template: "dialogs/people", view: { fields, boxes } }),
    chosen: (entries) => people.filter((_, index) => entries.checked(`actor-${index}`)),
  };
}

export function askAward(): Promise<unknown> {
  const { body, chosen } = chooser([numberField("amount", t("Party.points"), 1, { min: 1 })]);
  return ask({
    title: t("Party.award"),
    verb: t("Party.award"),
    body,
    answer: (entries) => awardDrama(chosen(entries), entries.required("amount")),
  });
}

export function askRequest(): Promise<unknown> {
  const skills = knownSkills([...party(), ...likelyPeople()]);
  const { body, chosen } = chooser([
    ...taskFields({ attributes: ["perception"], skill: "notice", action: true }, skills),
    select("need", t("Roll.need"), gradeOptions(), "0"),
    numberField("modifier", t("Term.modifier"), 0),
    checkbox("blind", t("Request.blind"), false),
    checkbox("opposed", t("Request.opposed"), false),
  ]);
  return ask({
    title: t("Party.request"),
    verb: t("Request.ask"),
    body,
    answer: (entries) => {
      const { attributes, skill: skillKey = "" } = readTask(entries);
      const request = {
        attributes: [...attributes],
        skillKey,
        skill: skills.find(({ key }) => key === skillKey)?.name ?? "",
        need: entries.required("need"),
        modifier: entries.number("modifier") ?? 0,
        blind: entries.checked("blind"),
        opposed: entries.checked("opposed"),
      };
      return requestRoll(request, chosen(entries));
    },
  });
}
