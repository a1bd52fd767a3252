/** Updates `system` by dotted paths, which the types cannot follow. */
export async function writeSystem(
  document: Actor.Implementation | Item.Implementation,
  changes: Record<string, unknown>,
): Promise<void> {
  const entries = Object.entries(changes).map(([path, value]) => [`system.${path}`, value]);
  if (entries.length > 0) await document.update(Object.fromEntries(entries) as never);
}

export function schemaField(document: Actor.Implementation | Item.Implementation, path: string): unknown {
  // An array's elements all share one field.
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? "element" : `fields.${step}`));
  return foundry.utils.getProperty((document.system as unknown as { schema: object }).schema, steps.join("."));
}
