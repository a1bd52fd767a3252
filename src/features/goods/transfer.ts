// The steps of a handover: the goods leave the giver, and then reach the taker. A purchase, a sale or a payment is one step.
import { mentionOf } from "../../chat/names";
import type { Target, Vehicle } from "../../documents/actor";
import { type Change, change, merged } from "../../documents/change";
import type { Draft, Plan, Step } from "../../documents/plans";
import { purseChange } from "../../documents/purse";
import type { CardData } from "../../models/cards";
import { Problem, translatedName } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { type Entry, directed } from "../../rules/core/books";
import type { Facts } from "../../rules/state/steps";
import { asTarget, asVehicle } from "../../ui/lookup";
import { changed, goodsAt, goodsOf, isLike, loaded, packed, stowing, unstowing } from "./stacks";

type Transfer = CardData<"handover">;

/** The other side of a gift, by a name that anyone may know. */
function publicName(uuid: string): string {
  const actor = actorAt(uuid);
  const mention = actor && mentionOf(actor);
  return mention && !mention.hidden ? mention.name : "";
}

/** The card may have waited, or lie about what is in it, so the item must still be what it shows. */
function leaving(giver: Target, { itemId, item: json, quantity, name }: Transfer): Change {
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

export function requireUnanswered(seller: Target, offer: string): void {
  if (seller.system.steps[offer]) throw new Problem("movedOn");
}

/** Refuses a sale that cannot be made, and writes nothing. */
export function selling(seller: Target, transfer: Transfer): Change {
  const { offer, name, credits } = transfer;
  requireUnanswered(seller, offer);
  return merged(
    leaving(seller, transfer),
    purseChange(seller, { kind: "sale", detail: name, amount: credits }),
    change(seller, { steps: offer ? { [offer]: { state: "done" } } : undefined }),
  );
}

function repaying(ship: Vehicle, credits: number, sign: 1 | -1): Change {
  const { debt } = ship.system._source;
  if (sign * credits > debt) throw new Problem("owesLess", { name: ship.tableName, debt });
  const entry = directed({ kind: "debt", detail: "", amount: -credits }, sign);
  return merged(purseChange(ship, entry), change(ship, { debt: debt - sign * credits }));
}

export function handoverPlan({ system: transfer }: Draft<"handover">): Plan | null {
  const { kind, from, to, item, name, quantity, credits } = transfer;
  const entering =
    (line: Entry["kind"], detail: string, amount: number) =>
    (actor: Actor.Implementation, sign: 1 | -1): Change =>
      purseChange(asTarget(actor), directed({ kind: line, detail, amount }, sign));
  const stepOf = (actor: string, make: (actor: Actor.Implementation, sign: 1 | -1) => Change): Step => ({
    actor,
    take: (subject) => make(subject, 1),
    takeBack: (subject) => make(subject, -1),
  });
  const chain = (...steps: Step[]): Plan => ({ steps, chained: true });

  if (kind === "offer") return null;
  if (kind === "bill") return chain(stepOf(from, entering("bill", name, -credits)));
  if (kind === "debt") return chain(stepOf(from, (actor, sign) => repaying(asVehicle(actor), credits, sign)));
  if (kind === "sale") {
    const sale: Step = {
      actor: from,
      take: (actor) => selling(asTarget(actor), transfer),
      takeBack: (actor) => merged(stowing(actor, item, quantity), entering("sale", name, credits)(actor, -1)),
    };
    // It is no chain, so only a GM may post it.
    return { steps: [sale], chained: false };
  }
  if (kind === "purchase") {
    const paying = entering("purchase", name, -credits);
    return chain({
      actor: to,
      take: (actor) => ({ ...stowing(actor, item, quantity), fields: paying(actor, 1).fields }),
      takeBack: (actor, facts) => merged(returning(asTarget(actor), transfer, facts), paying(actor, -1)),
    });
  }
  if (!item && !name)
    return chain(
      stepOf(from, (actor, sign) => entering("given", publicName(to), -credits)(actor, sign)),
      stepOf(to, (actor, sign) => entering("received", publicName(from), credits)(actor, sign)),
    );
  return chain(
    {
      actor: from,
      take: (actor) => leaving(asTarget(actor), transfer),
      takeBack: (actor) => stowing(actor, item, quantity),
    },
    {
      actor: to,
      take: (actor) => stowing(actor, loaded(actor, asArrived(transfer)), quantity),
      takeBack: (actor, facts) => returning(asTarget(actor), transfer, facts),
    },
  );
}
