// Attack with selected, and a horde's turn: each attacker rolls, and then all of it is paid for and posted as one card.
import { linksOf, post } from "../../chat/post";
import type { Person, Target } from "../../documents/actor";
import { bill } from "../../documents/bills";
import { exclusively } from "../../documents/exclusively";
import { isFallen, requireAble } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { setting } from "../../platform/settings";
import { Problem, explain, notify, t } from "../../platform/text";
import { requireGM, requirePresent, selectedActors, targetedTokens, tokenAt, tokenOf } from "../../platform/world";
import { type Displacement, samePlace } from "../../rules/combat/flight-line";
import {
  type HeldWeapon,
  type Order,
  type RolledAttack,
  currentTargets,
  plainOrder,
  planOrder,
  throwAttack,
} from "../attack";
import { type Choice, type Placed, choose, foesOf, readyWeapons } from "../horde";
import { combatStandIn, inRollOrder } from "../rolls";
import { requireCrew } from "../vehicles";

const MOST_ATTACKERS = 200;

interface Shooter {
  /** Whoever is selected: the shooter, or the vehicle whose gunner they are. */
  holder: Target;
  actor: Person;
}

interface Muster {
  shooters: Shooter[];
  /** The shooters who have a token. */
  placed: Placed[];
  /** The standing targets, and the tokens that were marked for them. */
  targets: Target[];
  marked: TokenDocument[];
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
  const [weapon] = readyWeapons(holder);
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
  if (targeted.length === 0) return [];
  const fallen = targeted.filter(isFallen);
  if (fallen.length === targeted.length) throw new Problem("allDown");
  for (const target of fallen) saySkipped(target, t("Volley.fallen"));
  return targeted.filter((target) => !fallen.includes(target));
}

/** The dice take time, and a plan holds only from where it was made. */
function requireUnmoved(holder: Target, { tokenUuid, from }: Displacement): void {
  if (!samePlace(tokenAt(tokenUuid)?._source, from)) throw new Problem("movedSince", { name: holder.tableName });
}

/** `spare` are for a shooter with no choice: they are shared out in turn, or refuse with the reason. */
async function fire(
  shooters: readonly Shooter[],
  choices: ReadonlyMap<Target, Choice>,
  spare: readonly Target[],
): Promise<Card<"volley"> | null> {
  const thrown = new Map<Target, () => RolledAttack>();
  for (const { holder, actor } of shooters) {
    const chosen = choices.get(holder)?.attack;
    if (!chosen && spare.length === 0) continue;
    const throwIt = (): ReturnType<typeof throwAttack> => {
      requirePresent(actor);
      const weapon = chosen?.weapon ?? loadedWeapon(holder);
      const order = chosen
        ? { ...chosen.order, standIn: combatStandIn(actor) }
        : orderFor(actor, weapon, spare, thrown.size);
      return throwAttack(actor, weapon, order);
    };
    const attack = await orSkip(holder, () => inRollOrder(actor, throwIt));
    if (attack) thrown.set(holder, attack);
  }
  return exclusively(
    shooters.flatMap(({ holder, actor }) => [holder.uuid, actor.uuid]),
    async () => {
      const finish = (
        holder: Target,
      ): Promise<{ holder: Target; move: Displacement | null; attack: RolledAttack | undefined } | null> =>
        orSkip(holder, () => {
          const move = choices.get(holder)?.move ?? null;
          if (move) requireUnmoved(holder, move);
          return { holder, move, attack: thrown.get(holder)?.() };
        });
      const done = (await Promise.all(shooters.map(({ holder }) => finish(holder)))).filter((each) => each !== null);
      const rolled = done.flatMap(({ attack }) => attack ?? []);
      const moving = done.flatMap(({ holder, move }) => (move ? { holder, move } : []));
      if (rolled.length + moving.length === 0) return null;
      const attacks = rolled.map(({ speaker, token, about, data, rolls }) => {
        const { actor, mentions } = linksOf({ speaker, token, about });
        return { record: { actor, mentions, ...data }, rolls: rolls.length };
      });
      const moves = moving.map(({ move }) => ({ ...move, hidden: tokenAt(move.tokenUuid)?.hidden ?? false }));
      return post(
        "volley",
        { attacks, moves, movedBack: false },
        {
          // A public card would tell the players that something had moved.
          ...(rolled.length === 0 && moves.every(({ hidden }) => hidden) && { exception: "gmOnly" }),
          rolls: rolled.flatMap(({ rolls }) => rolls),
          mustAct: rolled.flatMap(({ mustAct }) => mustAct),
          bills: [
            ...rolled.flatMap(({ bills }) => bills),
            ...moving.map(({ holder, move }) => bill(holder, {}, { type: "move", ...move })),
          ],
        },
      );
    },
  );
}

async function muster(actors: readonly Actor.Implementation[], tokens: readonly TokenDocument[]): Promise<Muster> {
  const holders = [...new Set(actors)].filter((actor) => actor.isTarget());
  if (holders.length === 0) throw new Problem("nobodySelected");
  if (holders.length > MOST_ATTACKERS) throw new Problem("tooManyAttackers", { max: MOST_ATTACKERS });
  const targets = standingTargets(holders);
  const shooters: Shooter[] = [];
  for (const holder of holders) await orSkip(holder, () => shooters.push(shooterFor(holder, shooters)));
  const placed = shooters.flatMap(({ holder }) => {
    const token = tokens.find(({ actor }) => actor === holder) ?? tokenOf(holder);
    return token ? { holder, token } : [];
  });
  const marked = targetedTokens().filter(({ actor }) => targets.some((target) => target === actor));
  return { shooters, targets, placed, marked };
}

/** Each selected token attacks the nearest target that it can reach, or with none marked the nearest foe. Nobody moves. */
export async function attackWithSelected(): Promise<Card<"volley"> | null> {
  const { shooters, targets, placed, marked } = await muster(selectedActors(), []);
  if (shooters.length === 0) return null;
  // A weapon that covers an area is fired at all of the targets.
  const choosing = placed.filter(
    ({ holder }) => setting("measure") && !(targets.length > 0 && readyWeapons(holder)[0]?.area),
  );
  if (targets.length === 0 && choosing.every(({ token }) => foesOf(token).length === 0))
    throw new Problem("targetFirst");
  const choices = choose(choosing, marked, false);
  if (targets.length === 0)
    for (const { holder } of shooters) if (!choices.get(holder)?.attack) saySkipped(holder, t("Horde.noneInReach"));
  return fire(shooters, choices, targets);
}

/** Each member picks its foe, advances if it must, and attacks. `tokens` are those meant, where an actor has several. */
export async function hordeTurn(
  actors: readonly Actor.Implementation[] = selectedActors(),
  tokens: readonly TokenDocument[] = [],
): Promise<Card<"volley"> | null> {
  requireGM();
  const { shooters, placed, marked } = await muster(actors, tokens);
  if (shooters.length === 0) return null;
  if (marked.length === 0 && placed.every(({ token }) => foesOf(token).length === 0)) throw new Problem("noFoes");
  const choices = choose(placed, marked, true);
  if (![...choices.values()].some(({ move, attack }) => move ?? attack)) throw new Problem("noWay");
  return fire(shooters, choices, []);
}
