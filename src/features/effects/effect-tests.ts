// The test to resist an effect as it arrives, and the test to shake it off. The effect holds until one is passed.
import type { Person } from "../../documents/actor";
import { isKeeper } from "../../documents/keeper";
import { isDead, ledgerChange, ledgerOf } from "../../documents/ledger";
import { effectName } from "../../documents/library";
import type { Card } from "../../models/cards";
import { Problem, attempt, t } from "../../platform/text";
import { everyActor, isTemplate } from "../../platform/world";
import { type Choices, NO_CHOICES, type Task } from "../../rules/core/roll";
import { type Effect, attributesOf, inForce } from "../../rules/effects/effect";
import { recordEffectTest } from "../../rules/state/effects";
import type { Click } from "../../ui/commands";
import { inRollOrder, postTest, rollOrAsk, testsAutomatically } from "../rolls";

/** The effects whose test is owed, as far as this user may know. */
export function effectsToTest(actor: Person): Effect[] {
  return isDead(actor) ? [] : inForce(actor.system.effects).filter((effect) => effect.owes && effectName(effect));
}

export function testName(effect: Effect): string {
  return t(`Effect.${effect.owes || "shake"}`, { name: effectName(effect) });
}

function taskOf(effect: Effect): Task {
  return { attributes: attributesOf(effect[effect.owes || "shake"]), action: false };
}

function isOwed(actor: Person, key: string): boolean {
  return effectsToTest(actor).some((each) => each.key === key);
}

function postEffectTest(actor: Person, effect: Effect, choices: Choices): Promise<Card<"test">> {
  const [{ key, secret, owes }, message] = [effect, foundry.utils.randomID()];
  return postTest(actor, taskOf(effect), choices, {
    purpose: owes || "shake",
    title: testName(effect),
    exception: secret ? "blind" : "woundTest",
    ids: { message, receipt: key },
    requires: () => {
      if (!isOwed(actor, key)) throw new Problem("testNotDue");
    },
    outcome: (roll) => ledgerChange(actor, recordEffectTest(ledgerOf(actor), message, key, roll.read().success)),
  });
}

export function rollEffectTest(actor: Person, { data, alt }: Click): Promise<unknown> {
  const effect = effectsToTest(actor).find(({ key }) => key === data.key);
  if (!effect) throw new Problem("testNotDue");
  const roll = (choices: Choices): Promise<unknown> => inRollOrder(actor, () => postEffectTest(actor, effect, choices));
  return rollOrAsk(actor, alt, { title: testName(effect), task: taskOf(effect), roll });
}

/** A secret effect is tested blind, by a GM's client. An NPC's tests roll themselves where the world says so. */
function rollUnasked(actor: Actor.Implementation): void {
  if (!actor.isPerson() || actor.pack || !isKeeper(actor)) return;
  const due = (): Effect[] => effectsToTest(actor).filter(({ secret }) => secret || testsAutomatically(actor));
  if (due().length === 0 || isTemplate(actor)) return;
  const roll = async (): Promise<void> => {
    for (const effect of due())
      await postEffectTest(actor, effect, NO_CHOICES).catch((error: unknown) => {
        if (isOwed(actor, effect.key)) throw error;
      });
  };
  void attempt(() => inRollOrder(actor, roll));
}

export function followEffectTests(): void {
  everyActor().forEach(rollUnasked);
  Hooks.on("updateActor", (actor, changes) => {
    if (foundry.utils.getProperty(changes, "system.effects")) rollUnasked(actor);
  });
}
