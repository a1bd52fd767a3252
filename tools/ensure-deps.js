// Installs the toolchain on a fresh clone. Plain JavaScript with no dependencies, because nothing else can run yet.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const root = new URL("..", import.meta.url);

if (!existsSync(new URL("node_modules/vite", root))) {
  console.error("Installing the development tools (first run only)...");
  // The flags undo what `npm install --global <git URL>` passes down, and keep `prepare` from calling itself.
  const command = "npm ci --global=false --include=dev --ignore-scripts --prefix .";
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", process.stderr, "inherit"] });
  if (status !== 0) process.exit(status ?? 1);
}
