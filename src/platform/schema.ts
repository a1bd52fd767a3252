/** Sends exactly these fields of `system`. Foundry gives nothing back for an update that a module cancelled. */
export async function updateSystem(
  document: Actor.Implementation | Item.Implementation,
  fields: ReadonlyMap<string, unknown>,
): Promise<boolean> {
  const entries = [...fields].map(([path, value]) => [`system.${path}`, value]);
  return Boolean(await document.update(Object.fromEntries(entries) as never, { diff: false }));
}

export function schemaField(document: Actor.Implementation | Item.Implementation, path: string): unknown {
  // An array's elements all share one field.
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? "element" : `fields.${step}`));
  return foundry.utils.getProperty((document.system as unknown as { schema: object }).schema, steps.join("."));
}
