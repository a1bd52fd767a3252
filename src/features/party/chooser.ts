import type { Person } from "../../documents/actor";
import type { Answers } from "../../ui/answers";
import { type Field, checkbox } from "../../ui/fields";
import type { Drawing } from "../../ui/templates";
import { likelyPeople, party } from "./party";

type Box = `actor-${number}`;

interface Chooser<Name extends string> {
  fields: Field<Name | Box>[];
  body: () => Drawing;
  chosen: (answers: Answers<Box>) => Person[];
}

/** A dialog's own fields, and under them a checkbox for each person whom the GM may mean. */
export function chooser<Name extends string>(fields: Field<Name>[]): Chooser<Name> {
  const likely = likelyPeople();
  const people = [...new Set([...party(), ...likely])];
  const boxes = people.map((actor, index) => checkbox(`actor-${index}`, actor.tableName, likely.includes(actor)));
  return {
    fields: [...fields, ...boxes],
    body: () => ({ template: "dialogs/people", view: { fields, boxes } }),
    chosen: (answers) => people.filter((_, index) => answers.checked(`actor-${index}`)),
  };
}
