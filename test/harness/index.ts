/** The practice table in Node: see README.md. */
import { afterEach } from "vitest";

export * from "./cast.ts";
export { randomDelays } from "./random.ts";

// Each file loads its modules afresh, so a worker's later files find the running tables here.
const { openTable, settle } = (globalThis[Symbol.for("harness")] ??= await import("./open.ts"));

afterEach(settle);

export { openTable, settle };
