import fs from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, Refusal } from "../refusal.ts";
import { findSystemsFolder } from "./data-folder.ts";

export const ID = "unisystem";

function holdsThisSystem(folder: string): boolean {
  try {
    return JSON.parse(fs.readFileSync(join(folder, "system.json"), "utf8")).id === ID;
  } catch {
    return false;
  }
}

/** Refuse to replace anything that a new install could not bring back. */
export function checkReplaceable(target: string): void {
  if (!fs.existsSync(target)) return;
  if (fs.statSync(target).isDirectory() && fs.readdirSync(target).length === 0) return;
  if (!holdsThisSystem(target)) {
    throw new Refusal(`"${target}" is not a copy of this system, so it was left alone. Move it away and try again.`);
  }
  if (!fs.lstatSync(target).isSymbolicLink() && fs.existsSync(join(target, ".git"))) {
    throw new Refusal(`"${target}" is a git checkout, so it was left alone. Move it away and try again.`);
  }
}

/** Copy first, then swap by renaming. Renaming a symbolic link moves the link, never what it points at. */
function replace(source: string, target: string): void {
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
    fs.rmSync(staging, { recursive: true });
    throw error;
  }
  fs.rmSync(staging, { recursive: true });
}

/** Install the built system folder into Foundry, whole or not at all. Returns where it went. */
export function install(source: string, dataFolder: string): string {
  const target = join(findSystemsFolder(dataFolder), ID);
  if (!holdsThisSystem(source)) throw new Refusal(`There is no built system in "${source}". Run "npm run build".`);
  checkReplaceable(target);
  try {
    replace(source, target);
  } catch (error) {
    throw new Refusal(
      `Could not install in "${target}": ${messageOf(error)}\nClose Foundry, check that you may write there, and try again.`,
    );
  }
  return target;
}
