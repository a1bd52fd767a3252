// Attack with selected: each attacker rolls, and then all of it is paid for and posted as one card.
import { linksOf, post } from "../../chat/post";
import type { Person, Target } from "../../documents/actor";
import { exclusively } from "../../documents/exclusively";
import { isFallen, requireAble } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { Problem, explain, notify, t } from "../../platform/text";
import { requirePresent, selectedActors } from "../../platform/world";
import {
  type HeldWeapon,
  type Order,
  type RolledAttack,
  currentTargets,
  plainOrder,
  planOrder,
  throwAttack,
  weaponsOf,
} from "../attack";
import { combatStandIn, inRollOrder } from "../rolls";
import { requireCrew } from "../vehicles";

const MOST_ATTACKERS = 200;

interface Shooter {
  /** Whoever is selected: the shooter, or the vehicle whose gunner they are. */
  holder: Target;
  actor: Person;
}

function saySkipped({ tableName: name }: Target, reason: string): void {
  notify("warn", t("Volley.skipped", { name, reason }));
}

/** What one attacker is refused holds none of the others up. */
async function orSkip<T>(holder: Target, step: () => T | Promise<T>): Promise<T | null> {
  try {
    return await step();
  } catch (error) {
    saySkipped(holder, explain(error));
    return null;
  }
}

function shooterFor(holder: Target, earlier: readonly Shooter[]): Shooter {
  const actor = holder.isVehicle() ? requireCrew(holder, "gunner") : holder;
  actor.requireOwner();
  requireAble(actor);
  if (earlier.some((each) => each.actor.uuid === actor.uuid))
    throw new Problem("attacksAlready", { name: actor.tableName });
  return { holder, actor };
}

function loadedWeapon(holder: Target): HeldWeapon {
  const weapon = weaponsOf(holder).find(
    ({ gun, item }) =>
      !(item?.is("weapon") && item.system.quantity === 0) && (!gun?.rounds.max || gun.rounds.value > 0),
  );
  if (!weapon) throw new Problem("noLoadedWeapon");
  return weapon;
}

/** The target whose turn it is, or else the next that this shooter can fire at. With none, it throws the first one's refusal. */
function orderFor(actor: Person, weapon: HeldWeapon, targets: readonly Target[], turn: number): Order {
  const first = turn % targets.length;
  const choices = weapon.area ? [targets] : [...targets.slice(first), ...targets.slice(0, first)].map((each) => [each]);
  const refusals: unknown[] = [];
  for (const aimed of choices) {
    try {
      const order = { ...plainOrder(weapon, aimed), standIn: combatStandIn(actor) };
      planOrder(actor, weapon, order);
      return order;
    } catch (error) {
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/** Whether someone is down is on their token for all to see. */
function standingTargets(attackers: readonly Target[]): Target[] {
  const targeted = currentTargets().filter((target) => !attackers.some(({ uuid }) => uuid === target.uuid));
  if (targeted.length === 0) throw new Problem("targetFirst");
  const fallen = targeted.filter(isFallen);
  if (fallen.length === targeted.length) throw new Problem("allDown");
  for (const target of fallen) saySkipped(target, t("Volley.fallen"));
  return targeted.filter((target) => !fallen.includes(target));
}

async function fire(shooters: readonly Shooter[], targets: readonly Target[]): Promise<Card<"volley"> | null> {
  const thrown: [Target, () => RolledAttack][] = [];
  for (const { holder, actor } of shooters) {
    const throwIt = (): ReturnType<typeof throwAttack> => {
      requirePresent(actor);
      const weapon = loadedWeapon(holder);
      return throwAttack(actor, weapon, orderFor(actor, weapon, targets, thrown.length));
    };
    const attack = await orSkip(holder, () => inRollOrder(actor, throwIt));
    if (attack) thrown.push([holder, attack]);
  }
  return exclusively(
    shooters.flatMap(({ holder, actor }) => [holder.uuid, actor.uuid]),
    async () => {
      const rolled = (await Promise.all(thrown.map(([holder, finish]) => orSkip(holder, finish)))).filter(
        (each) => each !== null,
      );
      if (rolled.length === 0) return null;
      const attacks = rolled.map(({ speaker, token, about, data, rolls }) => {
        const { actor, mentions } = linksOf({ speaker, token, about });
        return { record: { actor, mentions, ...data }, rolls: rolls.length };
      });
      return post(
        "volley",
        { attacks },
        {
          rolls: rolled.flatMap(({ rolls }) => rolls),
          mustAct: rolled.flatMap(({ mustAct }) => mustAct),
          bills: rolled.flatMap(({ bills }) => bills),
        },
      );
    },
  );
}

/** Each selected token attacks with its first loaded weapon. The targets that still stand are shared out in turn. */
export async function attackWithSelected(): Promise<Card<"volley"> | null> {
  const selected = selectedActors().filter((actor) => actor.isTarget());
  if (selected.length === 0) throw new Problem("nobodySelected");
  if (selected.length > MOST_ATTACKERS) throw new Problem("tooManyAttackers", { max: MOST_ATTACKERS });
  const targets = standingTargets(selected);
  const shooters: Shooter[] = [];
  for (const holder of selected) await orSkip(holder, () => shooters.push(shooterFor(holder, shooters)));
  return fire(shooters, targets);
}
