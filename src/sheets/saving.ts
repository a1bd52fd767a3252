// Each control is saved alone. Foundry would send the whole form, and so put back whatever has changed since it was drawn.
import { BARS, type Bar, setPool } from "../documents/pools";
import { queued } from "../documents/queue";
import { type Writable, writeFields } from "../documents/write";
import { editItem } from "../features/building";
import { Problem, attempt } from "../platform/text";
import { AMOUNT, type Amount, labelOf, limitsOf, readAmount } from "../ui/amounts";
import { type Control, drawn, isTick, revert, shown } from "../ui/morph";
import { isInput } from "../ui/view-state";

/** The pools, by the paths of their controls. */
const POOLS = new Map<string, Bar | "stun">([
  ...BARS.map((bar): [string, Bar] => [`${bar}.value`, bar]),
  ["stun", "stun"],
]);

export function isPool(path: string): boolean {
  return POOLS.has(path) || path === "rounds.value";
}

/** In the actor's line, so that a click straight afterwards reads what was typed. */
export function inLine<T>(document: Writable, work: () => Promise<T>): Promise<T> {
  const actor = actorOf(document);
  return actor && !actor.pack ? actor.exclusively(work) : queued(document.uuid, work);
}

export function actorOf(document: Writable): Actor.Implementation | null {
  return document instanceof Actor.implementation ? document : document.actor;
}

function saveField(document: Writable, path: string, value: unknown): Promise<void> {
  const [, list, index, key] = /^(.+)\.(\d+)\.(.+)$/.exec(path) ?? [];
  return inLine(document, async () => {
    if (!list || !key) return writeFields(document, { [path]: value });
    // An array can only be saved whole.
    const rows: unknown = foundry.utils.getProperty(document._source, `system.${list}`);
    if (!Array.isArray(rows)) throw new TypeError(`${list} is no list`);
    return writeFields(document, {
      [list]: rows.map((row: object, at) => (at === Number(index) ? { ...row, [key]: value } : row)),
    });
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
    const next = isChange ? Number(foundry.utils.getProperty(document.system, path)) + value : value;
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
  if (!isInput(control) || !isPool(path)) return saveField(document, path, value);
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

/** An editor that was only opened saves nothing, since someone else may have written meanwhile. */
export async function saveEditor(document: Writable, editor: HTMLElement): Promise<void> {
  const path = editor.getAttribute("name")?.replace(/^system\./, "");
  const text = "value" in editor ? editor.value : undefined;
  if (!path || text === editor.dataset.source) return;
  editor.dataset.source = String(text);
  await attempt(() => saveField(document, path, text));
}
