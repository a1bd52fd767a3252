// One command at a time on an actor, across clients. The active GM's client keeps a line for each actor.
// A lease grants no authority, so a forged request can only delay someone.

/** A holder who has gone, or is throwing physical dice, keeps the others waiting no longer than this. */
const HOLD_MS = 3000;
/** The GM's client answers "not yet" after this long, so that a long line is not taken for a GM who has gone. */
const ANSWER_MS = 600;
const TIMEOUT_MS = 1500;

export interface Ticket {
  uuid: string;
  id: string;
}

interface Claim {
  id: string;
  granted: Promise<void>;
  grant: () => void;
  expiry?: ReturnType<typeof setTimeout>;
}

const lines = new Map<string, Claim[]>();

function grantNext(uuid: string): void {
  const [first] = lines.get(uuid) ?? [];
  if (!first) return void lines.delete(uuid);
  first.expiry ??= setTimeout(() => release({ uuid, id: first.id }), HOLD_MS);
  first.grant();
}

/** Asking again keeps the place in the line. */
function claim({ uuid, id }: Ticket): Promise<void> {
  const line = lines.get(uuid) ?? [];
  const held = line.find((each) => each.id === id);
  if (held) return held.granted;
  let grant = (): void => undefined;
  const granted = new Promise<void>((resolve) => (grant = resolve));
  lines.set(uuid, [...line, { id, granted, grant }]);
  grantNext(uuid);
  return granted;
}

function release({ uuid, id }: Ticket): void {
  const line = lines.get(uuid) ?? [];
  clearTimeout(line.find((each) => each.id === id)?.expiry);
  lines.set(
    uuid,
    line.filter((each) => each.id !== id),
  );
  grantNext(uuid);
}

export function registerLeases(): void {
  CONFIG.queries["unisystem.lease"] = (ticket) =>
    Promise.race([
      claim(ticket).then(() => true),
      new Promise<boolean>((answer) => setTimeout(answer, ANSWER_MS, false)),
    ]);
  CONFIG.queries["unisystem.release"] = (ticket) => Promise.resolve(release(ticket)).then(() => true);
}

/** Resolves to whether the GM granted it. If not, the command goes on with this client's own queue to guard it. */
export async function borrow(gm: User.Implementation, ticket: Ticket): Promise<boolean> {
  try {
    while (!(await gm.query("unisystem.lease", ticket, { timeout: TIMEOUT_MS })));
    return true;
  } catch {
    return false;
  }
}

export function giveBack(gm: User.Implementation, ticket: Ticket): void {
  // A lease that is never given back runs out by itself.
  gm.query("unisystem.release", ticket, { timeout: TIMEOUT_MS }).catch(() => undefined);
}

export async function withLease<T>(uuid: string, command: () => Promise<T>): Promise<T> {
  const [gm, ticket] = [game.users.activeGM, { uuid, id: foundry.utils.randomID() }];
  if (!gm) return command();
  const isKeeper = gm.id === game.user.id;
  await (isKeeper ? claim(ticket) : borrow(gm, ticket));
  try {
    return await command();
  } finally {
    if (isKeeper) release(ticket);
    else giveBack(gm, ticket);
  }
}
