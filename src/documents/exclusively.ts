import { requireUpgraded } from "../models/migrations";
import { actorAt } from "../platform/world";
import { finishPending } from "./change";
import { withLocks } from "./lock";
import { settleNow } from "./settling";
import { finishStepsOf } from "./steps";

function ownedAt(uuids: readonly string[]): Actor.Implementation[] {
  return [...new Set(uuids)].flatMap((uuid) => actorAt(uuid) ?? []).filter(({ isOwner }) => isOwner);
}

/**
 * Runs a command with no other on these actors, on any client. Work that was cut short on them is finished first, and
 * their icons are put right afterwards. Read them inside it. Never nest two, or wait inside for dice or a dialog.
 */
export async function exclusively<T>(uuids: readonly string[], command: () => Promise<T>): Promise<T> {
  requireUpgraded();
  return withLocks(uuids, async () => {
    try {
      for (const actor of ownedAt(uuids)) await finishPending(actor);
      await finishStepsOf(uuids);
      return await command();
    } finally {
      await Promise.all(ownedAt(uuids).map(settleNow));
    }
  });
}
