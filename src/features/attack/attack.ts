// Foundry's side of making an attack: it gathers `planAttack`'s arguments, rolls the dice, pays and posts the record.
import { rollsBlind } from "../../chat/audience";
import { mentionOf } from "../../chat/names";
import { type Posting, post } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Person, Target } from "../../documents/actor";
import { type Bill, bill } from "../../documents/bills";
import { itemUpdate } from "../../documents/change";
import { charge } from "../../documents/ledger";
import { stagesFor } from "../../documents/library";
import { attackerNow } from "../../documents/turns";
import type { Card, CardData } from "../../models/cards";
import { icon } from "../../platform/assets";
import { ruleset, settings } from "../../platform/settings";
import { notify, t } from "../../platform/text";
import { requireIndividual, requirePresent, tokenAt } from "../../platform/world";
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
import { LINE_OF_FIRE, PINNED, resistedByNerve, suppressing } from "../../rules/combat/suppression";
import { type Weapon, carryOf, sureWeapon } from "../../rules/combat/weapons";
import type { Blow } from "../../rules/core/blow";
import { type Cost, costIn } from "../../rules/core/costs";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { NO_CHOICES, type Task } from "../../rules/core/roll";
import { primalBlast } from "../../rules/divine/flux";
import { violenceTask } from "../../rules/house/pacifism";
import { enlarged } from "../../rules/magic/powers";
import { misfires } from "../../rules/magic/spells";
import { shortBy } from "../../rules/combat/explosion";
import { total } from "../../rules/core/terms";
import type { Point } from "../../rules/map/shapes";
import { DIRECTIONS } from "../../rules/map/throwing";
import { breakdownLeft } from "../house";
import { type Intent, backlashBills, castingBill, gatherFor, throwSpell } from "../magic";
import { inRollOrder, postTest, resultOf, rollTestsAutomatically, shipBills, throwLadder } from "../rolls";
import { rollerFor } from "../vehicles";
import { unapproved } from "./approvals";
import { aimThrow, landed } from "./bursts";
import { withFlightLines } from "./flight-walls";
import { type Share, originOf, requireInReach, survey } from "./survey";
import { aimedAt, mentionFor, oneEach, rollArmour } from "./targets";
import { type HeldWeapon, afresh, asAimed, mountOf } from "./weapons";

/** All that the attacker decides. */
export interface Order extends AttackChoices, Intent {
  shares: Share[];
  /** Where the attacker will stand, if they move first. */
  from?: Point;
  /** The tokens that are meant, where the attacker or a target has several. */
  tokens?: readonly TokenDocument[];
  /** The point that an explosive is thrown at, in the pixels of the thrower's scene. */
  at?: Point | undefined;
  /** In place of a point: the zone of each target, by its UUID. */
  zones?: ReadonlyMap<string, number> | undefined;
}

export function plainOrder(weapon: Weapon, targets: readonly Target[]): Order {
  return { ...plainAttack(weapon, targets.length), shares: oneEach(targets) };
}

/** Suppressing fire is one burst for all. It has no roll, so nothing is spent on one. */
export function suppressingOrder(shares: readonly Share[], cover: Order["cover"]): Order {
  const each = shares.map((share) => ({ ...share, shots: 1 }));
  return { ...NO_CHOICES, mode: "suppress", count: 1, damageRoll: null, range: "", cover, shares: each };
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
  if (weapon.explosive) return aimThrow(weapon.explosive, origin, order);
  const carry = order.mode === "suppress" ? LINE_OF_FIRE : weapon.roll && carryOf(weapon);
  const measured = carry ? survey(carry, origin, shares, tokens, (weapon.item?.actor ?? actor).uuid) : shares;
  return { ...order, tokenUuid: origin?.uuid ?? "", shares: measured };
}

/** For an order that has been measured, which settles the token that it is made through. */
export function taskOf(weapon: Weapon, { tokenUuid }: Order): Task {
  return { ...attackTask(weapon), token: tokenUuid };
}

function struckBy({ shares }: Order): Target[] {
  return shares.filter(({ shots }) => shots > 0).map(({ target }) => target);
}

/** The weapon as it is now, and for a power as the order uses it. */
export function asOrdered(actor: Person, weapon: HeldWeapon, order: Order): HeldWeapon {
  if (order.mode === "suppress") {
    const now = afresh(weapon);
    return { id: now.id, item: now.item, ...suppressing(now, order.shares.length) };
  }
  return asAimed(actor, afresh(weapon), struckBy(order), order);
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
  const plan = planAttack(attackerNow(actor, taskOf(weapon, order)), weapon, order, aimed, settings());
  if (order.location && isAtVehicle(order)) throw new Refusal("vehicleCalled");
  plan.record.targets.forEach(requireInReach);
  return plan;
}

/** The demanded grade is kept with the roll. */
export function cardDataOf({ need: _need, ...record }: AttackRecord, vehicle: string = ""): CardData<"attack"> {
  return { ...record, vehicle, unapproved: null, effect: [], spell: null };
}

function billsFor(actor: Person, weapon: HeldWeapon, order: Order, costs: readonly Cost[]): Bill[] {
  const { item } = weapon;
  const ammunition =
    item?.is("weapon") && costIn(costs, "rounds") > 0
      ? [bill(mountOf(weapon) ?? actor, {}, itemUpdate(item, { "rounds.value": roundsLeft(item.system, costs) }))]
      : [];
  const thrown =
    item?.is("weapon") && weapon.explosive
      ? [bill(mountOf(weapon) ?? actor, {}, itemUpdate(item, { quantity: item.system.quantity - 1 }))]
      : [];
  return [
    ...ammunition,
    ...thrown,
    bill(actor, charge(actor, costs, taskOf(weapon, order))),
    ...(weapon.casting ? [castingBill(actor, weapon.casting)] : []),
    ...shipBills(mountOf(weapon)?.uuid, order),
  ];
}

/** A failed test is a result and not a refusal: a dialog that stayed open would invite another try. */
async function hasNerve(actor: Person, blow: Blow): Promise<boolean> {
  const task = blow.kind === "harmless" ? null : violenceTask(breakdownLeft(actor));
  const card = task && (await postTest(actor, task, NO_CHOICES, { purpose: "violence" }));
  if (!card || resultOf(card)?.success) return true;
  if (card.isContentVisible) notify("info", t("Attack.noNerve", { name: actor.tableName }));
  return false;
}

/** An explosive that falls short of a success goes wide, in a direction that is rolled. */
async function scattered(
  { explosive }: Weapon,
  order: Order,
  rolled: number | null,
  blind: boolean,
): Promise<{ order: Order; rolls: Roll.Evaluated<Roll>[] }> {
  const wide = shortBy(rolled);
  if (!explosive || wide === 0) return { order, rolls: [] };
  const die = await rollDice({ count: 1, faces: DIRECTIONS.length }, blind);
  return { order: landed(explosive, order, die.total - 1, wide), rolls: [die] };
}

/** An attack that is ready to be posted. */
export interface RolledAttack extends Required<Pick<Posting, "rolls" | "about" | "mustAct" | "bills">> {
  token: TokenDocument | undefined;
  speaker: Person;
  data: CardData<"attack">;
}

/**
 * Throws an attack's dice, with nobody locked. Once the attacker and their weapon are, call what it gives: it plans the
 * attack again, since the pools may have moved. Null if they fail the test during a breakdown.
 */
export async function throwAttack(
  actor: Person,
  chosen: HeldWeapon,
  given: Order,
): Promise<(() => RolledAttack) | null> {
  actor.requireOwner();
  requireIndividual(actor);
  const weapon = asOrdered(actor, chosen, given);
  const [aimed, mount, blind] = [sighted(actor, weapon, given), mountOf(weapon), rollsBlind()];
  // Refused before any die is thrown.
  shipBills(mount?.uuid, aimed);
  const { gives = "", effect: copy } = weapon.item?.system._source ?? {};
  const effect =
    aimed.mode === "suppress"
      ? resistedByNerve(stagesFor(PINNED))
      : gives
        ? enlarged(stagesFor(gives, copy), weapon.casting?.size ?? 1)
        : [];
  const planned = planOrder(actor, weapon, aimed).record;
  if (weapon.casting && (await gatherFor(actor, weapon.casting))) return null;
  if (!(await hasNerve(actor, planned.blow))) return null;
  const attack = { weapon: weapon.item ?? weapon.id, targets: struckBy(aimed) };
  const thrown = weapon.roll && (await throwLadder(actor, taskOf(weapon, aimed), aimed, { blind, attack }));
  const { dice, blow } = weapon.damage;
  const damage = dice && ruleset().rollsDice ? await rollDice(dice, blind) : null;
  const rolled = thrown && thrown().read().total + total(planned.terms);
  const { order, rolls: strayed } = await scattered(weapon, aimed, rolled, blind);
  const targets = await rollArmour(order.shares, { blow, location: order.location, settings: settings() });
  const side = weapon.casting ? await throwSpell(weapon.casting) : null;
  const origin = tokenAt(order.tokenUuid ?? "");
  return () => {
    requirePresent(actor);
    const [fired, roll] = [asOrdered(actor, weapon, order), thrown?.(taskOf(asOrdered(actor, weapon, order), order))];
    const misfired = side && roll && misfires(roll.read().total, side.spell.level) ? [side.roll] : [];
    const { record, costs } = planOrder(actor, fired, { ...order, damageRoll: damage?.total ?? null }, targets);
    return {
      speaker: actor,
      token: mount ? undefined : origin,
      data: {
        ...cardDataOf(
          {
            ...record,
            targets: record.explosion ? record.targets : withFlightLines(record, record.targets, order.from),
          },
          mount?.uuid,
        ),
        unapproved: unapproved(fired),
        effect,
        spell: side?.spell ?? null,
      },
      rolls: [...(roll?.everyRoll ?? []), ...(damage ? [damage] : []), ...strayed, ...misfired],
      about: [...order.shares.map(mentionFor), ...(mount ? [mentionOf(mount, origin)] : [])],
      mustAct: struckBy(order).flatMap((target) => [target, rollerFor(target) ?? target]),
      bills: billsFor(actor, fired, order, costs),
    };
  };
}

export async function attack(actor: Person, chosen: HeldWeapon, order: Order): Promise<Card<"attack"> | null> {
  const card = await inRollOrder(actor, async () => {
    const thrown = await throwAttack(actor, chosen, order);
    if (!thrown) return null;
    const fire = (): Promise<Card<"attack">> => {
      const { data, ...posting } = thrown();
      const [id, [roll]] = [foundry.utils.randomID(), posting.rolls];
      const backlash = backlashBills(actor, id, roll?.total ?? 0, data.spell);
      return post("attack", data, { ...posting, id, item: chosen.item, bills: [...backlash, ...posting.bills] });
    };
    // A mounted weapon's rounds are its vehicle's.
    return actor.exclusively(fire, chosen.item?.actor ?? actor);
  });
  if (card?.system.spell) await rollTestsAutomatically(actor);
  return card;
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
  return post("attack", cardDataOf(record), { about: targets });
}
