import { postWithSteps } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { type Change, change, merged } from "../../documents/change";
import { ledgerChange, ledgerOf } from "../../documents/ledger";
import type { Draft, Plan } from "../../documents/plans";
import { differences } from "../../documents/write";
import { t } from "../../platform/text";
import { everyActor, requireGM } from "../../platform/world";
import { refillFlux } from "../../rules/divine/flux";
import { afterScene } from "../../rules/effects/giving";
import { clearStun } from "../../rules/state/ledger";

import { confirm } from "../../ui/dialog";

export const SWEEPS = ["endScene", "refillLuck", "refillFlux"] as const;
export type Sweep = (typeof SWEEPS)[number];

function endingScene(actor: Person): Change {
  const ledger = ledgerOf(actor);
  const calmed = { ...(ledger.stun > 0 ? clearStun(ledger) : ledger), effects: afterScene(ledger.effects) };
  return merged(ledgerChange(actor, calmed), change(actor, { aiming: false }));
}

const CHANGES: Record<Sweep, (actor: Person) => Change> = {
  endScene: endingScene,

  refillLuck: (actor) => change(actor, { "luck.spent": 0, "badLuck.spent": 0 }),
  refillFlux: (actor) => change(actor, { "flux.value": refillFlux(actor.system._source.flux) }),
};

function sweeping(kind: Sweep, actor: Actor.Implementation): Change {
  return actor.isPerson() ? CHANGES[kind](actor) : merged();
}

export function sweepPlan({ system }: Draft<"note">): Plan | null {
  const kind = SWEEPS.find((each) => each === system.kind);
  if (!kind || system.swept.length === 0) return null;
  return {
    steps: system.swept.map((uuid) => ({ actor: uuid, take: (actor) => sweeping(kind, actor) })),
    chained: false,
  };
}

/** A combat that is left running goes on counting attacks against whoever is in it. */
async function offerToEndCombats(): Promise<void> {
  const running = (): Combat.Stored[] => game.combats.filter(({ started }) => started);
  if (running().length === 0 || !(await confirm(t("Sweep.endScene.name"), t("Sweep.combatRuns"), t("Sweep.endCombat"))))
    return;
  for (const combat of running()) await combat.delete();
}

/** Reaches every actor in the world, unlinked tokens on every scene included. */
export async function sweep(kind: Sweep): Promise<void> {
  requireGM();
  const changed = everyActor().filter((actor) => {
    const { fields, pending } = sweeping(kind, actor);
    return pending.length > 0 || differences(actor, fields).size > 0;
  });
  const note = { kind, amount: null, names: [], overrule: null, swept: changed.map(({ uuid }) => uuid) };
  await postWithSteps("note", changed, () => note, {});
  if (kind === "endScene") await offerToEndCombats();
}
