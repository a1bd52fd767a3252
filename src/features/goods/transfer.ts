// The steps of a handover: the goods leave the giver, and then reach the taker. A purchase is one step.
import type { Target } from "../../documents/actor";
import { type Change, change, merged } from "../../documents/change";
import type { Draft, Plan, Step } from "../../documents/plans";
import type { CardData } from "../../models/cards";
import { Problem, translatedName } from "../../platform/text";
import { addTo } from "../../rules/core/money";
import { pay } from "../../rules/core/refusal";
import type { Facts } from "../../rules/state/steps";
import { asTarget } from "../../ui/lookup";
import { changed, goodsAt, goodsOf, isLike, loaded, packed, stowing, unstowing } from "./stacks";

type Transfer = CardData<"handover">;

function paying(actor: Target, credits: number): Change {
  return change(actor, { credits: pay("credits", actor.system._source.credits, credits) });
}

function crediting(actor: Target, credits: number): Change {
  return change(actor, { credits: addTo(actor.tableName, actor.system._source.credits, credits, "creditsHeld") });
}

/** The card may have waited, or lie about what is in it, so the item must still be what it shows. */
function leaving(giver: Target, { itemId, item: json, quantity, credits, name }: Transfer): Change {
  if (!json && !name) return paying(giver, credits);
  const item = goodsAt(giver, itemId);
  const left = unstowing(item, quantity);
  if (!json || item.name !== name || !isLike(changed(packed(item, quantity), {}), changed(json, {})))
    throw new Problem("goodsChanged", { item: name });
  return left;
}

/** Handed-over armour arrives unworn, and Rare loot costs no points. What is bought is as it was. */
function asArrived({ kind, item }: Transfer): string {
  if (kind === "purchase") return item;
  const data = changed(item, {});
  const isLoot = kind === "loot" && Number(foundry.utils.getProperty(data, "system.rare")) > 0;
  const changes = { ...(data.type === "armour" && { "system.worn": false }), ...(isLoot && { "system.loot": true }) };
  return JSON.stringify(changed(item, changes));
}

/** Only the very item that arrived goes back, and only unused. Those that were in its stack first are the taker's own. */
function returning(taker: Target, transfer: Transfer, { itemId }: Facts): Change {
  const item = goodsOf(taker).find(({ id }) => id === itemId);
  const arrivals = Object.values(taker.system.steps).filter((mark) => mark?.facts?.itemId === itemId);
  const own = Math.min(...arrivals.map((mark) => Number(mark?.facts?.before)));
  const facts = { name: taker.tableName, item: translatedName(transfer.name) };
  if (!item || item.system.quantity - own < transfer.quantity) throw new Problem("goodsSpent", facts);
  if (!isLike(item.toObject(), changed(asArrived(transfer), {}))) throw new Problem("goodsChanged", facts);
  return unstowing(item, transfer.quantity);
}

export function handoverPlan({ system: transfer }: Draft<"handover">): Plan {
  const { kind, from, to, item, quantity, credits } = transfer;
  const arrive = (actor: Target): Change => {
    if (!item) return crediting(actor, credits);
    return stowing(actor, kind === "purchase" ? item : loaded(actor, asArrived(transfer)), quantity);
  };
  const purchase: Step = {
    actor: to,
    take: (actor) => ({ ...arrive(asTarget(actor)), fields: paying(asTarget(actor), credits).fields }),
    takeBack: (actor, facts) =>
      merged(returning(asTarget(actor), transfer, facts), crediting(asTarget(actor), credits)),
  };
  const out: Step = {
    actor: from,
    take: (actor) => leaving(asTarget(actor), transfer),
    takeBack: (actor) => (item ? stowing(actor, item, quantity) : crediting(asTarget(actor), credits)),
  };
  const into: Step = {
    actor: to,
    take: (actor) => arrive(asTarget(actor)),
    takeBack: (actor, facts) => (item ? returning(asTarget(actor), transfer, facts) : paying(asTarget(actor), credits)),
  };
  return { steps: kind === "purchase" ? [purchase] : [out, into], chained: true };
}
