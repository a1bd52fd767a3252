import { type Audience, audienceFor } from "../../chat/audience";
import { type Card, isCard, post } from "../../chat/post";
import { LadderRoll, OpenEndedRoll } from "../../dice/ladder-roll";
import type { Person } from "../../documents/actor";
import { yetToRoll } from "../../documents/combat";
import { charge, requireAlive, requireStanding } from "../../documents/ledger";
import { rollerNow } from "../../documents/turns";
import { type ChangesTo, bill, payFor } from "../../documents/write";
import type { Purpose } from "../../models/messages";
import { settings } from "../../platform/settings";
import { Problem } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { INITIATIVE } from "../../rules/combat/initiative";
import type { Attribute } from "../../rules/core/attributes";
import { type Cost, rollCosts } from "../../rules/core/costs";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { type Choices, type Task, rollTerms, skillIn } from "../../rules/core/roll";
import { type Settings, rulesetOf } from "../../rules/core/rulesets";
import { type Term, named, term } from "../../rules/core/terms";
import { type StoredSkill, skillOn, storedSkill } from "../../ui/wording";
import { callFor } from "./calls";
import { resultOf } from "./result";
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
  audience: Audience;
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

export async function rollLadder(
  actor: Person,
  task: Task,
  choices: Choices,
  { audience, rules = settings(), attack }: Circumstances,
): Promise<LadderRoll> {
  const pending: PendingRoll = {
    attributes: [...task.attributes],
    skill: task.skill,
    bonuses: [],
    weapon: null,
    targets: [],
    ...attack,
  };
  if (!Hooks.call("unisystem.preRoll", actor, pending)) throw new Problem("cancelled");
  const terms = [
    ...keyed(rollTerms(rollerNow(actor), task, choices, rulesetOf(rules)), skillRolled(actor, task)),
    // It adds nothing, and is kept so that the card can say so for good.
    ...(actor.system.breakdown > 0 ? [term("breakdown", 0)] : []),
    ...pending.bonuses.map(({ name, value }) => named(name, wholeNumber(value, "modifier", -LARGEST))),
  ];
  const roll = (rulesetOf(rules).openEnded ? OpenEndedRoll : LadderRoll).of(terms, choices.need, !choices.standIn);
  await roll.evaluate({ allowInteractive: !audience.blind });
  return roll;
}

/** Refuses a roll that this actor cannot make or pay for, and gives what it would cost. */
export function checkRoll(actor: Person, task: Task, choices: Choices): Cost[] {
  if (task.action) requireStanding(actor);
  else requireAlive(actor);
  if (task.vehicle) {
    // It may have been wrecked or deleted while a dialog stood open.
    const vehicle = actorAt(task.vehicle);
    if (!vehicle?.isVehicle()) throw new Problem("actorGone");
    requireStanding(vehicle);
  }
  return rollCosts(actor.system.purse, choices, settings());
}

export interface Occasion {
  purpose?: Purpose;
  title?: string;
  card?: Card | undefined;
  audience?: Audience;
  /** For a wound test: the message's id, its receipt, and what the result does to the actor. It is written with the payment. */
  outcome?: { id: string; receipt: string; changes: (roll: LadderRoll) => ChangesTo<Person> };
}

/** For a caller that already holds the actor. */
export async function postTest(actor: Person, task: Task, choices: Choices, occasion: Occasion): Promise<Card<"test">> {
  const { purpose = "test", card, outcome, audience = audienceFor(card) } = occasion;
  // Checked now and priced afterwards: physical dice can take a while.
  checkRoll(actor, task, choices);
  shipBills(task.vehicle, choices);
  const vehicle = actorAt(task.vehicle ?? "");
  const rules = isCard(card, "attack") && !outcome ? card.system.settings : settings();
  const roll = await rollLadder(actor, task, choices, { audience, rules });

  const system = {
    purpose,
    title: occasion.title ?? "",
    vehicle: task.vehicle ?? "",
    receipt: outcome?.receipt ?? "",
    attributes: [...task.attributes],
    ...skillRolled(actor, task),
  };
  const payment = charge(actor, checkRoll(actor, task, choices), task.move);
  return payFor([bill(actor, { ...outcome?.changes(roll), ...payment }), ...shipBills(task.vehicle, choices)], () =>
    post("test", system, {
      speaker: actor,
      audience,
      about: vehicle ? [vehicle] : [],
      rolls: roll.everyRoll,
      replyTo: card,
      id: outcome?.id,
    }),
  );
}

/** Holds the roller, and the vehicle whose Drama the roll may spend. */
export function holdingFor<T>(actor: Person, { vehicle }: Task, command: () => Promise<T>): Promise<T> {
  return actor.exclusively(command, ...(vehicle ? [{ uuid: vehicle }] : []));
}

/** It answers a request that is waiting for this very roll, unless it has an audience of its own. */
export function rollTest(
  actor: Person,
  task: Task,
  choices: Choices,
  occasion: Pick<Occasion, "audience" | "title"> = {},
): Promise<Card<"test">> {
  return holdingFor(actor, task, () => {
    const call = occasion.audience ? undefined : callFor(actor, task, choices);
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
  return actor.exclusively(async () => {
    const combatants = awaitingInitiative(actor);
    const card = await postTest(actor, INITIATIVE, choices, { purpose: "initiative" });
    const rolled = { initiative: resultOf(card)?.total, flags: { unisystem: { blind: card.blind } } };
    for (const combatant of combatants) await combatant.update(rolled);
    return card;
  });
}
