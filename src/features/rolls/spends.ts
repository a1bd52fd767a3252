// A Heroic Feat, Luck or Bad Luck, added to a roll once it has been seen.
import { isAttack, messageOf } from "../../chat/parts";
import { announce, personOf, requireVisible } from "../../chat/post";
import { repliesTo, subjectOf } from "../../chat/replies";
import type { Person } from "../../documents/actor";
import { type Bill, bill } from "../../documents/bills";
import { dealsInDrama, ledgerBill, ledgerOf, requireAlive } from "../../documents/ledger";
import type { ChangesTo } from "../../documents/write";
import { type Card, isCard } from "../../models/cards";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt, requireGM } from "../../platform/world";
import { DEFENCES } from "../../rules/combat/defence";
import { isWoundTest } from "../../rules/combat/wounds";
import { spendDrama } from "../../rules/core/drama";
import { spendLuck } from "../../rules/core/luck";
import { SPENDS, type Spent } from "../../rules/core/roll";
import { recordEffectTest } from "../../rules/state/effects";
import { recordTest, stillDecides } from "../../rules/state/owed";
import { findReceipt } from "../../rules/state/receipts";
import { type RollCard, resultOf, woundReceiptOf } from "./result";
import { featBill, requireShip, shipWithDrama } from "./ship-drama";

/** Initiative and the test against a breakdown have had their effect by the time that they are read. */
function whyClosed(card: RollCard, actor: Person): "noSpends" | "testOver" | null {
  if (card.rolls.length === 0) return "noSpends";
  if (isAttack(card) || !isCard(card, "test")) return null;
  const { purpose } = card.system;
  if (!isWoundTest(purpose)) return purpose === "initiative" || purpose === "violence" ? "noSpends" : null;
  const receipt = woundReceiptOf(card);
  return receipt && stillDecides(ledgerOf(actor), receipt) ? null : "testOver";
}

/** Once the GM has set the damage to every target, a spend could only be wasted, unless there is a defence to beat. */
function requireNotOverridden(card: RollCard): void {
  if (!isAttack(card) && !isCard(card, "attack")) return;
  const replies = Map.groupBy(repliesTo(card), subjectOf);
  const isSet = ({ actorUuid }: { actorUuid: string }): boolean => {
    const own = replies.get(actorUuid) ?? [];
    const notes = own.filter((reply) => isCard(reply, "note")).map(({ system }) => system);
    const defended = own.some((reply) => isCard(reply, "test") && DEFENCES.some((key) => key === reply.system.purpose));
    return !defended && typeof notes.findLast(({ kind }) => kind === "override")?.amount === "number";
  };
  const targets = card.system.targets.filter(({ shots }) => shots > 0);
  if (targets.length > 0 && targets.every(isSet)) throw new Problem("damageSet");
}

function hasHeroicFeat(card: RollCard): boolean {
  return resultOf(card)?.terms.some(({ key }) => key === "heroicFeat") ?? false;
}

/** What this user is offered on a roll's card. */
export function spendsOpen(card: RollCard): (keyof Spent)[] {
  const actor = actorAt(card.system.actor);
  if (!actor?.isPerson() || !actor.isOwner || whyClosed(card, actor)) return [];
  const { drama, luck, badLuck } = actor.system;
  const open = {
    heroicFeat: dealsInDrama(actor) && drama.value > 0 && !hasHeroicFeat(card),
    luck: luck.value > 0,
    badLuck: game.user.isGM && badLuck.value > 0,
  };
  return SPENDS.filter((kind) => open[kind]);
}

function priceOf(card: RollCard, { system }: Person, kind: keyof Spent, amount: number): ChangesTo<Person> {
  if (kind === "luck") return { "luck.spent": spendLuck(system.luck, amount) };
  if (kind === "badLuck") return { "badLuck.spent": spendLuck(system.badLuck, amount) };
  return {
    "drama.value": spendDrama(system.purse.drama, { use: "heroicFeat", active: hasHeroicFeat(card) }, settings()),
  };
}

/** The result of a wound test, or of one against an effect, is the actor's own state, so it changes in the write that pays. */
function retested(card: RollCard, actor: Person, kind: keyof Spent, amount: number): Bill[] {
  const [receipt, before] = [woundReceiptOf(card), resultOf(card)?.spent];
  if (!before) return [];
  const spent = { ...before, [kind]: before[kind] + amount };
  const passed = resultOf(card, spent)?.success ?? false;
  const [message, ledger] = [messageOf(card), ledgerOf(actor)];
  if (receipt) return [ledgerBill(actor, recordTest(ledger, "", { ...receipt, spent, passed }))];
  const isEffectTest = isCard(message, "test") && findReceipt(ledger, "effects", message.id);
  return isEffectTest ? [ledgerBill(actor, recordEffectTest(ledger, message.id, message.system.receipt, passed))] : [];
}

export function canSpendShips(card: RollCard): boolean {
  return shipWithDrama(card.system.vehicle)?.system.down === null && !hasHeroicFeat(card);
}

/** A Heroic Feat from the ship's own Drama. The roller is locked too, since they could buy the same one. */
export function spendShips(card: RollCard): Promise<Card<"note">> {
  const ship = requireShip(card.system.vehicle);
  return ship.exclusively(
    () => {
      requireVisible(card);
      requireNotOverridden(card);
      const bills = [featBill(ship, hasHeroicFeat(card))];
      return announce("heroicFeat", ship, { amount: 1, replyTo: card, exception: "asCard", bills });
    },
    { uuid: card.system.actor },
  );
}

/** `amount` is the points of Luck or Bad Luck. */
export function spendOnRoll(card: RollCard, kind: keyof Spent, amount: number = 1): Promise<Card<"note">> {
  const actor = personOf(card);
  return actor.exclusively(() => {
    requireVisible(card);
    if (kind === "badLuck") requireGM();
    const closed = whyClosed(card, actor);
    if (closed) throw new Problem(closed);
    requireNotOverridden(card);
    // The roll that killed them is the one thing that the dead can still change.
    if (ledgerOf(actor).wounds.dead !== woundReceiptOf(card)?.id) requireAlive(actor);
    const price = priceOf(card, actor, kind, amount);
    const bills = [...retested(card, actor, kind, amount), bill(actor, price)];
    return announce(kind, actor, { amount, replyTo: card, exception: "asCard", bills });
  });
}
