import { createHash } from "node:crypto";

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed}:${count++}`).digest().readUInt32BE() / 2 ** 32;
}

/** A `delay` that gives each leg from 0 to `most` milliseconds. */
export function randomDelays(seed, most = 150) {
  const random = seeded(seed);
  return () => Math.floor(random() * (most + 1));
}
