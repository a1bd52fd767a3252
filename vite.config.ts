import { defineConfig } from "vite";
import { DIST, ROOT } from "./tools/paths.ts";

/** Foundry finds a saved roll's class, an actor's chosen sheet and a window's hooks by class name. */
const keepNames = { class: true, function: false };

/** The script that Foundry loads. `tools/build` adds the rest of the system folder. */
export default defineConfig({
  root: ROOT,
  publicDir: false,
  build: {
    outDir: DIST,
    emptyOutDir: true,
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      experimental: { attachDebugInfo: "none" },
      output: {
        entryFileNames: "unisystem.js",
        // A chunk that imports the entry would load the system twice behind a host that redirects.
        codeSplitting: false,
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        comments: false,
      },
    },
  },
});
