// Foundry vouches for a message's author. These say whether that author could speak for an actor.
import type { Card } from "../models/cards";
import { actorAt } from "../platform/world";
import { write } from "./write";

export function ownedWhenPosting(actor: Actor.Implementation, author: User.Implementation, posted: number): boolean {
  if (actor.testUserPermission(author, "OWNER")) return true;
  const former = actor.isTarget() || actor.isPlace() ? actor.system.formerOwners : [];
  return former.some(({ user, until }) => user === author.id && posted <= until);
}

/** Called before its ownership changes. Their own last message gives the time, since clocks differ between users. */
export async function rememberOwners(actor: Actor.Implementation): Promise<void> {
  if (!(actor.isTarget() || actor.isPlace()) || actor.pack) return;
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const now = owners.flatMap(({ id }) => {
    const times = game.messages.filter(({ author }) => author?.id === id).map(({ timestamp }) => timestamp);
    return times.length > 0 ? { user: id, until: times.reduce((a, b) => Math.max(a, b)) } : [];
  });
  const earlier = actor.system.formerOwners.filter(({ user }) => !now.some((owner) => owner.user === user));
  await write(actor, { formerOwners: [...earlier, ...now] });
}

export function authorOwnsActor({ author, system, timestamp }: Card): boolean {
  const actor = actorAt(system.actor);
  // Once the user or the actor is gone, old cards should go on reading as they did.
  return !author || author.isGM || !actor || ownedWhenPosting(actor, author, timestamp);
}
