import { type Card, announce } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { requireAlive } from "../../documents/ledger";
import { bill, payFor } from "../../documents/write";
import { settings } from "../../platform/settings";
import { spendDrama } from "../../rules/core/drama";

export function righteousFury(actor: Person): Promise<Card<"note">> {
  return actor.exclusively(() => {
    requireAlive(actor);
    const drama = spendDrama(actor.system.purse.drama, { use: "righteousFury", active: actor.system.fury }, settings());
    return payFor([bill(actor, { "drama.value": drama, fury: true })], () => announce("righteousFury", actor));
  });
}
