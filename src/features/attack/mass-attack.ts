import { whyDown } from "../../documents/ledger";
import { Problem, explain, notify, pair } from "../../platform/text";
import { selectedActors } from "../../platform/world";
import { attackAtOnce } from "./attack-dialog";
import { currentTargets } from "./targets";
import { weaponsOf } from "./weapons";

/** Each selected token that is still standing attacks with its first weapon. The targets are shared out in turn. */
export async function attackWithSelected(): Promise<void> {
  const attackers = selectedActors()
    .filter((actor) => actor.isPerson())
    .filter((actor) => !whyDown(actor));
  if (attackers.length === 0) throw new Problem("nobodySelected");
  const targets = currentTargets().filter((target) => !attackers.some(({ uuid }) => uuid === target.uuid));
  if (targets.length === 0) throw new Problem("targetFirst");
  for (const [turn, actor] of attackers.entries()) {
    const weapon = weaponsOf(actor).find(({ gun }) => !gun?.rounds.max || gun.rounds.value > 0);
    const share = targets.filter((_, index) => weapon?.area || index === turn % targets.length);
    try {
      if (weapon) await attackAtOnce(actor, weapon, share);
    } catch (error) {
      notify("warn", pair(actor.tableName, explain(error)));
    }
  }
}
