/** Where Foundry would answer `undefined` or ignore an option, the table throws. */

/** Names that promises and serialisers probe on any object. */
const PROBED = new Set(["then", "toJSON"]);

/** Wraps a namespace so that reading or adding an unknown member throws. */
export function strict<T extends object>(name: string, members: T): T {
  const check = (key: string | symbol): void => {
    if (typeof key === "string" && !(key in members) && !PROBED.has(key)) {
      throw new Error(`The practice table has no ${name}.${key}.`);
    }
  };
  return new Proxy(members, {
    get(target, key): unknown {
      check(key);
      return Reflect.get(target, key);
    },
    set(target, key, value): boolean {
      check(key);
      return Reflect.set(target, key, value);
    },
  });
}

export function checkOptions(owner: string, options: object, known: readonly string[]): void {
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !known.includes(key)) throw new Error(`${owner} has no option "${key}".`);
  }
}
