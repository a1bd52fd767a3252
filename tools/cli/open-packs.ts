import fs from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { listFiles } from "../files.ts";
import { messageOf, Refusal } from "../refusal.ts";

/** LevelDB's answer, and Windows' to any use of a locked file. */
const HELD = ["LEVEL_LOCKED", "EBUSY"];

function saysHeld(error: unknown): boolean {
  return error instanceof Error && (HELD.includes(String(Reflect.get(error, "code"))) || saysHeld(error.cause));
}

/** Opening the pack itself would rewrite its files, so an empty database is opened on a link to its lock. */
async function isHeld(packs: string, lock: string): Promise<boolean> {
  const probe = fs.mkdtempSync(join(packs, ".probe-"));
  try {
    fs.linkSync(join(packs, lock), join(probe, "LOCK"));
    const database = new ClassicLevel(probe);
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    if (saysHeld(error)) return true;
    throw error;
  } finally {
    fs.rmSync(probe, { recursive: true });
  }
}

/** Whether a running Foundry holds any pack of this installed copy. It would write into whatever took their place. */
export async function packsAreOpen(system: string): Promise<boolean> {
  const packs = join(system, "packs");
  if (!fs.existsSync(packs)) return false;
  try {
    for (const lock of listFiles(packs).filter((path) => path.endsWith("/LOCK"))) {
      if (await isHeld(packs, lock)) return true;
    }
    return false;
  } catch (error) {
    throw new Refusal(
      `Could not tell whether Foundry is using "${system}", so it was left alone: ${messageOf(error)}\nClose Foundry, move that folder away, and try again.`,
    );
  }
}
