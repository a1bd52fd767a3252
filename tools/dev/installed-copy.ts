import fs from "node:fs";
import { dirname, join } from "node:path";
import { findSystemsFolder } from "../cli/data-folder.ts";
import { checkReplaceable, ID, install } from "../cli/install.ts";
import { packsAreOpen } from "../cli/open-packs.ts";
import { listFiles } from "../files.ts";
import { Refusal } from "../refusal.ts";

const isPack = (path: string): boolean => path.startsWith("packs/");

/** The system in Foundry's data folder, which Foundry may be running. */
export class InstalledCopy {
  readonly #systems: string;
  readonly #target: string;
  #packsOutdated = true;

  constructor(dataFolder: string) {
    this.#systems = findSystemsFolder(dataFolder);
    this.#target = join(this.#systems, ID);
    this.#check();
  }

  outdatePacks(): void {
    this.#packsOutdated = true;
  }

  /** Brings the copy up to date with a built system, and says how far that went. */
  async update(source: string): Promise<string> {
    this.#check();
    const whole = this.#packsOutdated || !fs.existsSync(this.#target);
    const held = whole && (await packsAreOpen(this.#target));
    if (whole && !held) {
      const { warning } = await install(source, dirname(this.#systems));
      this.#packsOutdated = false;
      return `Updated ${this.#target}.${warning ? `\n${warning}` : ""}`;
    }
    this.#copyChanges(source);
    return held
      ? `Updated ${this.#target}, but not its packs: Foundry has them open. Close Foundry, then save any file.`
      : `Updated ${this.#target}.`;
  }

  #check(): void {
    // Writing through a link could reach a checkout, or the very build that is being copied.
    if (fs.lstatSync(this.#target, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new Refusal(`"${this.#target}" is a link, so it was left alone. Remove it and try again.`);
    checkReplaceable(this.#target);
  }

  /** In place, and only what differs, since Foundry's own hot reload watches these files. */
  #copyChanges(source: string): void {
    const wanted = listFiles(source).filter((path) => !isPack(path));
    for (const path of listFiles(this.#target)) {
      if (!isPack(path) && !wanted.includes(path)) fs.rmSync(join(this.#target, path));
    }
    for (const path of wanted) {
      const [fresh, file] = [fs.readFileSync(join(source, path)), join(this.#target, path)];
      if (fs.existsSync(file) && fresh.equals(fs.readFileSync(file))) continue;
      fs.mkdirSync(dirname(file), { recursive: true });
      fs.writeFileSync(file, fresh);
    }
  }
}
