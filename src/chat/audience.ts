// Who may see a message. It follows its author's roll mode, and is also shown to whoever must act on it.
import { rollMode } from "../platform/generations";
import { type Answerable, messageOf } from "./parts";

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** What decides a message's audience, besides the roll mode. */
export interface Readers {
  /** The card that it answers. A reply to a private card is as private. */
  replyTo?: Answerable | undefined;
  /** Those whose owners must act on it. */
  mustAct?: readonly Actor.Implementation[];
  exception?: keyof typeof EXCEPTIONS;
  speaker?: Actor.Implementation | null;
  /** Those of whom it says anything that is no secret. */
  concerns?: readonly Actor.Implementation[];
}

/** User ids. Null is everyone: an empty list must never come to mean that, as it does to Foundry. */
type Users = readonly string[] | null;

function gms(): string[] {
  return game.users.filter((user) => user.isGM).map(({ id }) => id);
}

function usersWho(level: "OBSERVER" | "OWNER", actors: readonly (Actor.Implementation | null | undefined)[]): string[] {
  return game.users
    .filter((user) => actors.some((actor) => actor?.testUserPermission(user, level)))
    .map(({ id }) => id);
}

/** Everyone, where every player observes them. A world may have no players yet, and those who join must not read it. */
function observersOf(actor: Actor.Implementation | null | undefined): Users {
  const observers = usersWho("OBSERVER", [actor]);
  return observers.length === game.users.size && observers.length > gms().length ? null : observers;
}

function either(users: Users, more: readonly string[]): Users {
  return users && [...users, ...more];
}

function both(a: Users, b: Users): Users {
  return a && b ? a.filter((id) => b.includes(id)) : (a ?? b);
}

/** Foundry shows a private message to its author, who is not among its recipients. */
function readersOf(source: Answerable | undefined): Users {
  const card = source && messageOf(source);
  if (!card || card.whisper.length === 0) return null;
  return [...card.whisper, card.blind ? null : card.author?.id].filter((id) => typeof id === "string");
}

/** A mode that a module added is taken as private, which can leak nothing. */
function chosenReaders(): Users {
  const mode = rollMode();
  if (mode === "public" || mode === "ic") return null;
  return mode === "self" ? [game.user.id] : gms();
}

export function rollsBlind(): boolean {
  return rollMode() === "blind";
}

interface Choice {
  users: Users;
  blind: boolean;
}

/** Every departure from the rule above, with its reason. `usual` is what the rule gives. */
const EXCEPTIONS = {
  // The card that it answers shows its result, and a ruling's figures could give armour or Life away.
  gmOnly: (): Choice => ({ users: gms(), blind: false }),
  // The GM called for a roll whose result its roller must not know.
  blind: (): Choice => ({ users: gms(), blind: true }),
  // It changes what its card says, as a spend or a task's answer does, so it is for the same readers.
  asCard: (_usual: Choice, { replyTo }: Readers): Choice => ({ users: readersOf(replyTo), blind: false }),

  // A player has taken back something that befell them, which no roll mode may keep from the GM.
  report: (usual: Choice): Choice => ({ users: either(usual.users, gms()), blind: false }),
  // That a test is due tells how little Life is left. Its owners always see it, since they may spend Drama on it.
  woundTest: (usual: Choice, { speaker }: Readers): Choice => ({
    users: either(both(usual.users, observersOf(speaker)), usersWho("OWNER", [speaker])),
    blind: false,
  }),
  // It would tell the table of someone's Life, or that someone hidden is there.
  observers: ({ users, blind }: Choice, { speaker }: Readers): Choice => ({
    users: both(users, observersOf(speaker)),
    blind,
  }),
  // What effects do to someone tells of their Life, so it is for their observers, and always for the GM.
  bearers: (usual: Choice, { concerns = [] }: Readers): Choice => {
    const observers = concerns.map(observersOf);
    return {
      users: either(
        both(usual.users, observers.includes(null) ? null : observers.flatMap((each) => each ?? [])),
        gms(),
      ),
      blind: false,
    };
  },
  // The answer to a private request is not for the others who were asked.
  privateAnswer: ({ users, blind }: Choice, { speaker }: Readers): Choice => ({
    users: blind ? users : usersWho("OWNER", [speaker]),
    blind,
  }),
};

/**
 * A GM can act for anyone, so a GM's private roll needs no other reader, and a blind one may have none. Whatever has no
 * roll is a question or a gift, and reaches the owners of those who must act in any mode.
 */
function usualChoice({ replyTo, mustAct = [] }: Readers, hasRoll: boolean): Choice {
  const isSecret = hasRoll && (rollsBlind() || (replyTo && messageOf(replyTo).blind));
  if (isSecret) return { users: gms(), blind: true };
  const users = both(chosenReaders(), readersOf(replyTo));
  const owners = hasRoll && game.user.isGM ? [] : usersWho("OWNER", mustAct);
  // A reply changes its card, which the GM must be able to follow.
  return { users: either(users, [...owners, ...(replyTo ? gms() : [])]), blind: false };
}

export function audienceFor(readers: Readers, hasRoll: boolean): Audience {
  const usual = usualChoice(readers, hasRoll);
  const { users, blind } = readers.exception ? EXCEPTIONS[readers.exception](usual, readers) : usual;
  if (!users) return { whisper: [], blind: false };
  return { whisper: users.length > 0 ? [...new Set(users)] : gms(), blind };
}

/** A blind initiative orders the turns for everyone, but its number is the GM's. */
export function hidesInitiative(combatant: Combatant.Implementation): boolean {
  return combatant.flags.unisystem?.blind === true && !game.user.isGM;
}
