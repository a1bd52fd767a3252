import { defineConfig } from "vite";
import { DIST, ROOT } from "./tools/paths.ts";

/** The script that Foundry loads. `tools/build` adds the rest of the system folder. */
export default defineConfig({
  root: ROOT,
  publicDir: false,
  build: {
    outDir: DIST,
    emptyOutDir: true,
    target: "es2023",
    sourcemap: true,
    minify: false,
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      experimental: { attachDebugInfo: "none" },
      output: {
        entryFileNames: "unisystem.js",
        // A chunk that imports the entry would load the system twice behind a host that redirects.
        codeSplitting: false,
        // Only whitespace goes: Foundry finds a saved roll's class, and an actor's chosen sheet, by class name.
        minify: { mangle: false, compress: false, codegen: { removeWhitespace: true } },
        keepNames: true,
        comments: false,
      },
    },
  },
});
