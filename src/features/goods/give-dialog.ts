import { isConcealed } from "../../chat/names";
import type { Target } from "../../documents/actor";
import { isFallen } from "../../documents/ledger";
import { Problem, pair, t } from "../../platform/text";
import { actorsInPlay, isTemplate, requirePresent, targetedActors } from "../../platform/world";
import { askAmount } from "../../ui/amount-dialog";
import { ask } from "../../ui/dialog";
import { type Option, numberField, select } from "../../ui/fields";
import { requireTarget, targetAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { party, partyVehicles } from "../party";
import { handOver } from "./handover";
import { type Goods, addCopy, goodsAt } from "./stacks";

/**
 * Those targeted, the party and its vehicles, and then whoever else this user owns. The fallen come last, since
 * someone who was just shot or looted is still targeted.
 */
function takersFor(giver: Target): Target[] {
  const own = actorsInPlay().filter(({ isOwner }) => isOwner);
  const all: Actor.Implementation[] = [...new Set([...targetedActors(), ...party(), ...partyVehicles(), ...own])];
  return all
    .filter((actor) => actor.isTarget())
    .filter((actor) => actor.uuid !== giver.uuid && !isConcealed(actor))
    .sort((a, b) => Number(isFallen(a)) - Number(isFallen(b)));
}

/** Gives an item, or credits where there is none. */
export async function askGift(giver: Target, itemId?: string): Promise<void> {
  const item = itemId ? goodsAt(giver, itemId) : null;
  const takers = (): Option[] => actorOptions(takersFor(giver));
  if (takers().length === 0) throw new Problem("noTaker");
  const amount = numberField("amount", t(item ? "Goods.howMany" : "Field.credits"), item ? 1 : null, {
    min: 1,
    autofocus: true,
  });
  await ask<void, "taker" | "amount">({
    title: item ? t("Goods.giveItem", { name: item.label }) : t("Goods.giveCredits"),
    verb: t("Goods.give"),
    lead: () =>
      t("Goods.holds", {
        name: giver.tableName,
        held: item ? goodsAt(giver, itemId).system.quantity : giver.system.credits,
      }),
    requires: () => requirePresent(giver),
    fields: () => [select("taker", t("Goods.to"), takers(), ""), ...(item?.system.quantity === 1 ? [] : [amount])],
    answer: (answers) => {
      const taker = requireTarget(answers.text("taker"));
      return handOver(giver, taker, { itemId, amount: answers.has("amount") ? answers.required("amount") : 1 });
    },
  });
}

/** Moves an item, and asks how many of a stack. */
export async function moveGoods(giver: Target, taker: Target, itemId: string): Promise<void> {
  const { label: name, system } = goodsAt(giver, itemId);
  const use = (amount: number): Promise<void> => handOver(giver, taker, { itemId, amount });
  if (system.quantity <= 1) return use(1);
  await askAmount({
    title: pair(taker.tableName, name),
    lead: () => t("Goods.holds", { name: giver.tableName, held: goodsAt(giver, itemId).system.quantity }),
    label: t("Goods.howMany"),
    verb: t("Goods.move"),
    value: system.quantity,
    use,
  });
}

/** A drop moves between actors in play. A compendium, the sidebar and the template of unlinked tokens give copies. */
export function dropGoods(actor: Actor.Implementation, item: Goods, copies: boolean): Promise<void> {
  const [giver, taker] = [targetAt(item.actor?.uuid ?? ""), targetAt(actor.uuid)];
  const moves = giver && taker && !copies && !isTemplate(giver) && !isTemplate(taker);
  return moves ? moveGoods(giver, taker, item.id ?? "") : addCopy(actor, item);
}
