// The keeper's side of the lock: a line of tickets for each actor. The first in a line holds its lock.
// A lock grants no rights, so a forged ticket can only make someone wait.

export interface Ticket {
  /** Of what is locked. */
  uuid: string;
  id: string;
  user: string;
}

interface Place {
  ticket: Ticket;
  granted: boolean;
  answer: (granted: boolean) => void;
}

/** While someone waits, the holder is asked this often whether its command still runs. */
const RENEW_MS = 5000;

/** The locks that this client holds, whoever keeps them. */
export const held = new Set<Ticket>();

const lines = new Map<string, Place[]>();

/** How many users have yet to say what they hold. Nothing is granted until all have. */
let unanswered = 0;
let renewal: ReturnType<typeof setTimeout> | undefined;

function grantNext(uuid: string): void {
  const [first, second] = lines.get(uuid) ?? [];
  if (!first) return void lines.delete(uuid);
  if (second) renewal ??= setTimeout(renew, RENEW_MS);
  if (unanswered > 0) return;
  first.granted = true;
  first.answer(true);
}

function strike(isGone: (place: Place) => boolean, uuids: Iterable<string> = lines.keys()): void {
  for (const uuid of Array.from(uuids)) {
    const { gone = [], kept = [] } = Object.groupBy(lines.get(uuid) ?? [], (place) =>
      isGone(place) ? "gone" : "kept",
    );
    for (const place of gone) place.answer(false);
    lines.set(uuid, kept);
    grantNext(uuid);
  }
}

/** Resolves to true once it is this ticket's turn, and to false if it leaves the line first. */
export function joinLine(ticket: Ticket): Promise<boolean> {
  return new Promise((answer) => {
    lines.set(ticket.uuid, [...(lines.get(ticket.uuid) ?? []), { ticket, granted: false, answer }]);
    grantNext(ticket.uuid);
  });
}

export function leaveLine({ uuid, id }: Ticket): void {
  strike(({ ticket }) => ticket.id === id, [uuid]);
}

/** Null if they cannot be asked. */
async function locksOf(user: User.Implementation): Promise<Ticket[] | null> {
  if (user.id === game.user.id) return [...held];
  return user.query("unisystem.locksHeld", {}).catch(() => null);
}

/** Frees the locks whose release was lost. The holder is asked, because a background tab's own timers stall. */
function renew(): void {
  renewal = undefined;
  for (const [first, second] of lines.values()) {
    if (!first || !second) continue;
    renewal ??= setTimeout(renew, RENEW_MS);
    const holder = game.users.get(first.ticket.user);
    if (!holder?.active) leaveLine(first.ticket);
    else if (first.granted)
      void locksOf(holder).then(
        (tickets) => tickets?.every(({ id }) => id !== first.ticket.id) && leaveLine(first.ticket),
      );
  }
}

/** This client may just have become the keeper of locks that another granted. Their holders go first. */
async function learnLocksOf(user: User.Implementation): Promise<void> {
  unanswered++;
  for (const ticket of (await locksOf(user)) ?? []) {
    const others = (lines.get(ticket.uuid) ?? []).filter((place) => place.ticket.id !== ticket.id);
    lines.set(ticket.uuid, [{ ticket, granted: true, answer: () => undefined }, ...others]);
  }
  unanswered--;
  for (const uuid of Array.from(lines.keys())) grantNext(uuid);
}

function usersChanged(): void {
  // With a GM connected, nobody else keeps any lock.
  if (game.users.activeGM && !game.user.isActiveGM) return strike(() => true);
  for (const user of game.users) if (user.active) void learnLocksOf(user);
  strike(({ ticket }) => !game.users.get(ticket.user)?.active);
}

export function keepLocks(): void {
  CONFIG.queries["unisystem.lock"] = joinLine;
  CONFIG.queries["unisystem.unlock"] = (ticket) => Promise.resolve(leaveLine(ticket)).then(() => true);
  CONFIG.queries["unisystem.locksHeld"] = () => Promise.resolve([...held]);
  // A keeper whose page is still loading can already be asked for a lock.
  unanswered++;
  Hooks.once("ready", () => {
    unanswered--;
    usersChanged();
    Hooks.on("userConnected", usersChanged);
  });
}
