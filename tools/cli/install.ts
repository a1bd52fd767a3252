import fs from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, Refusal } from "../refusal.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { packsAreOpen } from "./open-packs.ts";

export const ID = "unisystem";

/** Throws if the folder or its manifest is there but cannot be read. */
function holdsThisSystem(folder: string): boolean {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false;
  if (!fs.readdirSync(folder).includes("system.json")) return false;
  return JSON.parse(fs.readFileSync(join(folder, "system.json"), "utf8"))?.id === ID;
}

function reading<T>(folder: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Refusal(
      `Could not read the system in "${folder}", so nothing was changed: ${messageOf(error)}\nCheck that you may read it, or move it away, and try again.`,
    );
  }
}

/** Refuse to replace anything that a new install could not bring back. */
export function checkReplaceable(target: string): void {
  if (!fs.existsSync(target)) return;
  if (reading(target, () => fs.statSync(target).isDirectory() && fs.readdirSync(target).length === 0)) return;
  if (!reading(target, () => holdsThisSystem(target))) {
    throw new Refusal(`"${target}" is not a copy of this system, so it was left alone. Move it away and try again.`);
  }
  if (!fs.lstatSync(target).isSymbolicLink() && fs.existsSync(join(target, ".git"))) {
    throw new Refusal(`"${target}" is a git checkout, so it was left alone. Move it away and try again.`);
  }
}

/** The folder may hold the earlier copy. Failing to remove it changes nothing about what was installed. */
function clearAway(staging: string): string | undefined {
  try {
    fs.rmSync(staging, { recursive: true });
    return undefined;
  } catch (error) {
    return `Could not remove the leftovers in "${staging}": ${messageOf(error)}\nFoundry does not use them. Delete that folder when you can.`;
  }
}

/** Copy first, then swap by renaming. Renaming a symbolic link moves the link, never what it points at. */
function replace(source: string, target: string): string | undefined {
  const systems = dirname(target);
  fs.mkdirSync(systems, { recursive: true });
  // Beside systems/: on the same disk, as renaming needs, but where Foundry does not look for packages.
  const staging = fs.mkdtempSync(join(dirname(fs.realpathSync(systems)), `.${ID}-install-`));
  const [fresh, earlier] = [join(staging, "fresh"), join(staging, "earlier")];
  const isThere = (path: string) => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (isThere(target)) fs.renameSync(target, earlier);
    fs.renameSync(fresh, target);
  } catch (error) {
    // Should this fail too, staging survives with the earlier copy in it, and the error names the place.
    if (isThere(earlier)) fs.renameSync(earlier, target);
    const warning = clearAway(staging);
    throw warning ? new Error(`${messageOf(error)}\n${warning}`) : error;
  }
  return clearAway(staging);
}

export interface Installed {
  target: string;
  /** What was left undone, although the new copy is in place. */
  warning: string | undefined;
}

/** Install the built system folder into Foundry, whole or not at all. */
export async function install(source: string, dataFolder: string): Promise<Installed> {
  const target = join(findSystemsFolder(dataFolder), ID);
  if (!reading(source, () => holdsThisSystem(source)))
    throw new Refusal(`There is no built system in "${source}". Run "npm run build".`);
  checkReplaceable(target);
  if (await packsAreOpen(target))
    throw new Refusal(
      `Foundry has the packs in "${target}" open, so nothing was changed. Close Foundry and try again.`,
    );
  try {
    return { target, warning: replace(source, target) };
  } catch (error) {
    throw new Refusal(
      `Could not install in "${target}": ${messageOf(error)}\nClose Foundry, check that you may write there, and try again.`,
    );
  }
}
