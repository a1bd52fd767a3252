// One command at a time on an actor, across clients. A command that cannot get the lock is refused.
import { Problem, t } from "../platform/text";
import { actorAt } from "../platform/world";
import { keeperOf } from "./keeper";
import { type Ticket, held, joinLine, leaveLine } from "./lock-lines";
import { queued } from "./queue";

/** After this long, the user is shown that their command is waiting. */
const SLOW_MS = 1000;
const LONGEST_WAIT_MS = 20_000;
const RETRY_MS = 500;

function keeperFor({ uuid }: Ticket): User.Implementation | null {
  return keeperOf(actorAt(uuid));
}

function release(keeper: User.Implementation | null, ticket: Ticket): void {
  if (keeper?.id === game.user.id) leaveLine(ticket);
  // If this is lost, the keeper frees the lock when it next asks who holds what.
  else if (keeper?.active && canQuery()) keeper.query("unisystem.unlock", ticket).catch(() => undefined);
}

function canQuery(): boolean {
  return game.user.hasPermission("QUERY_USER");
}

function askFor(keeper: User.Implementation, ticket: Ticket): Promise<boolean> {
  if (keeper.id === game.user.id) return joinLine(ticket);
  // A keeper who has just left, or is still loading, is asked again.
  return keeper.query("unisystem.lock", ticket).catch(() => new Promise((retry) => setTimeout(retry, RETRY_MS, false)));
}

/** Resolves to false if `gaveUp` comes first. It goes on with no lock only where there is nobody whom it can ask. */
async function acquire(ticket: Ticket, gaveUp: Promise<null>): Promise<boolean> {
  for (
    let keeper = keeperFor(ticket);
    keeper && (keeper.id === game.user.id || canQuery());
    keeper = keeperFor(ticket)
  ) {
    const granted = await Promise.race([askFor(keeper, ticket), gaveUp]);
    // A keeper who has taken over since knows nothing of this grant.
    if (granted && keeperFor(ticket)?.id === keeper.id) break;
    release(keeper, ticket);
    if (granted === null) return false;
  }
  held.add(ticket);
  return true;
}

async function withLock<T>(uuid: string, command: () => Promise<T>): Promise<T> {
  const ticket = { uuid, id: foundry.utils.randomID(), user: game.user.id };
  const [waiting, timers] = [new AbortController(), new Array<ReturnType<typeof setTimeout>>()];
  timers.push(setTimeout(() => Hooks.callAll("unisystem.waiting", waiting.signal), SLOW_MS));
  const isHeld = await acquire(ticket, new Promise((giveUp) => timers.push(setTimeout(giveUp, LONGEST_WAIT_MS, null))));
  for (const timer of timers) clearTimeout(timer);
  waiting.abort();
  if (!isHeld) throw new Problem("busy", { name: actorAt(uuid)?.tableName ?? t("Card.someone") });
  try {
    return await command();
  } finally {
    held.delete(ticket);
    release(keeperFor(ticket), ticket);
  }
}

/** Locks are taken in one order, so that two commands can never each wait for the other. */
export function withLocks<T>(uuids: readonly string[], command: () => Promise<T>): Promise<T> {
  const [first, ...rest] = [...new Set(uuids)].sort();
  return first === undefined ? command() : queued(first, () => withLock(first, () => withLocks(rest, command)));
}
