import { attackBehind } from "../../chat/parts";
import type { Person, Target } from "../../documents/actor";
import { ledgerChange, ledgerOf } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { diceShown } from "../../platform/dice-shown";
import { ruleset, setting } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { WOUND_TESTS, type WoundTest, woundTask } from "../../rules/combat/wounds";
import { type Choices, NO_CHOICES, type Task } from "../../rules/core/roll";
import { type Due, recordTest, sameDue, testsOwed, vitalsOf } from "../../rules/state/owed";
import { cardIdOf, childId } from "../../rules/state/receipts";
import { type Click, oneOf } from "../../ui/commands";
import { inRollOrder, postTest } from "./rolls";
import { rollOrAsk } from "./test-dialog";

function taskFor(actor: Person, test: WoundTest): Task {
  return woundTask(test, vitalsOf(ledgerOf(actor)), ruleset(), actor.system.isDeity);
}

/** For each cause, the test to roll next. */
export function nextTests(actor: Person): Due[] {
  return testsOwed(ledgerOf(actor)).filter(
    (due, index, all) => all.findIndex(({ cause }) => cause === due.cause) === index,
  );
}

/** For a caller that is `inRollOrder`. */
function postWoundTest(actor: Person, due: Due, choices: Choices): Promise<Card<"test">> {
  const { test, cause } = due;
  const message = foundry.utils.randomID();
  const receipt = cause || message;
  return postTest(actor, taskFor(actor, test), choices, {
    purpose: test,
    card: attackBehind(cause),
    exception: "woundTest",
    ids: { message, receipt },
    taskNow: () => taskFor(actor, test),
    requires: () => {
      if (!isDue(actor, due)) throw new Problem("testNotDue");
    },
    outcome: (roll) => {
      const result = { id: childId(receipt, test), test, roll: message, passed: roll.read().success };
      const spent = { heroicFeat: 0, luck: 0, badLuck: 0 };
      return ledgerChange(actor, recordTest(ledgerOf(actor), cause, { ...result, type: "woundTest", spent }));
    },
  });
}

function isDue(actor: Person, due: Due): boolean {
  return nextTests(actor).some((each) => sameDue(each, due));
}

export function rollWoundTest(actor: Person, due: Due, choices: Choices): Promise<Card<"test">> {
  return inRollOrder(actor, () => postWoundTest(actor, due, choices));
}

export function testsAutomatically({ type }: Target): boolean {
  return type === "npc" && setting("autoTests");
}

/** Rolls all that an NPC owes, where the world says so. Someone else may roll one first. */
export async function rollTestsAutomatically(actor: Target): Promise<void> {
  if (!actor.isPerson() || !testsAutomatically(actor)) return;
  await inRollOrder(actor, async () => {
    for (let [due] = nextTests(actor); due; [due] = nextTests(actor)) {
      await diceShown({ id: cardIdOf(due.cause) });
      try {
        await diceShown(await postWoundTest(actor, due, NO_CHOICES));
      } catch (error) {
        if (isDue(actor, due)) throw error;
      }
    }
  });
}

/** A test's button, wherever it stands: on a card, a sheet, a token or the party panel. */
export interface OwedView extends Due {
  label: string;
  canRoll: boolean;
}

export function owedView(actor: Person, due: Due): OwedView {
  return { ...due, label: t(`Purpose.${due.test}`), canRoll: actor.isOwner };
}

/** The next test, where there is room for one button. */
export function firstOwed(actor: Person): OwedView | null {
  const [due] = nextTests(actor);
  return due ? owedView(actor, due) : null;
}

/** The command behind that button. */
export function rollOwed(actor: Person, { data, alt }: Click): Promise<unknown> {
  const due = { test: oneOf(WOUND_TESTS, data.test), cause: data.cause ?? "" };
  return rollOrAsk(actor, alt, {
    title: t(`Purpose.${due.test}`),
    task: taskFor(actor, due.test),
    roll: (choices) => rollWoundTest(actor, due, choices),
  });
}
