// A roll and its options, as a GM types them in a link, a macro or a dialog.
import { Problem } from "../../platform/text";
import { findAttribute, findSkill } from "../../ui/lookup";
import type { AskedRoll } from "./requests";

/** "int computers", "str dex" or "wil". A skill that is named alone has no attribute yet. */
export function parseRoll(text: string): AskedRoll {
  const [word = "", ...rest] = text.split(/[\s+]+/).filter(Boolean);
  const [first, second] = [findAttribute(word), findAttribute(rest.join(""))];
  if (first && (second || rest.length === 0))
    return { attributes: second ? [first, second] : [first], skillKey: "", skill: "" };
  const { key, name } = findSkill(first ? rest.join(" ") : text, game.actors.contents);
  return { attributes: first ? [first] : [], skillKey: key, skill: name };
}

export interface Parsed {
  /** The words that are neither an option nor a switch. */
  rest: string;
  option: (name: string) => string | undefined;
  has: (name: string) => boolean;
}

/** Options are written `name=value`, and a switch is a word alone. It refuses an option that is not `known`. */
export function parseOptions(text: string, known: readonly string[], switches: readonly string[]): Parsed {
  const words = text
    .replace(/\s*=\s*/g, "=")
    .split(/\s+/)
    .filter(Boolean);
  const pairs = words.filter((word) => word.includes("=")).map((word) => word.toLowerCase().split(/=(.*)/));
  const options = new Map(pairs.map(([name = "", value = ""]) => [name, value]));
  const unknown = [...options.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Problem("unknownOption", { name: unknown, known: known.join(", ") });
  return {
    rest: words.filter((word) => !word.includes("=") && !switches.includes(word.toLowerCase())).join(" "),
    option: (name) => options.get(name),
    has: (name) => words.some((word) => word.toLowerCase() === name),
  };
}
