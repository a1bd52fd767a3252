// Foundry's side of making an attack: it gathers `planAttack`'s arguments, rolls the dice, pays and posts the record.
import { type Audience, type Mention, chosenAudience, mentionOf } from "../../chat/audience";
import { type Card, type CardData, post } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Person, Target } from "../../documents/actor";
import { charge } from "../../documents/ledger";
import { attackerNow } from "../../documents/turns";
import { type Bill, bill, payFor } from "../../documents/write";
import { icon } from "../../platform/assets";
import { ruleset, settings } from "../../platform/settings";
import { notify, t } from "../../platform/text";
import {
  type Aimed,
  type AttackChoices,
  type AttackRecord,
  NOBODY,
  attackTask,
  plainAttack,
  planAttack,
  roundsLeft,
} from "../../rules/combat/plan-attack";
import { type Weapon, carryOf, sureWeapon } from "../../rules/combat/weapons";
import type { Blow } from "../../rules/core/blow";
import { type Cost, costIn } from "../../rules/core/costs";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { NO_CHOICES } from "../../rules/core/roll";
import { primalBlast } from "../../rules/divine/flux";
import { violenceTask } from "../../rules/house/pacifism";
import { postTest, resultOf, rollLadder, shipBills } from "../tests";
import { unapproved } from "./approvals";
import { withFlightLines } from "./flight-walls";
import { type Share, originOf, survey } from "./survey";
import { aimedAt, mentionIn, oneEach, rollArmour } from "./targets";
import { type HeldWeapon, afresh, mountOf } from "./weapons";

/** All that the attacker decides. */
export interface Order extends AttackChoices {
  shares: Share[];
  /** The tokens that are meant, where the attacker or a target has several. */
  tokens?: readonly TokenDocument[];
}

export function plainOrder(weapon: Weapon, targets: readonly Target[]): Order {
  return { ...plainAttack(weapon, targets.length), shares: oneEach(targets) };
}

/** The order with its targets measured, as they stand now. One that has been measured is left as it is. */
export function sighted(actor: Person, weapon: Weapon & Partial<HeldWeapon>, order: Order): Order {
  if (order.tokenUuid !== undefined) return order;
  const { shares, tokens = [] } = order;
  // A mounted weapon fires from its vehicle.
  const origin = originOf(
    weapon.item?.actor ?? actor,
    shares.map(({ target }) => target),
    tokens,
  );
  const measured = weapon.roll ? survey(carryOf(weapon), origin, shares, tokens) : shares;
  return { ...order, tokenUuid: origin?.uuid ?? "", shares: measured };
}

export function isAtVehicle({ shares }: Order): boolean {
  return shares.some(({ target, shots }) => shots > 0 && target.isVehicle());
}

/** What would be fired and what it would cost. Throws if it cannot be done, and changes nothing. */
export function planOrder(
  actor: Person,
  weapon: Weapon,
  given: Order,
  targets?: readonly Aimed[],
): ReturnType<typeof planAttack> {
  const order = sighted(actor, weapon, given);
  const aimed = targets ?? order.shares.map((share) => aimedAt(share));
  const plan = planAttack(attackerNow(actor), weapon, order, aimed, settings());
  if (order.location && isAtVehicle(order)) throw new Refusal("vehicleCalled");
  return plan;
}

/** The demanded grade is kept with the roll. */
export function cardDataOf({ need: _need, ...record }: AttackRecord, vehicle: string = ""): CardData<"attack"> {
  return { ...record, vehicle, unapproved: null };
}

function billsFor(actor: Person, weapon: HeldWeapon, costs: readonly Cost[]): Bill[] {
  const { item } = weapon;
  const ammunition =
    item?.is("weapon") && costIn(costs, "rounds") > 0
      ? [bill(item, { "rounds.value": roundsLeft(item.system, costs) })]
      : [];
  return [...ammunition, bill(actor, charge(actor, costs, attackTask(weapon).move))];
}

/** A failed test is a result and not a refusal: a dialog that stayed open would invite another try. */
async function hasNerve(actor: Person, blow: Blow): Promise<boolean> {
  const task = blow.kind === "harmless" ? null : violenceTask(actor.system.breakdown);
  const card = task && (await postTest(actor, task, NO_CHOICES, { purpose: "violence" }));
  if (!card || resultOf(card)?.success) return true;
  if (card.isContentVisible) notify("info", t("Attack.noNerve", { name: actor.tableName }));
  return false;
}

/** An attack whose dice are thrown, and which has yet to be paid for and posted. */
export interface RolledAttack {
  actor: Person;
  data: CardData<"attack">;
  rolls: Roll[];
  about: Mention[];
  audience: Audience;
  bills: Bill[];
}

/** For a caller that holds the attacker and their weapon. Null if they fail the test during a breakdown. */
export async function rollAttack(actor: Person, chosen: HeldWeapon, given: Order): Promise<RolledAttack | null> {
  const weapon = afresh(chosen);
  const order = sighted(actor, weapon, given);
  const mount = mountOf(weapon);
  // Refused before any die is thrown.
  shipBills(mount?.uuid, order);
  if (!(await hasNerve(actor, planOrder(actor, weapon, order).record.blow))) return null;
  const audience = chosenAudience();
  const aimed = {
    weapon: weapon.item ?? weapon.id,
    targets: order.shares.filter(({ shots }) => shots > 0).map(({ target }) => target),
  };
  const roll = weapon.roll && (await rollLadder(actor, attackTask(weapon), order, { audience, attack: aimed }));
  const { dice } = weapon.damage;
  const damage = dice && ruleset().rollsDice ? await rollDice(dice, audience.blind) : null;
  const targets = await rollArmour(order.shares, {
    blow: weapon.damage.blow,
    location: order.location,
    settings: settings(),
  });
  // Planned again, since physical dice can take a while and the pools may have moved.
  const fired = afresh(weapon);
  const { record, costs } = planOrder(actor, fired, { ...order, damageRoll: damage?.total ?? null }, targets);
  const rolls = [...(roll?.everyRoll ?? []), ...(damage ? [damage] : [])];
  const data = {
    ...cardDataOf({ ...record, targets: withFlightLines(record, record.targets) }, mount?.uuid),
    unapproved: unapproved(fired),
  };
  const about = [...order.shares.map(mentionIn), ...(mount ? [mentionOf(mount)] : [])];
  return {
    actor,
    data,
    rolls,
    about,
    audience,
    bills: [...billsFor(actor, fired, costs), ...shipBills(mount?.uuid, order)],
  };
}

export function attack(actor: Person, chosen: HeldWeapon, order: Order): Promise<Card<"attack"> | null> {
  const fire = async (): Promise<Card<"attack"> | null> => {
    const rolled = await rollAttack(actor, chosen, order);
    if (!rolled) return null;
    const { data, rolls, about, audience, bills } = rolled;
    return payFor(bills, () => post("attack", data, { speaker: actor, audience, rolls, about }));
  };
  // A mounted weapon's rounds are its vehicle's.
  return actor.exclusively(fire, chosen.item?.actor ?? actor);
}

export function blast(actor: Person, points: number, targets: readonly Target[]): Promise<Card<"attack"> | null> {
  const weapon = sureWeapon(t("Attack.blast"), icon("blast"), primalBlast(wholeNumber(points, "flux", 1)), false);
  return attack(actor, { ...weapon, id: "blast", item: null }, plainOrder(weapon, targets));
}

/** Damage that nobody rolled for, such as a fall. It gets a card like any hit, so that it can be undone. */
export async function postDamage(name: string, blow: Blow, targets: readonly Target[]): Promise<Card<"attack">> {
  const weapon = sureWeapon(name, icon("damage"), blow, true);
  const aimed = await rollArmour(oneEach(targets), { blow, settings: settings() });
  const { record } = planAttack(NOBODY, weapon, plainAttack(weapon, aimed.length), aimed, settings());
  return post("attack", cardDataOf(record), { audience: chosenAudience(), about: targets });
}
