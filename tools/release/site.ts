import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST } from "../manifest.ts";

/** Write the practice table as static files, which any host can serve from any path. */
export function writeSite(table: string, system: string, site: string): void {
  rmSync(site, { recursive: true, force: true });
  cpSync(table, site, { recursive: true });
  // The table reads the compendia from its own packs.json.
  const filter = (path: string): boolean => path !== join(system, "packs");
  cpSync(system, join(site, "systems", MANIFEST.id), { recursive: true, filter });
}
