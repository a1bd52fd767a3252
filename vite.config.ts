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
    // Foundry finds a saved roll's class, and an actor's chosen sheet, by class name.
    minify: false,
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      // Lazy chunks share the entry's code, so that starting takes one request.
      preserveEntrySignatures: "allow-extension",
      experimental: { attachDebugInfo: "none" },
      output: { entryFileNames: "unisystem.js", chunkFileNames: "chunks/[name].js", keepNames: true, comments: false },
    },
  },
});
