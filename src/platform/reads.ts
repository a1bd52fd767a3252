// Finds out which actors a piece of code reads, so that nobody has to list them.
let read: Set<string> | undefined;

export function noteRead(uuid: string): void {
  read?.add(uuid);
}

/** Gives what `reader` gives, and the UUIDs that it asked `actorAt` for, found or not. It must not wait. */
export function withReads<T>(reader: () => T): [T, Set<string>] {
  const [outer, own] = [read, new Set<string>()];
  read = own;
  try {
    return [reader(), own];
  } finally {
    read = outer;
  }
}
