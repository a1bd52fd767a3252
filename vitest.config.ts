import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { OUT } from "./tools/paths.ts";

/** These run whole builds, installations or the compiler, so `npm test` leaves them to `npm run test:release`. */
const TOOLS = ["test/tools/*.test.ts", "test/contracts/types.test.ts"];

/** These replay a whole saved world, or every command, many times over. They too are left to the release. */
const LONG = ["test/commands/saved-world-0.2.0.test.ts", "test/commands/cut-short.test.ts"];

/** These share their workers, and so the harness's clients, which take seconds to start. */
const AT_THE_TABLE = { isolate: false, setupFiles: "test/harness/fresh-modules.ts" };

export default defineConfig({
  test: {
    // Projects start in the order of their names, so the slow installation tests do not come last.
    projects: [
      {
        extends: true,
        test: {
          name: "unisystem",
          include: ["test/**/*.test.ts"],
          exclude: [...TOOLS, ...LONG],
          ...AT_THE_TABLE,
        },
      },
      { extends: true, test: { name: "long", include: LONG, ...AT_THE_TABLE } },
      // Each saved world is opened on one generation of Foundry above, and on the other here.
      {
        extends: true,
        test: {
          name: "other-generation",
          include: ["test/commands/saved-world*.test.ts"],
          env: { OTHER_GENERATION: "1" },
          ...AT_THE_TABLE,
        },
      },
      // The harness adds built-ins that Node lacks, which the tools must not come to rely on.
      { extends: true, test: { name: "tools", include: TOOLS } },
    ],
    restoreMocks: true,
    // The installation tests run whole builds beside the others, which can starve them on a small machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    coverage: {
      include: ["src/{rules,features,documents,chat}/**/*.ts"],
      reporter: ["text", "html"],
      reportsDirectory: join(OUT, "coverage"),
      skipFull: true,
      thresholds: { "src/rules/**": { branches: 95 } },
    },
  },
});
