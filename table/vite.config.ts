import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  // Unminified, because hooks and saved rolls go by class name.
  build: { outDir: "../build/table", emptyOutDir: true, minify: false, target: "es2023" },
});
