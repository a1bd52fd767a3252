// The rows of a stored list have no ids. Each gets a key here, which follows it as rows come and go around it.
import type { Writable } from "../documents/write";
import { Problem } from "../platform/text";

interface Row {
  key: string;
  /** Its fields, as JSON. */
  text: string;
}

/** Each list as this client last saw it. */
const seen = new Map<string, Row[]>();
let lastKey = 0;

export function storedRows(document: Writable, list: string): readonly Record<string, unknown>[] {
  const rows: unknown = foundry.utils.getProperty(document._source, `system.${list}`);
  if (!Array.isArray(rows)) throw new TypeError(`${list} is no list`);
  return rows;
}

/** Of rows that read the same, any may be the one that went, so the one in use stays. */
function deletedRow(before: readonly Row[], texts: readonly string[], inUse: string | undefined): Row | undefined {
  if (texts.length !== before.length - 1) return undefined;
  const possible = before.filter((_, at) => before.toSpliced(at, 1).every(({ text }, index) => text === texts[index]));
  return possible.findLast(({ key }) => key !== inUse) ?? possible[0];
}

function follow(before: readonly Row[], texts: readonly string[], inUse: string | undefined): Row[] {
  const deleted = deletedRow(before, texts, inUse);
  if (deleted) return before.filter((row) => row !== deleted);
  const free = new Set(before);
  const take = (row: Row | undefined): string | undefined => (row && free.delete(row) ? row.key : undefined);
  const unchanged = texts.map((text, at) => (before[at]?.text === text ? take(before[at]) : undefined));
  const moved = texts.map((text, at) => unchanged[at] ?? take([...free].find((row) => row.text === text)));
  // Any other was edited where it stands, or is new.
  return texts.map((text, at) => ({ text, key: moved[at] ?? take(before[at]) ?? `row${++lastKey}` }));
}

/** A key for each row, in order. `inUse` is the key of the row that this user is typing in. */
export function rowKeys(document: Writable, list: string, inUse?: string): string[] {
  const name = `${document.uuid}.${list}`;
  const texts = storedRows(document, list).map((row) => JSON.stringify(row));
  const rows = follow(seen.get(name) ?? [], texts, inUse);
  seen.set(name, rows);
  return rows.map(({ key }) => key);
}

/** Where a row stands now. */
export function rowIndex(document: Writable, list: string, key: string | undefined): number {
  const index = rowKeys(document, list, key).findIndex((each) => each === key);
  if (index < 0) throw new Problem("listRowGone");
  return index;
}

/** The key of the row that this user is typing in. */
export function rowInUse(sheet: { rendered: boolean; element: HTMLElement }): string | undefined {
  const typedIn = sheet.rendered ? sheet.element.querySelector(":is(input, select):focus") : null;
  return typedIn?.closest<HTMLElement>("[data-row]")?.dataset.row;
}
