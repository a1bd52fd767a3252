// Runs a TypeScript tool, which Node 20 cannot do itself: node tools/run.js <file> [arguments]
import { resolve } from "node:path";

await import("./ensure-deps.js");
const { runnerImport } = await import("vite");

// The tool then sees its arguments where Node would have put them.
process.argv.splice(1, 1);
await runnerImport(resolve(process.argv[1] ?? ""));
