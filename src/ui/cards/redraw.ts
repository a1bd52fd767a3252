// Foundry redraws a card only when its own message changes. This redraws it when something that it shows does.
import { redrawMessage } from "../../platform/generations";
import { type ViewState, capture, refocus, reopen } from "../view-state";

interface Drawn {
  /** A card has a copy in the log, in the pop-out and in a notification. */
  copies: HTMLElement[];
  uuids: string[];
  /** Held from a redraw until the new copy is in the page. */
  state?: ViewState | undefined;
}

/** Only cards that this client has drawn: asked to redraw any other, Foundry would post it. */
const drawn = new Map<string, Drawn>();
const cardsByUuid = new Map<string, Set<string>>();
const stale = new Set<string>();

/** An unlinked token's actor changes with its scene, its token and its base actor: each pair of steps in its UUID. */
function dependencies(uuid: string): string[] {
  const steps = uuid.split(".");
  if (steps.length <= 2) return [uuid];
  return [uuid, steps.slice(0, 2).join("."), steps.slice(0, 4).join("."), steps.slice(-2).join(".")];
}

export function forget(id: string): void {
  for (const uuid of drawn.get(id)?.uuids ?? []) cardsByUuid.get(uuid)?.delete(id);
  drawn.delete(id);
}

/** Notes what a new copy shows, and gives it the focus and open details of the one that it replaces. */
export function track(id: string, copy: HTMLElement, actors: readonly string[]): void {
  const before = drawn.get(id);
  const copies = before?.copies.filter(({ isConnected }) => isConnected) ?? [];
  const old = copies.find((each) => each.matches(":focus-within")) ?? copies[0];
  // Focus left by a mouse is let go, or it would keep the keys from the canvas.
  const state = before?.state ?? (old && capture(old, ":focus-visible"));
  const entry: Drawn = { copies: [...copies, copy], uuids: actors.filter(Boolean).flatMap(dependencies), state };
  forget(id);
  drawn.set(id, entry);
  for (const uuid of entry.uuids) cardsByUuid.set(uuid, (cardsByUuid.get(uuid) ?? new Set<string>()).add(id));
  if (!state) return;
  reopen(copy, state);
  setTimeout(() => {
    if (copy.isConnected) refocus(copy, state);
    entry.state = undefined;
  });
}

/** Apply to all changes one target after another. Without a rest, each would redraw every row of the card. */
const REST_PER_MS_DRAWING = 10;
const LONGEST_REST_MS = 500;
let flushing = false;

async function flush(): Promise<void> {
  const start = performance.now();
  const cards = [...stale].flatMap((id) => (drawn.has(id) && game.messages.get(id)) || []);
  stale.clear();
  try {
    await Promise.all(cards.map(redrawMessage));
  } finally {
    flushing = cards.length > 0 || stale.size > 0;
    const rest = Math.min(LONGEST_REST_MS, (performance.now() - start) * REST_PER_MS_DRAWING);
    if (flushing) setTimeout(() => void flush(), rest);
  }
}

/** Changes that arrive together, or during a rest, cost one redraw. */
export function redraw(ids: Iterable<string>): void {
  for (const id of ids) stale.add(id);
  if (flushing || stale.size === 0) return;
  flushing = true;
  setTimeout(() => void flush());
}

export function redrawNaming(uuid: string): void {
  redraw(cardsByUuid.get(uuid) ?? []);
}

export function redrawAll(): void {
  redraw(drawn.keys());
}
