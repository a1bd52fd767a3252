import { type Readers, audienceFor } from "../../chat/audience";
import { mentionOf, tokenOn } from "../../chat/names";
import { type Answerable, isAttack } from "../../chat/parts";
import { post } from "../../chat/post";
import { LadderRoll, OpenEndedRoll } from "../../dice/ladder-roll";
import type { Person } from "../../documents/actor";
import { type Bill, bill } from "../../documents/bills";
import type { Change } from "../../documents/change";
import { yetToRoll } from "../../documents/combat";
import { charge, requireAlive, requireAble } from "../../documents/ledger";
import { queued } from "../../documents/queue";
import { rollerNow } from "../../documents/turns";
import type { Card } from "../../models/cards";
import type { Purpose } from "../../models/messages";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt, tokenAt } from "../../platform/world";
import { INITIATIVE } from "../../rules/combat/initiative";
import type { Attribute } from "../../rules/core/attributes";
import { type Cost, rollCosts } from "../../rules/core/costs";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { type Choices, type Task, rollTerms, skillChosen, skillIn } from "../../rules/core/roll";
import { type Settings, rulesetOf } from "../../rules/core/rulesets";
import { type Term, named } from "../../rules/core/terms";
import { type StoredSkill, skillOn, storedSkill } from "../../ui/wording";
import { callFor } from "./calls";
import { shipBills } from "./ship-drama";

/** What the `unisystem.preRoll` hook is given. A module adds to `bonuses`. */
export interface PendingRoll {
  attributes: readonly Attribute[];
  skill: string | undefined;
  bonuses: { name: string; value: number }[];
  /** An attack's item, or "punch" or "kick". Null for any other roll. */
  weapon: Item.Implementation | string | null;
  targets: Actor.Implementation[];
}

interface Circumstances {
  /** Its roller must not be asked to throw real dice. */
  blind: boolean;
  /** Those of the card that is being answered. */
  rules?: Settings;
  attack?: Pick<PendingRoll, "weapon" | "targets">;
}

function skillRolled(actor: Person, task: Task): StoredSkill {
  const held = skillIn(actor.system, task);
  return storedSkill(held?.key ?? "", held?.name ?? "");
}

/** The terms as a card keeps them, with a shipped skill's key in place of its name. */
function keyed(terms: readonly Term[], stored: StoredSkill): Term[] {
  const name = stored.skill ? "" : skillOn(stored);
  return terms.map((each) => (name && each.name === name ? { ...each, key: "skill", name: stored.skillKey } : each));
}

/**
 * Keeps this client's rolls for one actor in order, after whatever it is writing to them. It locks nobody, since real
 * dice can take any time.
 */
export function inRollOrder<T>({ uuid }: Person, roll: () => Promise<T>): Promise<T> {
  return queued(`${uuid}.dice`, () => queued(uuid, () => Promise.resolve()).then(roll));
}

/** Throws the die. Once the roller is locked, call what it gives for the roll with its terms as they are then. */
export async function throwLadder(
  actor: Person,
  task: Task,
  choices: Choices,
  { blind, rules = settings(), attack }: Circumstances,
): Promise<(now?: Task) => LadderRoll> {
  const pending: PendingRoll = {
    attributes: [...task.attributes],
    skill: skillChosen(actor.system, task),
    bonuses: [],
    weapon: null,
    targets: [],
    ...attack,
  };
  if (!Hooks.call("unisystem.preRoll", actor, pending)) throw new Problem("cancelled");
  const termsFor = (now: Task): Term[] => [
    ...keyed(rollTerms(rollerNow(actor, now), now, choices, rulesetOf(rules)), skillRolled(actor, now)),

    ...pending.bonuses.map(({ name, value }) => named(name, wholeNumber(value, "modifier", -LARGEST))),
  ];
  const roll = (rulesetOf(rules).openEnded ? OpenEndedRoll : LadderRoll).of(
    termsFor(task),
    choices.need,
    !choices.standIn,
  );
  await roll.evaluate({ allowInteractive: !blind });
  return (now = task) => roll.restate(termsFor(now));
}

/** Settles which token a task is made through: the one that its card named, or the one that this user means now. */
export function withToken(actor: Person, task: Task, card?: Answerable): Task {
  return { ...task, token: task.token ?? tokenOn(card, actorAt(task.vehicle ?? "") ?? actor)?.uuid ?? "" };
}

/** Refuses a roll that this actor cannot make or pay for, and gives what it would cost. */
export function checkRoll(actor: Person, task: Task, choices: Choices): Cost[] {
  if (task.action) requireAble(actor);
  else requireAlive(actor);
  if (task.vehicle) {
    // It may have been wrecked or deleted while a dialog stood open.
    const vehicle = actorAt(task.vehicle);
    if (!vehicle?.isVehicle()) throw new Problem("actorGone");
    requireAble(vehicle);
  }
  return rollCosts(actor.system.purse, choices, settings());
}

export interface Occasion extends Pick<Readers, "exception"> {
  purpose?: Purpose;
  title?: string;
  card?: Answerable | undefined;
  /** Refuses a roll that is no longer wanted. It is asked before the throw, and again once the roller is locked. */
  requires?: () => void;
  /** For a task that depends on the roller's wounds. */
  taskNow?: () => Task;
  /** For a test whose result is kept in a receipt: the message's id, and what it was rolled for. */
  ids?: { message: string; receipt: string };
  /** What the result does to the roller. It is written with the payment. */
  outcome?: (roll: LadderRoll, blind: boolean) => Change;
}

/** For a caller that is `inRollOrder`. */
export async function postTest(
  actor: Person,
  given: Task,
  choices: Choices,
  occasion: Occasion,
): Promise<Card<"test">> {
  const { purpose = "test", title = "", card, exception, requires, taskNow, ids, outcome } = occasion;
  const [task, vehicle] = [withToken(actor, given, card), actorAt(given.vehicle ?? "")];
  const price = (): Bill[] => {
    actor.requireOwner();
    requires?.();
    return [bill(actor, charge(actor, checkRoll(actor, task, choices), task)), ...shipBills(task.vehicle, choices)];
  };
  price();
  const readers = { speaker: actor, replyTo: card, exception };
  const { blind } = audienceFor(readers, true);
  const rules = isAttack(card) && !ids ? card.system.settings : settings();
  const thrown = await throwLadder(actor, task, choices, { blind, rules });
  return actor.exclusively(
    () => {
      const [bills, roll] = [price(), thrown(taskNow?.())];
      const token = tokenAt(task.token ?? "");
      const facts = { purpose, title, vehicle: task.vehicle ?? "", receipt: ids?.receipt ?? "" };
      return post(
        "test",
        { ...facts, attributes: [...task.attributes], ...skillRolled(actor, task) },
        {
          ...readers,
          token: vehicle ? undefined : token,
          about: vehicle ? [token ? mentionOf(vehicle, token) : vehicle] : [],
          rolls: roll.everyRoll,
          id: ids?.message,
          bills: [...(outcome ? [{ actor, change: outcome(roll, blind) }] : []), ...bills],
        },
      );
    },
    ...(vehicle ? [vehicle] : []),
  );
}

/** It answers a request that is waiting for this very roll, unless it has an audience of its own. */
export function rollTest(
  actor: Person,
  task: Task,
  choices: Choices,
  occasion: Pick<Occasion, "exception" | "title"> = {},
): Promise<Card<"test">> {
  return inRollOrder(actor, () => {
    const call = occasion.exception ? undefined : callFor(actor, task, choices);
    return call
      ? postTest(actor, call.task, { ...choices, need: call.need }, call.occasion)
      : postTest(actor, task, choices, occasion);
  });
}

/** An actor's places in the tracker that have no initiative yet. It refuses someone who has rolled. */
export function awaitingInitiative({ uuid }: Person): Combatant.Implementation[] {
  return yetToRoll(game.combat?.combatants.filter(({ actor }) => actor?.uuid === uuid) ?? []);
}

/** From the sheet, where Luck can be spent on it. The tracker's own button rolls the manifest's formula. */
export function rollInitiative(actor: Person, choices: Choices): Promise<Card<"test">> {
  const outcome = (roll: LadderRoll, blind: boolean): Change => ({
    fields: {},
    pending: awaitingInitiative(actor).map(({ id, parent }) => ({
      type: "initiative",
      combat: parent?.id ?? "",
      combatant: id ?? "",
      initiative: roll.read().total,
      blind,
    })),
  });
  const requires = (): void => void awaitingInitiative(actor);
  return inRollOrder(actor, () => postTest(actor, INITIATIVE, choices, { purpose: "initiative", requires, outcome }));
}
