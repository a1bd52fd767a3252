import type { Person } from "../../documents/actor";
import { actorAt } from "../../platform/world";
import type { Answers } from "../../ui/answers";
import { type Field, checkbox, fieldKey } from "../../ui/fields";
import type { Drawing } from "../../ui/templates";
import { everyCharacter, likelyPeople } from "./party";

type Box = `actor-${string}`;

interface Chooser<Name extends string> {
  fields: () => Field<Name | Box>[];
  body: () => Drawing;
  chosen: (answers: Answers<Box>) => Person[];
}

/** A dialog's own fields, and under them a checkbox for each person whom the GM may mean. */
export function chooser<Name extends string>(fields: Field<Name>[], likely: Person[] = likelyPeople()): Chooser<Name> {
  const people = (): Person[] => [...new Set([...everyCharacter(), ...likely.filter(({ uuid }) => actorAt(uuid))])];
  const boxes = (): Field<Box>[] =>
    people().map((actor) => checkbox(`actor-${fieldKey(actor)}`, actor.tableName, likely.includes(actor)));
  return {
    fields: () => [...fields, ...boxes()],
    body: () => ({ template: "dialogs/people", view: { fields, boxes: boxes() } }),
    chosen: (answers) => people().filter((actor) => answers.checked(`actor-${fieldKey(actor)}`)),
  };
}
