// Choosing a skill in a dialog chooses the attribute that it is usually rolled with.
import { packItems } from "../../platform/compendia";
import { ruleset } from "../../platform/settings";
import type { Attribute } from "../../rules/core/attributes";
import { skillId } from "../../rules/core/skills";
import { taskOf } from "../rolls";

/** By skill. The first of the actors who has it decides, then the world's own skill, then the compendium's. */
export async function usualAttributes(actors: readonly Actor.Implementation[]): Promise<Map<string, Attribute>> {
  const items: Item.Implementation[] = [
    ...actors.flatMap((actor) => actor.itemsOf("skill")),
    ...game.items.contents,
    ...(await packItems(ruleset().skills.pack)),
  ];
  const skills = items.filter((item) => item.is("skill")).toReversed();
  return new Map(skills.map(({ system }) => [skillId(system), system.attribute]));
}

/** For each pair of `taskFields` in the form, whatever prefix it has. An attribute that was chosen by hand stays. */
export function followSkills(form: HTMLElement, usual: ReadonlyMap<string, Attribute>): void {
  for (const attribute of form.querySelectorAll<HTMLSelectElement>("select[name$=attribute]")) {
    const name = attribute.name.replace("attribute", "partner");
    const partner = form.querySelector<HTMLSelectElement>(`select[name="${name}"]`);
    const follow = (): void => {
      attribute.value = usual.get(taskOf(attribute.value, partner?.value ?? "").skill ?? "") ?? attribute.value;
    };
    partner?.addEventListener("input", follow);
    attribute.addEventListener("input", () => partner?.removeEventListener("input", follow));
  }
}
