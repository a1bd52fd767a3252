import { announce } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { bill } from "../../documents/bills";
import { requireAlive } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { settings } from "../../platform/settings";
import { spendDrama } from "../../rules/core/drama";

export function righteousFury(actor: Person): Promise<Card<"note">> {
  return actor.exclusively(() => {
    requireAlive(actor);
    const drama = spendDrama(actor.system.purse.drama, { use: "righteousFury", active: actor.system.fury }, settings());
    return announce("righteousFury", actor, { bills: [bill(actor, { "drama.value": drama, fury: true })] });
  });
}
