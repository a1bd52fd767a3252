import type { Person } from "../../documents/actor";
import { heldAsCover, holdsBy } from "../../documents/holds";
import { requireAble } from "../../documents/ledger";
import { write } from "../../documents/write";
import { Problem } from "../../platform/text";

export function toggleHeldCover(actor: Person): Promise<void> {
  return actor.exclusively(() => {
    if (heldAsCover(actor)) return write(actor, { coverHold: "" });
    requireAble(actor);
    const [hold] = holdsBy(actor);
    if (!hold) throw new Problem("holdsNobody", { name: actor.tableName });
    return write(actor, { coverHold: hold.effect.id });
  });
}
