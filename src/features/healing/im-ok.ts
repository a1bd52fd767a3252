import { audienceAbout } from "../../chat/audience";
import { type Card, personOf, post } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { isDead, ledgerBill, ledgerOf, writeLedger } from "../../documents/ledger";
import { payFor } from "../../documents/write";
import { settings } from "../../platform/settings";
import { imOk } from "../../rules/core/drama";
import { heal, undo } from "../../rules/state/ledger";
import { findReceipt } from "../../rules/state/receipts";

export function thinkImOk(actor: Person): Promise<Card<"healing">> {
  return actor.exclusively(() => {
    const [ledger, { life, stun }] = [ledgerOf(actor), actor.system];
    const after = imOk(
      { drama: ledger.drama, life: life.value, lifeMax: life.max, stun, dead: isDead(actor) },
      settings(),
    );
    const healed = { life: after.life - life.value, stun: stun - after.stun };
    const id = foundry.utils.randomID();
    const next = heal(ledger, { ...healed, id, drama: ledger.drama - after.drama, wakes: false });
    return payFor([ledgerBill(actor, next)], () =>
      post("healing", healed, { speaker: actor, audience: audienceAbout(actor), id }),
    );
  });
}

/** Takes the healing back, and returns its Drama Point. */
export function undoHealing(card: Card<"healing">): Promise<void> {
  const actor = personOf(card);
  return actor.exclusively(async () => {
    if (findReceipt(actor.system, "healing", card.id)) await writeLedger(actor, undo(ledgerOf(actor), card.id));
  });
}
