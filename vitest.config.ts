import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { OUT } from "./tools/paths.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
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
