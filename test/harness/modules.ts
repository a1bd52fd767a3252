/**
 * Runs the modules of `table` and `src` again for each page. Vitest can too, but asks its main process for every file:
 * that is slow, and the virtual clock would not wait for it. So this reads the code that Vitest has transformed.
 */
import { runInThisContext } from "node:vm";
import { ROOT } from "../../tools/paths.ts";

/** What Vite's transform calls the parts of a module, in the order in which `#evaluate` passes them. */
const PARAMETERS = ["exports", "import_meta", "import", "dynamic_import", "exportAll", "exportName"];
const OPENING = `'use strict';async(${PARAMETERS.map((name) => `__vite_ssr_${name}__`).join()})=>{{`;

/** By address. A package has its `exports`, which all pages share. Any other module has a `body`. */
const known = new Map();

function compile({ id, meta }, { startOffset }) {
  // Coverage and stack traces count from the end of Vitest's own opening, so this one is as long.
  const code = `${OPENING.padStart(startOffset)}${meta.code}\n}}`;
  return runInThisContext(code, { filename: id, columnOffset: -startOffset });
}

/** Keeps every module that Vitest has run since `vi.resetModules`. */
export function keepModules() {
  const { evaluatedModules, moduleExecutionInfo } = globalThis["__vitest_worker__"];
  for (const [address, node] of evaluatedModules.urlToIdModuleMap) {
    if (!node.evaluated) continue;
    const { id, exports, meta } = node;
    const imports = new Set();
    const module = meta.code ? { body: compile(node, moduleExecutionInfo.get(id)), imports } : { exports };
    known.set(address, module);
    // A file that an earlier test loaded by its whole path keeps that address in Vitest.
    if (id.startsWith(ROOT)) known.set(id.slice(ROOT.length), module);
  }
}

/** One page's copies of the modules. */
export class Modules {
  #loaded = new Map();

  /** Takes over another page's copy of a module, and of all that it imports. */
  inherit(other, address) {
    if (this.#loaded.has(address) || !other.#loaded.has(address)) return;
    this.#loaded.set(address, other.#loaded.get(address));
    for (const each of known.get(address).imports) this.inherit(other, each);
  }

  async import(address) {
    const module = known.get(address);
    if (!module) throw new Error(`Vitest has not run ${address}.`);
    // Imports are awaited one by one, so only a circular import gets a module that has not finished.
    if (module.body && !this.#loaded.has(address)) await this.#evaluate(address, module);
    return module.exports ?? this.#loaded.get(address);
  }

  #evaluate(address, { body, imports }) {
    const exports = Object.create(null);
    this.#loaded.set(address, exports);
    const load = (other) => {
      imports.add(other);
      return this.import(other);
    };
    const exportName = (name, get) => Object.defineProperty(exports, name, { enumerable: true, get });
    const exportAll = (from) => {
      for (const name in from) if (name !== "default" && !(name in exports)) exportName(name, () => from[name]);
    };
    return body(exports, {}, load, load, exportAll, exportName);
  }
}
