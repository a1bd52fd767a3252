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

/** Reads back what the system stored as JSON. Foundry checks it when it is written. */
export function parsed<T>(json: string): T {
  return JSON.parse(json) as T;
}

export const EMBEDDED = ["Item", "ActiveEffect"] as const;
export type Embedded = (typeof EMBEDDED)[number];

/** False if a module cancelled any of it. An update that changes nothing is still sent, or it would look cancelled. */
export async function writeEmbedded(
  actor: Actor.Implementation,
  into: Embedded,
  type: "create" | "update" | "delete",
  data: { _id: string }[],
): Promise<boolean> {
  const written = await {
    create: () => actor.createEmbeddedDocuments(into, data as never, { keepId: true }),
    update: () => actor.updateEmbeddedDocuments(into, data as never, { diff: false }),
    delete: () =>
      actor.deleteEmbeddedDocuments(
        into,
        data.map(({ _id }) => _id),
      ),
  }[type]();
  return written.length === data.length;
}
