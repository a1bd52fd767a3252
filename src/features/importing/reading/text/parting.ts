// Finds where one character ends and the next begins.
import { isAttribute } from "../../../../rules/core/attributes";
import { QUICK_SCORES } from "../../../../rules/core/quick-scores";
import { isList, isTypeLine } from "./labels";
import { type Piece, isTitle } from "./pieces";

function isScore(piece: Piece): boolean {
  return piece.kind === "figure" && (isAttribute(piece.key) || QUICK_SCORES.some((score) => score === piece.key));
}

interface Run {
  from: number;
  to: number;
  keys: Set<string>;
}

/** Attributes that stand together, none of them twice. */
function runsOf(pieces: readonly Piece[]): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const [at, piece] of pieces.entries()) {
    if (piece.kind === "text" || (piece.kind === "heading" && piece.key !== "figures")) run = undefined;
    if (piece.kind !== "figure" || !isScore(piece)) continue;
    if (!run || run.keys.has(piece.key)) runs.push((run = { from: at, to: at, keys: new Set() }));
    run.keys.add(piece.key);
    run.to = at;
  }
  return runs;
}

/** One run for each character. A stray "Strength +1" starts nobody. */
function coresOf(pieces: readonly Piece[]): Run[] {
  const cores: Run[] = [];
  for (const run of runsOf(pieces)) {
    const last = cores.at(-1);
    const repeats = [...run.keys].some((key) => last?.keys.has(key));
    const isNamed = (): boolean =>
      pieces.slice(Math.max(0, run.from - 2), run.from).some((piece) => keyOf(piece) === "name");
    if (!last || (repeats && (run.keys.size >= 3 || isNamed()))) cores.push(run);
    else if (!repeats) Object.assign(last, { to: run.to, keys: new Set([...last.keys, ...run.keys]) });
  }
  return cores;
}

/** A label that a character has only once. */
function keyOf(piece: Piece): string {
  if (piece.kind === "figure") return isScore(piece) ? "" : piece.key;
  return piece.kind === "heading" && ["name", "type", "sheet", "skills", "qualities", "drawbacks"].includes(piece.key)
    ? piece.key
    : "";
}

/** It cannot be the last line of a list of skills. */
function isPlainTitle(piece: Piece | undefined): boolean {
  return piece?.kind === "text" && isTitle(piece) && !/[\d,(]/.test(piece.text);
}

function isType(piece: Piece | undefined): boolean {
  return piece?.kind === "text" && isTypeLine(piece.text);
}

/** Where the next character starts among the pieces `between` two sets of attributes. `head` came before the first set. */
function startOf(between: readonly Piece[], head: readonly Piece[]): number {
  const seen = new Set(head.map(keyOf));
  const titles = head.filter(isTitle).length;
  if (titles > 0 && between.some((piece) => keyOf(piece) === "name")) seen.add("name");

  // A label that came before the last character's attributes comes before the next one's too.
  const repeat = between.findIndex((piece) => keyOf(piece) !== "" && seen.has(keyOf(piece)));
  const named = between.findLastIndex((piece) => keyOf(piece) === "name");
  const first = between[repeat];
  const isByName = seen.has("name") && named >= 0 && (!first || keyOf(first) !== "type");
  // Figures between a title and the next attributes are the next character's.
  const words = between.findLastIndex(
    (piece) => piece.kind === "text" || (piece.kind === "heading" && isList(piece.key)),
  );
  const end = isPlainTitle(between[words]) && named < words ? words + 1 : between.length;
  const limit = isByName ? named : Math.min(end, first ? repeat : end);
  if (limit === named) return isType(between[limit - 1]) && titles > 0 ? limit - 1 : limit;

  const floor = between
    .slice(0, limit)
    .findLastIndex((piece) => piece.kind === "figure" || (piece.kind === "heading" && isList(piece.key)));
  const last = (test: (piece: Piece, at: number) => boolean): number =>
    between.findLastIndex((piece, at) => at > floor && at < limit && test(piece, at));
  const opens = (at: number): boolean => between[at - 1]?.kind === "gap";
  const marked = last((piece) => isTitle(piece) && !isType(piece) && "mark" in piece && piece.mark === "heading");
  const spaced = last((piece, at) => opens(at) && isTitle(piece) && (!isType(piece) || isTitle(between[at + 1])));
  const isBare = seen.has("name") && isPlainTitle(between[limit - 1]);
  if (titles === 0 && marked < 0 && spaced < 0 && !isBare) return Math.max(named > floor ? named : limit, 0);
  let start = marked >= 0 ? marked : spaced >= 0 ? spaced : last((piece) => isTitle(piece) && !isType(piece));
  if (start < 0) return limit;
  if (isType(between[start - 1])) return start - 1;
  // A name over a line such as "Night nurse", as the last character had.
  const above = opens(start) ? start - 2 : start - 1;
  const over = between[above];
  const isAlone = isPlainTitle(over) && above > floor && (!opens(start) || opens(above));
  const hasType = between.slice(start, limit).filter(isTitle).length > 1;
  if (marked < 0 && titles > 1 && !hasType && isAlone) start = above;
  return start;
}

/** The pieces of each character. With no attributes there is none. */
export function partCharacters(pieces: readonly Piece[]): Piece[][] {
  const cores = coresOf(pieces);
  const starts = [0];
  for (const [at, core] of cores.entries()) {
    const next = cores[at + 1];
    if (next)
      starts.push(core.to + 1 + startOf(pieces.slice(core.to + 1, next.from), pieces.slice(starts[at], core.from)));
  }
  return cores.map((_, at) => pieces.slice(starts[at], starts[at + 1]));
}
