// Labelled numbers: "Str 3", "LPs: 20/36", and a row of labels over a row of numbers.
import { isAttribute } from "../../../../rules/core/attributes";
import { ANY_FIGURE, type FigureKey, figureKey } from "./labels";
import { type Line, trimmed } from "./tidy";

export interface Figure {
  kind: "figure";
  key: FigureKey;
  /** Null is "n/a". */
  value: number | null;
  /** After a stroke: the 36 of "20/36". */
  outOf: number | undefined;
  /** It has a second number, such as the 5 of "4 (5)". */
  double: boolean;
  /** Only a hyphen parts it from its label, and that may be no minus. */
  hyphened: boolean;
  written: string;
}

const NUMBER = String.raw`[+-]?\d{1,6}(?!\d|[.,]\d|d\d)`;
const VALUE = String.raw`(?:(?<value>${NUMBER})(?: ?(?:/|of) ?(?<outOf>\d{1,6})(?!\d))?(?<second> ?[([] ?[+-]?\d{1,6} ?[)\]]|-\d{1,6})?|[([](?<inside>${NUMBER})[)\]]|n/?a\b|none\b|-{1,2}(?![ \t]?[\d-]))`;
const LABEL = String.raw`(?<![\p{L}\d'])(?<label>${ANY_FIGURE})(?!\p{L})\.?(?: ?\([a-z ]{1,14}\))?`;
const FIGURES = new RegExp(String.raw`${LABEL}(?<between>\s?[:=]\s?|\s?-{1,2}\s(?=-?\d)|\s?)${VALUE}`, "giu");
const LABELS = new RegExp(LABEL, "giu");
const VALUES = new RegExp(VALUE, "giu");
const BACKWARDS = new RegExp(String.raw`(${NUMBER}) (${ANY_FIGURE})(?!\p{L})`, "giu");

function figureOf(match: RegExpExecArray): Figure[] {
  const { label = "", between, value, inside, outOf, second } = match.groups ?? {};
  const [key, number] = [figureKey(label), value ?? inside];
  if (!key) return [];
  const hyphened = between?.trim() === "" && number?.startsWith("-") === true;
  const figures = { value: number ? Number(number) || 0 : null, outOf: outOf ? Number(outOf) : undefined };
  return [
    { kind: "figure", key, ...figures, double: Boolean(second), hyphened, written: match[0].replaceAll("\t", " ") },
  ];
}

function isBlank(text: string): boolean {
  return !/[\p{L}\d]/u.test(text);
}

/** The figures of a line and whatever else it says, or nothing where it only mentions one in passing. */
export function readFigures(written: string): { figures: Figure[]; before: string; rest: string } | undefined {
  const isBackwards = /^-?\d/.test(written) && isBlank(written.replace(BACKWARDS, ""));
  const text = isBackwards ? written.replace(BACKWARDS, "$2: $1") : written;
  const found = [...text.matchAll(FIGURES)];
  const [first] = found;
  if (!first) return undefined;
  const figures = found.flatMap(figureOf);
  const before = trimmed(text.slice(0, first.index), "-([");
  const rest = text
    .slice(first.index)
    .replace(FIGURES, "\t")
    .split("\t")
    .filter((part) => !isBlank(part) && part.trim() !== "and");
  const said = rest.map((part) => trimmed(part)).join(", ");
  const isLabelled = Boolean(first.groups?.between?.trim()) || isAttribute(figures[0]?.key) || !/^\p{Ll}/u.test(said);
  const attributes = figures.filter(({ key }) => isAttribute(key)).length;
  const isCells = text.charAt(first.index - 1) === "\t" && before.includes(":");
  const isHeaded = figures.length > 1 && !said && /: ?$/.test(text.slice(0, first.index));
  return attributes >= 3 || isCells || isHeaded || (isBlank(before) && isLabelled)
    ? { figures, before, rest: said }
    : undefined;
}

function only(text: string, pattern: RegExp): string[] {
  return isBlank(text.replace(pattern, "")) ? (text.match(pattern) ?? []) : [];
}

const MOST_COLUMNS = 30;

function cellsOf(text: string): string[] {
  return text.split(text.includes("\t") ? "\t" : /[,;]/).map((cell) => trimmed(cell, '"'));
}

/** The cells of a row of labels. Among three figures or more, any other column is allowed. */
function headsOf(text: string): string[] {
  const labels = only(text, LABELS);
  if (labels.length > 0 || /\d/.test(text)) return labels;
  const cells = cellsOf(text);
  return cells.length <= MOST_COLUMNS && cells.filter(figureKey).length >= 3 ? cells : [];
}

function rowOf(text: string, heads: readonly string[]): string[] {
  const cells = cellsOf(text);
  const fits = (row: string[], from: string[]): boolean =>
    row.length === from.length &&
    from.every((head, at) => !figureKey(head) || only(row[at] ?? "", VALUES).length === 1);
  // The corner over a column of names is often left empty.
  const row = [[...heads], ["Name", ...heads]].find((each) => fits(cells, each));
  return row?.map((head, at) => `${head}: ${cells[at]}`) ?? [];
}

/** Gives each number in a table its label, however many labels come before their numbers. */
export function joinTables(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let [waiting, heads]: [string[], string[]] = [[], []];
  const say = (text: string): void => void joined.push({ text, mark: "" });
  const giveUp = (): void => {
    if (waiting.length > 0) say(waiting.join(" "));
    waiting = [];
  };
  for (const line of lines) {
    if (waiting.length > 0 && !line.text) continue;
    const row = heads.length > 1 && waiting.length <= heads.length ? rowOf(line.text, heads) : [];
    const values = waiting.length > 0 ? only(line.text, VALUES) : [];
    const labels = headsOf(line.text);
    if (row.length > 0) {
      row.forEach(say);
      waiting = [];
    } else if (values.length > 0 && values.length <= waiting.length) {
      for (const value of values) say(`${waiting.shift()}: ${value}`);
      heads = [];
    } else if (labels.length > 0 && labels.length <= MOST_COLUMNS) {
      if (waiting.length > MOST_COLUMNS || heads.length > 1 || labels.length > 1) giveUp();
      waiting.push(...labels.map((label) => trimmed(label)));
      heads = labels;
    } else {
      giveUp();
      heads = [];
      joined.push(line);
    }
  }
  giveUp();
  return joined;
}
