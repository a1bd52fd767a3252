// What needs nothing of Foundry, so that the reader of pasted text can use it too.

export type Source = Record<string, unknown>;

export function isSource(value: unknown): value is Source {
  return typeof value === "object" && value !== null;
}

export function rows(value: unknown): Source[] {
  return Array.isArray(value) ? value.filter(isSource) : [];
}

/** For a weapon or a blow. What it `gives` was what it `inflicts`. */
export function migrateInflicts<T extends Source>(source: T): T {
  if ("inflicts" in source) Object.assign(source, { gives: source.gives ?? source.inflicts });
  delete source.inflicts;
  for (const figure of rows(isSource(source.approval) && source.approval.was))
    if (figure.path === "inflicts") figure.path = "gives";
  return source;
}
