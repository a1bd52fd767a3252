export const EMBEDDED_HOOKS = [
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

export function holderOf({ parent }: Item.Implementation | ActiveEffect.Implementation): Actor.Implementation | null {
  const actor: unknown = parent instanceof Item.implementation ? parent.actor : parent;
  return actor instanceof Actor.implementation ? actor : null;
}

/** Calls back on every client with the UUID of an actor that has changed, or of a token or scene that holds one. */
export function onActorsChanged(changed: (uuid: string) => void): void {
  for (const hook of [
    "createActor",
    "updateActor",
    "deleteActor",
    "createToken",
    "deleteToken",
    "deleteScene",
  ] as const)
    Hooks.on(hook, ({ uuid }: { uuid: string }) => changed(uuid));
  Hooks.on("updateToken", ({ uuid }, changes) => {
    if (["actorId", "actorLink", "delta"].some((key) => key in changes)) changed(uuid);
  });
  for (const hook of EMBEDDED_HOOKS) {
    Hooks.on(hook, (part: Item.Implementation | ActiveEffect.Implementation) => {
      const actor = holderOf(part);
      if (actor) changed(actor.uuid);
    });
  }
}

/** Calls back on every client when time, a round or a turn passes, or someone joins or leaves a combat. */
export function onTurnsChanged(changed: () => void): void {
  for (const hook of [
    "createCombat",
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "updateWorldTime",
  ] as const)
    Hooks.on(hook, () => changed());
}
