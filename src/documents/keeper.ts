// Every client hears of every change, so one of them must be chosen to act on it.

/** The user whose client keeps a document's lock and does its automatic work: the active GM, or else an owner. */
export function keeperOf(
  document: Actor.Implementation | ChatMessage.Implementation | null,
): User.Implementation | null {
  if (game.users.activeGM || !document) return game.users.activeGM;
  const owners = game.users.filter((user) => user.active && document.testUserPermission(user, "OWNER"));
  return owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0] ?? null;
}

/** With null, for work that only a GM can do. */
export function isKeeper(document: Actor.Implementation | ChatMessage.Implementation | null): boolean {
  return keeperOf(document)?.id === game.user.id;
}
