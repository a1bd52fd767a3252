import { fingerprint } from "../../src/rules/core/fingerprint.ts";
import { MANIFEST } from "../../tools/manifest.ts";
import { readPack } from "../../tools/packs/sources.ts";

function textsOf({ name, type, system, items = [] }) {
  // The interface names the skills, since a roll may ask for one that nobody has.
  const sources = (system.sources ?? []).map((source) => source.name);
  const own = [type === "skill" ? "" : name, system.description, system.warning, ...sources].filter(Boolean);
  const keyed = own.map((text) => [`UNISYSTEM.Packed.${system.key ?? type}.${fingerprint(text)}`, text]);
  return [...keyed, ...items.flatMap(textsOf)];
}

/** Every English name and description in the compendia, with the language key of its translation. */
export const packedTexts = MANIFEST.packs
  .filter(({ type }) => type === "Item" || type === "Actor")
  .flatMap(({ name }) => readPack(name).flatMap(textsOf));
