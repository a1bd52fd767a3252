// Moves a token to where its flight's receipt says: on Apply, again on Update, and back to the start on Undo.
import type { Target } from "../../documents/actor";
import { queued } from "../../documents/queue";
import { displace } from "../../platform/map";
import { Problem, causeOf, notify, t } from "../../platform/text";
import { tokenAt } from "../../platform/world";
import { type Displacement, samePlace } from "../../rules/combat/flight-line";
import type { Point } from "../../rules/map/shapes";
import type { HitReceipt } from "../../rules/state/receipts";

function standsAt(token: TokenDocument | undefined, place: Point): token is TokenDocument {
  return token !== undefined && samePlace(token._source, place);
}

function sayLeft(actor: Target): void {
  notify("warn", t("Flight.leftAlone", { name: actor.tableName }));
}

/** The line was measured from where the token stood. One that has left that spot takes the harm, and is not moved. */
export function movingIfItCan(actor: Target, receipt: HitReceipt, earlier: HitReceipt | undefined): HitReceipt {
  const { moved } = receipt;
  if (!moved) return receipt;
  if (earlier) return earlier.moved ? receipt : { ...receipt, moved: null };
  if (standsAt(tokenAt(moved.tokenUuid), moved.from)) return receipt;
  sayLeft(actor);
  return { ...receipt, moved: null };
}

/** Call it after `exclusively` has ended. `before` and `after` are what the flight's receipt said. */
export function followFlight(actor: Target, before: Displacement | null, after: Displacement | null): Promise<void> {
  const either = after ?? before;
  if (!either) return Promise.resolve();
  const [from, to] = [before?.to ?? either.from, after?.to ?? either.from];
  // In order, since an Undo looks for the token where its Apply put it.
  return queued(either.tokenUuid, async () => {
    const token = tokenAt(either.tokenUuid);
    if (samePlace(from, to) || (token && samePlace(token._source, to))) return;
    if (!standsAt(token, from)) return sayLeft(actor);
    const name = actor.tableName;
    await displace(token, to).catch((error: unknown) => {
      throw new Problem("notSaved", { name, cause: causeOf(error) });
    });
    if (!samePlace(token._source, to)) throw new Problem("notMoved", { name });
  });
}
