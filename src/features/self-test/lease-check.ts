// The lease as it is used in play: a player's client asks the GM's.
import { type Ticket, borrow, giveBack, withLease } from "../../documents/lease";
import { Skipped, expectThat, pause, scratchPerson } from "./scratch";

/** Long enough for the player to be told "not yet" once, and shorter than a lease lasts. */
const HELD_MS = 1200;
const TIMEOUT_MS = 8000;

/** Runs on the player's client. Like any lease, it grants no authority. */
export async function tryLease(ticket: Ticket): Promise<boolean> {
  const gm = game.users.activeGM;
  if (!gm) return false;
  const granted = await borrow(gm, ticket);
  giveBack(gm, ticket);
  return granted;
}

export async function checkLease(): Promise<void> {
  const player = game.users.find((user) => user.active && !user.isGM);
  if (!player) throw new Skipped();
  const { uuid } = await scratchPerson();
  const { asked, early } = await withLease(uuid, async () => {
    const asked = player.query("unisystem.tryLease", { uuid, id: foundry.utils.randomID() }, { timeout: TIMEOUT_MS });
    return { asked, early: await Promise.race([asked, pause(HELD_MS).then(() => "waiting")]) };
  });
  expectThat("the player's lease, while the GM holds it", early, "waiting");
  expectThat("the player's lease, afterwards", await asked, true);
}
