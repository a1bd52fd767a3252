import { Problem, attempt } from "../platform/text";
import { type Fighter, turnOrder } from "../rules/combat/initiative";
import { DEFEATED } from "./defeated";
import { dexterityOf, groupKey, groupOf, kindOf } from "./groups";
import { isFallen } from "./ledger";
import { queued } from "./queue";
import { secrets } from "./secrets";
import { write } from "./write";

/** The stored initiative, since every client must put the turns in the same order. */
function fighter(combatant: Combatant.Implementation): Fighter {
  return { initiative: combatant._source.initiative ?? null, dexterity: dexterityOf(combatant) };
}

/** Until such a combatant is removed, its actor is the one that the token was made from: unhurt, and not hidden. */
function hasLostToken({ tokenId, token }: Combatant.Implementation): boolean {
  return Boolean(tokenId) && !token;
}

export class UnisystemCombatant<out SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override get visible(): boolean {
    const { actor, token } = this;
    if (hasLostToken(this) && !this.isOwner) return false;
    return super.visible && !(actor && secrets().isConcealed(actor, token ?? undefined));
  }

  /** The unconscious and the wrecked lose their turns too. */
  override get isDefeated(): boolean {
    const { actor } = this;
    if (super.isDefeated || hasLostToken(this) || actor?.statuses.has("dead")) return true;
    return actor?.isTarget() === true && isFallen(actor);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (secrets().hidesInitiative(this)) this.initiative = null;
  }
}

/** Those who have yet to roll. It refuses if all have, since a second roll would undo whatever was spent on the first. */
export function yetToRoll(combatants: readonly Combatant.Implementation[]): Combatant.Implementation[] {
  const waiting = combatants.filter((combatant) => fighter(combatant).initiative === null);
  const [first] = combatants;
  if (first && waiting.length === 0) throw new Problem("initiativeRolled", { name: first.name ?? "" });
  return waiting;
}

async function markBlind(combatants: readonly Combatant.Implementation[], blind: boolean): Promise<void> {
  const changing = combatants.filter(({ flags }) => (flags.unisystem?.blind ?? false) !== blind);
  await Promise.all(changing.map((combatant) => combatant.update({ flags: { unisystem: { blind } } })));
}

/** Who rolls for a group, so that one member's wounds do not slow them all. */
function fittest(members: readonly Combatant.Implementation[]): Combatant.Implementation | undefined {
  const life = ({ actor }: Combatant.Implementation): number => (actor?.isTarget() ? actor.system.life.value : 0);
  return members.toSorted((a, b) => life(b) - life(a))[0];
}

/** Reinforcements take the initiative of their kind. */
function leaderFor(newcomer: Combatant.Implementation): Combatant.Implementation | undefined {
  const kind = kindOf(newcomer);
  return newcomer.parent?.turns.find((each) => kindOf(each) === kind && fighter(each).initiative !== null);
}

export class UnisystemCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  // Foundry calls this unbound. A full tie falls the same way on every client, and keeps a group together.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return (
      turnOrder(fighter(a), fighter(b)) ||
      (`${kindOf(a)} ${a.token?.name} ${a.id}` < `${kindOf(b)} ${b.token?.name} ${b.id}` ? -1 : 1)
    );
  }

  /** The mark goes on before the roll and comes off after it, so that a blind number is never shown in between. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const wanted = [ids].flat();
    const asked = this.combatants.filter(({ id, isOwner }) => isOwner && wanted.includes(id ?? ""));
    // The tracker's Reroll Initiative. It is told from a double click by having a number already, before any wait.
    const isReroll = game.user.isGM && asked.every((combatant) => fighter(combatant).initiative !== null);
    const roll = async (): Promise<void> => {
      const groups = [...Map.groupBy(isReroll ? asked : yetToRoll(asked), groupKey).values()]
        .map(fittest)
        .flatMap((head) =>
          head
            ? {
                head,
                members: groupOf(head).filter(({ isOwner }) => isOwner),
                leader: isReroll ? undefined : leaderFor(head),
              }
            : [],
        );
      const fresh = groups.filter(({ leader }) => !leader);
      const rolling = fresh.map(({ head }) => head);
      const blind = secrets().rollsBlind();
      if (blind) await markBlind(rolling, true);
      if (rolling.length > 0)
        await super.rollInitiative(
          rolling.map(({ id }) => id ?? ""),
          options,
        );
      if (!blind) await markBlind(rolling, false);
      const copies = groups.flatMap(({ head, members, leader = head }) =>
        members
          .filter((member) => member !== leader)
          .map(({ id }) => ({
            _id: id,
            initiative: leader._source.initiative,
            flags: { unisystem: { blind: leader.flags.unisystem?.blind ?? false } },
          })),
      );
      if (copies.length > 0) await this.updateEmbeddedDocuments("Combatant", copies);
    };
    // The dice may be thrown by hand, so nobody is locked meanwhile. A second click waits, and is then refused.
    await attempt(() => queued(`${this.id}.initiative`, roll));
    return this;
  }

  /** Foundry begins with the first in the order, even if it would skip them in any later round. */
  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!this.started && changed.round === 1 && changed.turn === 0 && this.settings.skipDefeated)
      changed.turn = Math.max(
        0,
        this.turns.findIndex(({ isDefeated }) => !isDefeated),
      );
    // A group's turn rests on its last member. So every member's turn has come, and the next belongs to someone else.
    const acting = typeof changed.turn === "number" ? this.turns[changed.turn] : undefined;
    const last = acting && groupOf(acting).findLast(({ isDefeated }) => !(isDefeated && this.settings.skipDefeated));
    if (last) changed.turn = this.turns.indexOf(last);
    return super._preUpdate(changed, options, user);
  }

  /** Back past the whole of a group. */
  override async previousTurn(): Promise<this> {
    const [first] = this.combatant ? groupOf(this.combatant) : [];
    if (!first || first === this.combatant) return super.previousTurn();
    const turn = this.turns.indexOf(first) - 1;
    await (turn < 0 ? this.previousRound() : this.update({ turn }));
    return this;
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.user.id) return;
    for (const { actor } of this.combatants) {
      if (actor?.statuses.has(DEFEATED))
        void attempt(() => actor.exclusively(() => actor.toggleStatusEffect(DEFEATED, { active: false })));
      if (actor?.isPerson() && actor.system.aiming)
        void attempt(() => actor.exclusively(() => write(actor, { aiming: false })));
    }
  }
}
