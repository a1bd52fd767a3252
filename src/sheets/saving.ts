// Each control is saved alone. Foundry would send the whole form, and so put back whatever has changed since it was drawn.
import { BARS, type Bar, setPool } from "../documents/pools";
import { queued } from "../documents/queue";
import { type Writable, writeFields } from "../documents/write";
import { carryEffect, chooseNext, chosenEffect, editItem } from "../features/building";
import { Problem, attempt } from "../platform/text";
import { actorAt } from "../platform/world";
import { Refusal } from "../rules/core/refusal";
import { AMOUNT, type Amount, labelOf, limitsOf, readAmount } from "../ui/amounts";
import { type Control, drawn, isTick, revert, shown } from "../ui/morph";
import { isInput } from "../ui/view-state";
import { rowIndex, storedRows } from "./list-rows";

/** The pools, by the paths of their controls. */
const POOLS = new Map<string, Bar | "stun">([
  ...BARS.map((bar): [string, Bar] => [`${bar}.value`, bar]),
  ["stun", "stun"],
]);

/** Running totals. A change that would overdraw one is refused, where a pool would just empty. */
const TOTALS = new Set(["credits", "experience", "spares"]);

/** Whether a signed number typed in its box is a change. */
export function takesChanges(path: string): boolean {
  return POOLS.has(path) || TOTALS.has(path) || path === "rounds.value";
}

/** A sheet saves as it closes, and deleting its document closes it. */
function requirePresent(document: Writable): void {
  if (document.pack) return;
  const actor = actorOf(document);
  if (actor && !actorAt(actor.uuid)) throw new Problem("actorGone");
  if (document !== actor && !(actor?.items ?? game.items).has(document.id ?? "")) throw new Problem("itemGone");
}

/** In the actor's line, so that a click straight afterwards reads what was typed. */
export function inLine<T>(document: Writable, work: () => Promise<T>): Promise<T> {
  const actor = actorOf(document);
  const ifPresent = async (): Promise<T> => {
    requirePresent(document);
    return work();
  };
  return actor && !actor.pack ? actor.exclusively(ifPresent) : queued(document.uuid, ifPresent);
}

export function actorOf(document: Writable): Actor.Implementation | null {
  return document instanceof Actor.implementation ? document : document.actor;
}

type Row = ReturnType<typeof storedRows>[number];

export function changeRows(document: Writable, list: string, change: (rows: readonly Row[]) => Row[]): Promise<void> {
  return inLine(document, () => writeFields(document, { [list]: change(storedRows(document, list)) }));
}

/** A field of a list is found by its `row`, since the place in its path may be another's by now. */
function saveField(document: Writable, path: string, value: unknown, row: string | undefined): Promise<void> {
  const [, list, key] = /^(.+)\.\d+\.(.+)$/.exec(path) ?? [];
  return inLine(document, () => {
    if (!list || !key) return writeFields(document, { [path]: value });
    const index = rowIndex(document, list, row);
    // An array can only be saved whole.
    const rows = storedRows(document, list);
    return writeFields(document, { [list]: rows.with(index, { ...rows[index], [key]: value }) });
  });
}

function savePool(
  document: Writable,
  path: string,
  input: HTMLInputElement,
  { value, isChange }: Amount,
): Promise<void> {
  // Cleared at once, so that the same change can be typed again.
  if (isChange) revert(input);
  const pool = POOLS.get(path);
  if (pool && document instanceof Actor.implementation && document.isTarget() && !document.pack)
    return setPool(document, pool, value, isChange);
  const { min, max } = limitsOf(input);
  return inLine(document, () => {
    // A total shows what is stored, without any Active Effect's bonus.
    const held = TOTALS.has(path) ? document._source.system : document.system;
    const next = isChange ? Number(foundry.utils.getProperty(held, path)) + value : value;
    if (TOTALS.has(path) && (next < min || next > max)) throw new Refusal("amount", { what: labelOf(input), min, max });
    return writeFields(document, { [path]: Math.min(max, Math.max(min, next)) });
  });
}

function valueOf(control: Control): unknown {
  if (isTick(control)) return control.checked;
  if (!isInput(control)) return control.value;
  if (control.matches(AMOUNT)) return readAmount(control)?.value ?? null;
  if (control.required && control.value.trim() === "") throw new Problem("blank", { what: labelOf(control) });
  return control.value;
}

async function save(document: Writable, control: Control): Promise<unknown> {
  const [path, value] = [control.name.replace(/^system\./, ""), valueOf(control)];
  const { itemField } = control.dataset;
  if (itemField && document instanceof Actor.implementation)
    return editItem(document, control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId, itemField, value);
  // The box shows a shipped name translated, and a stray space is no reason to store that.
  if (control.name === "name" && control.value.trim() === document.shownName) return null;
  if (control.name === "name") return inLine<unknown>(document, () => document.update({ name: control.value }));
  if (document instanceof Item.implementation && path === "gives")
    return inLine(document, () => carryEffect(document, chosenEffect(String(value))));
  if (document instanceof Item.implementation && document.is("effect") && path === "next")
    return inLine(document, () => chooseNext(document, chosenEffect(String(value))));
  if (!isInput(control) || !takesChanges(path))
    return saveField(document, path, value, control.closest<HTMLElement>("[data-row]")?.dataset.row);
  const amount = readAmount(control);
  return amount && savePool(document, path, control, amount);
}

/** Afterwards the control shows what was stored, which a refusal or a limit may have made something else. */
export async function saveControl(document: Writable, control: Control, redraw: () => Promise<unknown>): Promise<void> {
  const untouched = new AbortController();
  for (const type of ["input", "change"])
    control.addEventListener(type, () => untouched.abort(), { signal: untouched.signal });
  const saved = attempt(() => save(document, control));
  selectAmount(control);
  await saved;
  await redraw();
  if (!untouched.signal.aborted && shown(control) !== drawn(control)) {
    revert(control);
    selectAmount(control);
  }
  untouched.abort();
}

/** So that the next number typed replaces this one. */
function selectAmount(control: Control): void {
  if (control.matches(`${AMOUNT}:focus`) && isInput(control)) control.select();
}
