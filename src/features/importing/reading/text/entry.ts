// One entry of a list, such as "Hard to Kill 3 (3 points)" or "Guns (Rifle) 4".
import { trimmed } from "./tidy";

export interface Entry {
  written: string;
  name: string;
  /** What its brackets say, numbers aside. */
  details: string[];
  /** A bare number, or one that is called a level. */
  level?: number;
  /** A number in brackets, or one that is called points. */
  points?: number;
  powerLevel?: number;
  /** Words after its number. */
  comment: string;
  /** It has more numbers than could be placed. */
  unsure: boolean;
}

const LEVEL = String.raw`(?:(?:levels?|lvl?\.?|rank) ?|[x×] ?)(\d{1,4})|(\d{1,4})(?: ?(?:levels?|lvls?|ranks?)|[x×])`;
const POINTS = String.raw`([+-]?\d{1,4})[ -]?(?:points?|pts?\.?)`;
const WHOLE = new RegExp(String.raw`^(?:${LEVEL}|${POINTS}|([+-]?\d{1,4}))$`, "i");
const LAST = new RegExp(
  String.raw`(?:(?<![\p{L}\d.])(?:${LEVEL}|${POINTS})|(?:(?<=\s)|(?<=[\p{L}:=])(?=[+-])|(?<=[:=])|(?<=\p{Ll}{3}))([+-]?\d{1,4}))$`,
  "iu",
);
export const POWER_LEVEL = String.raw`(?:power level|PL):? ?(\d{1,2})(?!\d)`;
const NAMED_LEVEL = new RegExp(String.raw`(?<=\S)(?:(?::| -)? |( ?[([]))${POWER_LEVEL}`, "i");
const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

function place(entry: Entry, [, before, after, points, bare]: RegExpExecArray, bareIs: "level" | "points"): void {
  const field = (before ?? after) ? "level" : points ? "points" : bareIs;
  if (entry[field] === undefined) entry[field] = Number(before ?? after ?? points ?? bare);
  else entry.unsure = true;
}

export function readEntry(written: string): Entry {
  const [found, bracket = "", digits] = NAMED_LEVEL.exec(written) ?? [];
  if (!found) return readPlainEntry(written);
  // Empty brackets stand in its place, so that words after it are still a comment.
  return { ...readPlainEntry(written.replace(found, bracket || " ()")), written, powerLevel: Number(digits) };
}

function readPlainEntry(written: string): Entry {
  const entry: Entry = { written, name: "", details: [], comment: "", unsure: false };
  const cut = /(?<=[\d)\]])(?::| -) (?=\p{L})|(?::| -) (?=\p{L}[^\d]{24})/u.exec(written);
  entry.comment = cut ? written.slice(cut.index + cut[0].length) : "";
  const bare = written
    .slice(0, cut?.index)
    .replace(/[([]([^()[\]]{0,200})[)\]]/g, (found: string, inside: string, at: number) => {
      for (const part of inside.split(/[,;]/).map((each) => each.trim())) {
        const number = WHOLE.exec(part);
        // In "Increased Life Points (+20) (4)" the first is what it gives, and not what it costs.
        const isGift =
          /^\+\d\d/.test(part) || (part.startsWith("+") && /^ ?[([][+-]?\d/.test(written.slice(at + found.length)));
        if (number && !isGift) place(entry, number, "points");
        else if (part) entry.details.push(part);
      }
      return " ";
    });
  let name = trimmed(bare.replace(/\s+/g, " "), ".");
  const first = /^(\S{1,12}(?: levels?| points?)?) (?:of |x )?(?=\p{L})/u.exec(name);
  const [leading, last] = [WHOLE.exec(first?.[1] ?? ""), LAST.exec(name)];
  const roman = ROMAN.indexOf(name.slice(name.lastIndexOf(" ") + 1));
  if (last && last.index > 0) {
    place(entry, last, "level");
    name = name.slice(0, last.index);
  } else if (first && leading) {
    place(entry, leading, "level");
    name = name.slice(first[0].length);
  } else if (roman >= 0 && name.includes(" ") && entry.level === undefined) {
    entry.level = roman + 1;
    name = name.slice(0, name.lastIndexOf(" "));
  }
  const [stem = "", ...more] = trimmed(name, "-").split(/: | - /);
  return { ...entry, name: stem, details: [...more, ...entry.details] };
}

export function fullName({ name, details }: Pick<Entry, "name" | "details">): string {
  return details.length > 0 ? `${name} (${details.join(", ")})` : name;
}
