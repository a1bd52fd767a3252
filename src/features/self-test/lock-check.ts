// The lock as it is used in play: a player's client asks the GM's.
import { withLocks } from "../../documents/lock";
import { Skipped, expectThat, pause, scratchPerson } from "./scratch";

const HELD_MS = 1200;
const TIMEOUT_MS = 8000;

/** Runs on the player's client. Like any lock, it grants no rights. */
export function tryLock({ uuid }: { uuid: string }): Promise<boolean> {
  return withLocks([uuid], () => Promise.resolve(true));
}

export async function checkLock(): Promise<void> {
  const player = game.users.find((user) => user.active && !user.isGM);
  if (!player) throw new Skipped();
  const { uuid } = await scratchPerson();
  const { asked, early } = await withLocks([uuid], async () => {
    const asked = player.query("unisystem.tryLock", { uuid }, { timeout: TIMEOUT_MS });
    return { asked, early: await Promise.race([asked, pause(HELD_MS).then(() => "waiting")]) };
  });
  expectThat("the player's lock, while the GM holds it", early, "waiting");
  expectThat("the player's lock, afterwards", await asked, true);
}
