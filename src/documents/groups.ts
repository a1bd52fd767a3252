// Combatants who share one initiative and one turn. It is our own flag, since Foundry's groups differ by generation.
type Entrant = Combatant.Implementation;

/** A group that the GM has made has one Dexterity, so that nobody comes between its members in a tie. */
export function dexterityOf({ actor, flags }: Entrant): number {
  return flags.unisystem?.group?.dexterity ?? (actor?.isPerson() ? actor.system.scores.dexterity : 0);
}

/** The same for like unlinked tokens, unless the GM has said otherwise. A player's tokens take their own turns. */
export function kindOf(combatant: Entrant): string {
  const { id, token, actor, flags } = combatant;
  if (flags.unisystem?.group) return flags.unisystem.group.id;
  if (!token || token.actorLink || !actor?.isPerson() || actor.hasPlayerOwner) return id ?? "";
  return [token.actorId, token.disposition, dexterityOf(combatant)].join();
}

/** One who is given an initiative of their own leaves the group. */
export function groupKey(combatant: Entrant): string {
  return `${kindOf(combatant)} ${combatant._source.initiative ?? ""}`;
}

/** In the order of their turns, with this one among them. */
export function groupOf(combatant: Entrant): Entrant[] {
  const key = groupKey(combatant);
  return combatant.parent?.turns.filter((each) => groupKey(each) === key) ?? [combatant];
}

/** They take the initiative of the first of them who has one. */
export async function joinGroup(combat: Combat.Implementation, members: readonly Entrant[]): Promise<void> {
  const [first] = members;
  if (!first) return;
  const group = { id: foundry.utils.randomID(), dexterity: dexterityOf(first) };
  const shared = {
    initiative: first._source.initiative,
    flags: { unisystem: { group, blind: first.flags.unisystem?.blind ?? false } },
  };
  await combat.updateEmbeddedDocuments(
    "Combatant",
    members.map(({ id }) => ({ _id: id, ...shared })),
  );
}

/** Each keeps the initiative that they had. */
export async function splitGroup(combat: Combat.Implementation, members: readonly Entrant[]): Promise<void> {
  await combat.updateEmbeddedDocuments(
    "Combatant",
    members.map(({ id }) => ({ _id: id, flags: { unisystem: { group: { id: id ?? "", dexterity: null } } } })),
  );
}
