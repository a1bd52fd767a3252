import { announce } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { givingNow, hasEffect } from "../../documents/effects";
import { ledgerBill, ledgerOf, requireAlive } from "../../documents/ledger";
import { stagesFor } from "../../documents/library";
import type { Card } from "../../models/cards";
import { settings } from "../../platform/settings";
import { spendDrama } from "../../rules/core/drama";
import { begun } from "../../rules/effects/giving";
import { changeBetween, changeEffects } from "../../rules/state/effects";

export function righteousFury(actor: Person): Promise<Card<"note">> {
  return actor.exclusively(() => {
    requireAlive(actor);
    const drama = spendDrama(
      actor.system.purse.drama,
      { use: "righteousFury", active: hasEffect(actor, "fury") },
      settings(),
    );
    const id = foundry.utils.randomID();
    const fury = changeBetween([], begun(stagesFor("fury"), givingNow(id, actor)));
    return announce("righteousFury", actor, {
      id,
      bills: [ledgerBill(actor, changeEffects({ ...ledgerOf(actor), drama }, id, fury))],
    });
  });
}
