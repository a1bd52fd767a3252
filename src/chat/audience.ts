import { rollMode } from "../platform/generations";

/** Who may see a message. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

export function everyone(): Audience {
  return { whisper: [], blind: false };
}

export function gmsOnly(blind: boolean): Audience {
  return { whisper: game.users.filter((user) => user.isGM).map((user) => user.id), blind };
}

export function audienceOf({ whisper, blind }: ChatMessage.Implementation): Audience {
  return { whisper: whisper.filter((id) => id !== null), blind };
}

/** By the user's roll mode. One that a module added is taken as private, which can leak nothing. */
export function chosenAudience(): Audience {
  const mode = rollMode();
  if (mode === "public" || mode === "ic") return everyone();
  return mode === "self" ? { whisper: [game.user.id], blind: false } : gmsOnly(mode === "blind");
}

/** A roll that answers a private card is as private. Any other follows the roll mode, but the GM must see it. */
export function audienceFor(card?: ChatMessage.Implementation): Audience {
  if (card && card.whisper.length > 0) return audienceOf(card);
  return card && rollMode() === "self" ? gmsOnly(false) : chosenAudience();
}

/** What a player's character spends or asks is the whole table's news. The GM's own follow the roll mode. */
export function audienceAbout(actor: Actor.Implementation | null): Audience {
  return !actor || actor.hasPlayerOwner ? everyone() : chosenAudience();
}

/** Narrows a public audience to those who may know the actor's Life. */
export function amongObservers(audience: Audience, actor: Actor.Implementation): Audience {
  const observers = game.users.filter((user) => actor.testUserPermission(user, "OBSERVER"));
  const narrows = audience.whisper.length === 0 && observers.length < game.users.size;
  return narrows ? { whisper: observers.map(({ id }) => id), blind: false } : audience;
}

/** Those who see a card, and the GM whether or not. */
export function audienceToGM(card: ChatMessage.Implementation): Audience {
  const { whisper } = audienceOf(card);
  return whisper.length === 0
    ? everyone()
    : { whisper: [...new Set([...whisper, ...gmsOnly(false).whisper])], blind: false };
}
