// Breaking a hold is a test against its effect, so Drama and Luck can change it afterwards.
import type { Person } from "../../documents/actor";
import { hasEffect } from "../../documents/effects";
import { standingHolder } from "../../documents/holds";
import { ledgerChange, ledgerOf } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import { HELD, breakingFree, holdsIn } from "../../rules/combat/holds";
import type { Choices, Task } from "../../rules/core/roll";
import { recordEffectTest } from "../../rules/state/effects";
import type { Click } from "../../ui/commands";
import { inRollOrder, postTest, rollOrAsk, withToken } from "../rolls";

export function isHeld(actor: Person): boolean {
  return hasEffect(actor, HELD);
}

function requireHeld(actor: Person): void {
  if (!isHeld(actor)) throw new Problem("notHeld", { name: actor.tableName });
}

function taskOf(actor: Person): Task {
  const { scores, effects } = actor.system;
  const grips = holdsIn(effects).flatMap((hold) => standingHolder(hold)?.system.quickScore("muscle") ?? []);
  return withToken(actor, breakingFree(scores, grips));
}

function postStruggle(actor: Person, choices: Choices): Promise<Card<"test">> {
  const message = foundry.utils.randomID();
  return postTest(actor, taskOf(actor), choices, {
    purpose: "breakFree",
    ids: { message, receipt: HELD },
    requires: () => requireHeld(actor),
    taskNow: () => taskOf(actor),
    outcome: (roll) => ledgerChange(actor, recordEffectTest(ledgerOf(actor), message, HELD, roll.read().success)),
  });
}

export function breakFree(actor: Person, { alt }: Click): Promise<unknown> {
  requireHeld(actor);
  return rollOrAsk(actor, alt, {
    title: t("Purpose.breakFree"),
    task: taskOf(actor),
    requires: () => requireHeld(actor),
    roll: (choices) => inRollOrder(actor, () => postStruggle(actor, choices)),
  });
}
