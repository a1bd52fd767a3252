import { attempt } from "../platform/text";
import { type Fighter, turnOrder } from "../rules/combat/initiative";
import { write } from "./write";

function fighter({ initiative, actor }: Combatant.Implementation): Fighter {
  return { initiative, dexterity: actor?.isPerson() ? actor.system.scores.dexterity : 0 };
}

export class UnisystemCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  // Foundry calls this unbound. The ids settle a dead heat the same way on every client.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return turnOrder(fighter(a), fighter(b)) || (String(a.id) < String(b.id) ? -1 : 1);
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.user.id) return;
    for (const { actor } of this.combatants) {
      if (actor?.isPerson() && actor.system.aiming)
        void attempt(() => actor.exclusively(() => write(actor, { aiming: false })));
    }
  }
}
