import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "../refusal.ts";

export const WHERE_IS_IT = `Foundry shows its user data folder on the Setup screen, under Configure, as "User Data Path".
It holds Config, Data and Logs, and is usually:
  Windows  %LOCALAPPDATA%\\FoundryVTT
  macOS    ~/Library/Application Support/FoundryVTT
  Linux    ~/.local/share/FoundryVTT`;

/** The name alone proves little: many folders are called "data". */
function isFoundryData(folder: string): boolean {
  const signs = ["systems", "worlds", "modules", "../Config"];
  const named = basename(folder).toLowerCase() === "data";
  return named && existsSync(folder) && signs.some((sign) => existsSync(join(folder, sign)));
}

/** Find Data/systems, given the user data folder, its Data folder or Data/systems itself. */
export function findSystemsFolder(typed: string): string {
  // The shell leaves ~ alone inside the quotes that a path with spaces needs.
  const folder = resolve(typed.replace(/^~(?=$|[/\\])/, () => homedir()));
  if (!existsSync(folder)) throw new Refusal(`There is no folder "${folder}".\n${WHERE_IS_IT}`);
  const data = [join(folder, "Data"), basename(folder) === "systems" ? dirname(folder) : folder].find(isFoundryData);
  if (!data)
    throw new Refusal(`"${folder}" is not Foundry's user data folder: it has no Data/systems.\n${WHERE_IS_IT}`);
  return join(data, "systems");
}
