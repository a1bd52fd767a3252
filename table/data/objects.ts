/** Helpers for plain data. Those that share a name with one in `foundry.utils` are offered to the system. */

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

export function asDataList(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isData) : [];
}

/** Copies arrays and plain objects; class instances are shared. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isData(value)) return value;
  // Spreading keeps the object's shape, which is several times faster than building it from entries.
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy;
}

/** What would be left of the data after a trip to a server. */
export function throughJSON(data: object): Data {
  return asData(JSON.parse(JSON.stringify(data)));
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
  return step(object, path) ?? path.split(".").reduce(step, object);
}

export function setProperty(object: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__" || key === "constructor") throw new Error(`"${key}" cannot be set.`);
  if (rest.length === 0) {
    Reflect.set(object, key, value);
    return;
  }
  const existing: unknown = Reflect.get(object, key);
  const inner = typeof existing === "object" && existing !== null ? existing : {};
  Reflect.set(object, key, inner);
  setProperty(inner, rest.join("."), value);
}

export function expandObject(flat: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(expanded, path, expand(value));
  return expanded;
}

/** Merges objects into the target, in place. Arrays are replaced whole. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const existing = target[key];
    target[key] = isData(existing) && isData(value) ? merge(existing, value) : deepClone(value);
  }
  return target;
}

/** The part of the changes that the original does not already hold. */
export function difference(original: Data, changes: Data): Data {
  const changed: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const existing = original[key];
    if (isData(existing) && isData(value)) {
      const inner = difference(existing, value);
      if (Object.keys(inner).length > 0) changed[key] = inner;
    } else if (JSON.stringify(existing) !== JSON.stringify(value)) changed[key] = value;
  }
  return changed;
}

export function omit(data: Data, ...keys: string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");
}

export function escapeHTML(value: unknown): string {
  return String(value).replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
