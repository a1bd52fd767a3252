import { t } from "../../platform/text";
import { ask } from "../../ui/dialog";
import { checkbox, numberField, select } from "../../ui/fields";
import { knownSkills } from "../../ui/lookup";
import { chooser, everyCharacter, likelyPeople } from "../party";
import { gradeOptions, readTask, taskFields } from "../tests";
import { requestRoll } from "./requests";

export function askRequest(): Promise<unknown> {
  const skills = knownSkills([...everyCharacter(), ...likelyPeople()]);
  const { chosen, ...form } = chooser([
    ...taskFields({ attributes: ["perception"], skill: "notice", action: true }, skills),
    select("need", t("Roll.need"), gradeOptions(), "0"),
    numberField("modifier", t("Term.modifier"), 0),
    checkbox("blind", t("Request.blind"), false),
    checkbox("opposed", t("Request.opposed"), false),
  ]);
  return ask({
    title: t("Party.request"),
    verb: t("Request.ask"),
    ...form,
    answer: (answers) => {
      const { attributes, skill: skillKey = "" } = readTask(answers);
      const request = {
        attributes: [...attributes],
        skillKey,
        skill: skills.find(({ key }) => key === skillKey)?.name ?? "",
        need: answers.required("need"),
        modifier: answers.number("modifier") ?? 0,
        blind: answers.checked("blind"),
        opposed: answers.checked("opposed"),
      };
      return requestRoll(request, chosen(answers));
    },
  });
}
