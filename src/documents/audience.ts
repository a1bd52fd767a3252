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

/** A roll that answers a private card is as private. Any other follows the user's roll mode. */
export function audienceFor(card?: ChatMessage.Implementation): Audience {
  return card && card.whisper.length > 0 ? audienceOf(card) : chosenAudience();
}
