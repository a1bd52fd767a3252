import type { Model, Models } from "./models.ts";

function section(models: Record<string, Model>): object {
  const initials = Object.entries(models).map(([type, model]) => [type, new model({}).toObject()]);
  return { types: Object.keys(models), ...Object.fromEntries(initials) };
}

/** The content of template.json: each type's initial data. The format has no place for chat message types. */
export function templateOf(models: Models): object {
  return { Actor: section(models.Actor), Item: section(models.Item) };
}
