import { join } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { OUT, ROOT } from "./tools/paths.ts";

/** The harness loads src once for each client. A late `import()` would be given the last client's copy. */
const eagerImports: Plugin = {
  name: "eager-imports",
  transform(source, id) {
    if (!id.startsWith(join(ROOT, "src"))) return null;
    const imports: string[] = [];
    const code = source.replaceAll(/\bimport\(("[^"]+")\)/g, (_call, path: string) => {
      const name = `eager${imports.length}`;
      imports.push(`import * as ${name} from ${path};`);
      return `Promise.resolve(${name})`;
    });
    return imports.length > 0 ? { code: [code, ...imports].join("\n"), map: null } : null;
  },
};

export default defineConfig({
  plugins: [eagerImports],
  test: {
    include: ["test/**/*.test.ts"],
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
