/** Something in an exported actor that has no home here. `item` is empty for the actor's own fields. */
export interface Leftover {
  item: string;
  field: string;
  value: string;
}

export type Unreadable = "notJson" | "notActor" | "otherSystem" | "ownSystem" | "tooLarge" | "tooManyItems";

export class ImportRefusal extends Error {
  constructor(
    readonly reason: Unreadable,
    readonly facts: Record<string, string | number> = {},
  ) {
    super(reason);
  }
}

type Value = string | number | boolean;

/** No exported actor is nested nearly so deep. */
const DEEPEST = 20;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A number, however it was typed. "1,500" could be read two ways, so it is not read at all. */
export function toNumber(value: Value | undefined): number | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  const text = value.normalize("NFKC").trim().replace("−", "-");
  return /^[+-]?\d+(\.\d+|,\d{1,2})?$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

function toFlag(value: Value | undefined): boolean | undefined {
  const text = String(value).trim().toLowerCase();
  return text === "true" || text === "false" ? text === "true" : undefined;
}

function isBlank(value: Value): boolean {
  return toNumber(value) === 0 || toFlag(value) === false || String(value).trim() === "";
}

/** A document's fields by dotted path. Reading a field takes it out, so whatever was never read can be reported. */
export class PeerRecord {
  readonly #fields = new Map<string, Value>();

  constructor(data: unknown) {
    this.#flatten(data, []);
  }

  #flatten(value: unknown, path: readonly string[]): void {
    if (path.length > DEEPEST) throw new ImportRefusal("notActor");
    if (isObject(value)) for (const [key, child] of Object.entries(value)) this.#flatten(child, [...path, key]);
    else if (typeof value === "string") this.#fields.set(path.join("."), value.replace(/\r\n?/g, "\n"));
    else if (typeof value === "number" || typeof value === "boolean") this.#fields.set(path.join("."), value);
  }

  get paths(): string[] {
    return [...this.#fields.keys()];
  }

  peek(path: string): Value | undefined {
    return this.#fields.get(path);
  }

  text(path: string): string {
    const text = String(this.peek(path) ?? "").trim();
    this.#fields.delete(path);
    return text;
  }

  flag(path: string): boolean | undefined {
    return this.#take(path, toFlag(this.peek(path)));
  }

  /** A value that is no number in this range stays behind, to be reported. */
  decimal(path: string, min: number, max: number): number | undefined {
    const number = toNumber(this.peek(path));
    return this.#take(path, number !== undefined && number >= min && number <= max ? number : undefined);
  }

  whole(path: string, min: number, max: number): number | undefined {
    return Number.isInteger(toNumber(this.peek(path))) ? this.decimal(path, min, max) : undefined;
  }

  /** Puts something in words for the report, such as a stored index. */
  set(path: string, value: string): void {
    this.#fields.set(path, value);
  }

  /** For what the other system works out by itself, and the lists behind its menus. */
  ignore(pattern: RegExp): void {
    for (const path of this.paths) if (pattern.test(path)) this.#fields.delete(path);
  }

  #take<T>(path: string, value: T | undefined): T | undefined {
    if (value !== undefined) this.#fields.delete(path);
    return value;
  }

  leftovers(item: string): Leftover[] {
    return [...this.#fields]
      .filter(([, value]) => !isBlank(value))
      .map(([field, value]) => ({ item, field, value: String(toNumber(value) ?? toFlag(value) ?? value).trim() }));
  }
}
