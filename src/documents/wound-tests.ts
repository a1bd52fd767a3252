import { Problem } from "../platform/text";
import type { Choices, Task } from "../rules/core/roll";
import { type Settings, rulesetOf } from "../rules/core/rulesets";
import { FAILED_STATUS, type WoundTest, isWoundTest, testsDue, woundTask } from "../rules/core/wounds";
import { noHit } from "../rules/hit";
import { type Receipt, apply, findReceipt, partId, undo } from "../rules/ledger";
import type { Person } from "./actor";
import { amongObservers, audienceFor } from "./audience";
import { type Card, requireVisible } from "./messages";
import { writeLedger } from "./receipts";
import { postTest, resultOf } from "./rolls";
import { setStatus } from "./statuses";

/** The record of a test that a hit called for. Its `basis` is the id of the roll's message. */
export function testReceipt({ system }: Person, hit: string, test: WoundTest): Receipt | undefined {
  return findReceipt(system, partId(hit, test));
}

/** Checked against Life as it is now, so that I Think I'm Ok can get ahead of a test. */
export function nextTest(actor: Person, hit: Receipt): WoundTest | undefined {
  const due = testsDue(actor.system.defender);
  return hit.tests.find((test) => due.includes(test) && !testReceipt(actor, hit.id, test));
}

export function taskFor(actor: Person, test: WoundTest, settings: Settings): Task {
  return woundTask(test, actor.system.defender, rulesetOf(settings));
}

/** Records only a status that the test itself added, so that undoing it takes away no other. */
async function record(actor: Person, roll: Card<"test">, test: WoundTest): Promise<void> {
  const id = partId(roll.system.receipt, test);
  const status = FAILED_STATUS[test];
  const added = findReceipt(actor.system, id)?.status === status;
  const adds = !resultOf(roll)?.success && (added || !actor.statuses.has(status));
  const receipt = { ...noHit(), id, posted: roll.timestamp, basis: roll.id, status: adds ? status : "" };
  await writeLedger(actor, apply(undo(actor.system.ledger, id), receipt));
  if (adds !== added) await setStatus(actor, status, adds);
}

export function rollWoundTest(
  card: Card<"attack">,
  actor: Person,
  hit: string,
  test: WoundTest,
  choices: Choices,
): Promise<void> {
  return actor.inTurn(async () => {
    requireVisible(card);
    const receipt = findReceipt(actor.system, hit);
    if (!receipt || nextTest(actor, receipt) !== test) throw new Problem("testNotDue");
    const task = taskFor(actor, test, card.system.settings);
    // That a test was due at all tells how little Life is left.
    const audience = amongObservers(audienceFor(card), actor);
    await record(actor, await postTest(actor, task, choices, { purpose: test, card, receipt: hit, audience }), test);
  });
}

/** After Drama or Luck has changed a roll. For a caller that already has the actor's turn. */
export async function reconsider(actor: Person, roll: Card<"test">): Promise<void> {
  const { purpose, receipt } = roll.system;
  if (isWoundTest(purpose) && testReceipt(actor, receipt, purpose)?.basis === roll.id)
    await record(actor, roll, purpose);
}
