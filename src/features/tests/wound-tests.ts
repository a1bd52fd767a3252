import { amongObservers, audienceFor } from "../../chat/audience";
import { diceShown } from "../../chat/dice-shown";
import { messageAt } from "../../chat/parts";
import { type Card, isCard } from "../../chat/post";
import type { LadderRoll } from "../../dice/ladder-roll";
import type { Person, Target } from "../../documents/actor";
import { ledgerOf } from "../../documents/ledger";
import type { ChangesTo } from "../../documents/write";
import { ruleset, setting } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { WOUND_TESTS, type WoundTest, woundTask } from "../../rules/combat/wounds";
import { type Choices, NO_CHOICES, type Task } from "../../rules/core/roll";
import { type Due, recordTest, sameDue, testsOwed, vitalsOf } from "../../rules/state/owed";
import { cardIdOf, childId } from "../../rules/state/receipts";
import { type Click, oneOf } from "../../ui/commands";
import { postTest } from "./rolls";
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

/** For a caller that already holds the actor. */
function postWoundTest(actor: Person, due: Due, choices: Choices): Promise<Card<"test">> {
  const { test, cause } = due;
  const requireDue = (): void => {
    if (!nextTests(actor).some((each) => sameDue(each, due))) throw new Problem("testNotDue");
  };
  requireDue();
  const hitCard = messageAt(cardIdOf(cause));
  const card = isCard(hitCard, "attack") ? hitCard : undefined;
  const id = foundry.utils.randomID();
  const receipt = cause || id;
  const changes = (roll: LadderRoll): ChangesTo<Person> => {
    requireDue();
    const result = { id: childId(receipt, test), posted: 0, test, roll: id, passed: roll.read().success };
    return actor.system.store(
      recordTest(ledgerOf(actor), cause, {
        ...result,
        type: "woundTest",
        spent: { heroicFeat: 0, luck: 0, badLuck: 0 },
      }),
    );
  };
  // That a test was due at all tells how little Life is left.
  const audience = amongObservers(audienceFor(card), actor);
  return postTest(actor, taskFor(actor, test), choices, {
    purpose: test,
    card,
    audience,
    outcome: { id, receipt, changes },
  });
}

export function rollWoundTest(actor: Person, due: Due, choices: Choices): Promise<Card<"test">> {
  return actor.exclusively(() => postWoundTest(actor, due, choices));
}

/** Rolls all that an NPC owes, where the world says so. For a caller that already holds the actor. */
export async function rollTestsAutomatically(actor: Target): Promise<void> {
  if (!actor.isPerson() || actor.type !== "npc" || !setting("autoTests")) return;
  for (let [owed] = nextTests(actor); owed; [owed] = nextTests(actor)) {
    await diceShown({ id: cardIdOf(owed.cause) });
    const [due] = nextTests(actor);
    // Statuses are written when `exclusively` ends, so the token does not fall while the die still rolls.
    if (due) await diceShown(await postWoundTest(actor, due, NO_CHOICES));
  }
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
