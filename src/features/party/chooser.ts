import type { Person } from "../../documents/actor";
import { actorAt, selectedActors } from "../../platform/world";
import type { Answers } from "../../ui/answers";
import type { Field } from "../../ui/fields";
import { type ActorBox, actorBox, actorBoxes } from "../../ui/people";
import type { Drawing } from "../../ui/templates";
import { everyCharacter, party } from "./party";

interface Chooser<Name extends string> {
  fields: () => Field<Name | ActorBox>[];
  body: () => Drawing;
  chosen: (answers: Answers<ActorBox>) => Person[];
}

/** A dialog's own fields, and under them a checkbox for each character and selected token. The party starts ticked. */
export function chooser<Name extends string>(fields: Field<Name>[]): Chooser<Name> {
  const [members, selected] = [party(), selectedActors().filter((actor) => actor.isPerson())];
  const people = (): Person[] => [...new Set([...everyCharacter(), ...selected.filter(({ uuid }) => actorAt(uuid))])];
  const boxes = (): Field<ActorBox>[] => actorBoxes(people(), members);
  return {
    fields: () => [...fields, ...boxes()],
    body: () => ({ template: "dialogs/people", view: { fields, boxes: boxes() } }),
    chosen: (answers) => people().filter((actor) => answers.checked(actorBox(actor))),
  };
}
