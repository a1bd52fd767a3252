// Foundry redraws a card only when its own message changes. This redraws it when something that it shows does.
import { redrawMessage } from "../platform/generations";
import { type ViewState, capture, refocus, reopen } from "../ui/view-state";
import type { Seen } from "./renderer";
import { keepOpen } from "./keep-open";
import { unwatch, watch } from "./watch";

interface Drawn {
  /** A card has a copy in the log, in the pop-out and in a notification. */
  copies: HTMLElement[];
  /** What was last read for it, and how to read it again. */
  look: Seen;
  lookNow: () => Seen;
  /** Held from a redraw until the new copy is in the page. */
  state?: ViewState | undefined;
}

/** Only cards that this client has drawn: asked to redraw any other, Foundry would post it. */
const drawn = new Map<string, Drawn>();
const stale = new Set<string>();

export function forget(id: string): void {
  const entry = drawn.get(id);
  if (entry) unwatch(id, entry.look);
  drawn.delete(id);
}

/** Notes what a new copy shows, and gives it the focus and open details of the one that it replaces. */
export function track(id: string, copy: HTMLElement, look: Seen, lookNow: () => Seen): void {
  const before = drawn.get(id);
  const copies = before?.copies.filter(({ isConnected }) => isConnected) ?? [];
  const old = copies.find((each) => each.matches(":focus-within, :hover")) ?? copies[0];
  // Focus left by a mouse is let go, or it would keep the keys from the canvas.
  const state = before?.state ?? (old && capture(old, ":focus-visible"));
  const entry: Drawn = { copies: [...copies, copy], look, lookNow, state };
  forget(id);
  drawn.set(id, entry);
  watch(id, look);
  if (!state) return;
  reopen(copy, state);
  setTimeout(() => {
    if (copy.isConnected) refocus(copy, state);
    entry.state = undefined;
  });
  if (old) keepOpen(copy, old);
}

/** Reads a card again. One that looks the same is left alone, though what it waits on may have changed. */
function looksDifferent(id: string): boolean {
  const entry = drawn.get(id);
  if (!entry) return false;
  const look = entry.lookNow();
  if (JSON.stringify(look.view) !== JSON.stringify(entry.look.view)) return true;
  unwatch(id, entry.look);
  watch(id, (entry.look = look));
  return false;
}

/** Apply to all changes one target after another. Without a rest, each would redraw every row of the card. */
const REST_PER_MS_DRAWING = 10;
const LONGEST_REST_MS = 500;
let flushing = false;

async function flush(): Promise<void> {
  const start = performance.now();
  const cards = [...stale].flatMap((id) => game.messages.get(id) ?? []);
  stale.clear();
  try {
    await Promise.all(cards.filter(({ id }) => looksDifferent(id)).map(redrawMessage));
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

export function redrawAll(): void {
  redraw(drawn.keys());
}
