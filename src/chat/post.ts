import type { Person } from "../documents/actor";
import type { MESSAGE_MODELS } from "../models";
import type { NoteKind } from "../models/messages";
import { Problem, causeOf } from "../platform/text";
import { actorAt } from "../platform/world";
import type { Overrule } from "../rules/combat/sighting";
import { type Audience, type Mention, audienceAbout, mentionOf, speakerFor } from "./audience";
import { hostId } from "./parts";

export type CardType = keyof typeof MESSAGE_MODELS;
export type Card<Type extends CardType = CardType> = ChatMessage.OfType<Type> & { id: string };
/** Every field of a card but those that `post` fills in. */
export type CardData<Type extends CardType> = Omit<InstanceType<(typeof MESSAGE_MODELS)[Type]>["_source"], keyof Links>;

export function isCard<Type extends CardType>(
  message: ChatMessage.Implementation | undefined,
  ...types: Type[]
): message is Card<Type> {
  return types.some((type) => message?.type === type);
}

/** A dialog can outlive its card, and a macro can name any card. */
export function requireVisible(card: Card): void {
  if (!game.messages.has(hostId(card.id))) throw new Problem("cardGone");
  if (!card.isContentVisible) throw new Problem("secretRoll");
}

interface Links {
  actor: string;
  card: string;
  mentions: Mention[];
}

interface Posting {
  speaker?: Actor.Implementation | null;
  audience: Audience;
  rolls?: Roll[];
  /** Those whom it names, besides its speaker. */
  about?: readonly (Actor.Implementation | Mention)[];
  /** The card that it answers. */
  replyTo?: Card | undefined;
  /** For a card whose receipt is written before it is posted. */
  id?: string;
}

/** The fields that tie a card to those whom it names, and to the card that it answers. */
export function linksOf({ speaker, about = [], replyTo }: Pick<Posting, "speaker" | "about" | "replyTo">): Links {
  const mentions = [...(speaker ? [speaker] : []), ...about].map((each) =>
    "actorUuid" in each ? each : mentionOf(each),
  );
  return { actor: speaker?.uuid ?? "", card: replyTo?.id ?? "", mentions };
}

/** State goes in `system`. The content stays empty: each client draws only what its user may see. */
export async function post<Type extends CardType>(
  type: Type,
  system: NoInfer<CardData<Type>>,
  { speaker, audience, about, rolls = [], replyTo, id }: Posting,
): Promise<Card<Type>> {
  const data = {
    ...(id && { _id: id }),
    type,
    system: { ...linksOf({ speaker, about, replyTo }), ...system },
    speaker: speaker ? speakerFor(speaker) : { alias: game.user.name },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audience,
  };
  const message = await ChatMessage.implementation
    .create(data, { keepId: id !== undefined })
    .catch((error: unknown) => {
      throw new Problem("postRefused", { cause: causeOf(error) });
    });
  if (!isCard(message, type)) throw new Problem("notPosted");
  return message;
}

interface Note {
  amount?: number | null;
  names?: string[];
  overrule?: Overrule | null;
  about?: readonly Actor.Implementation[];
  replyTo?: Card;
  audience?: Audience;
}

export function announce(
  kind: NoteKind,
  speaker: Actor.Implementation | null,
  { amount = null, names = [], overrule = null, about, replyTo, audience = audienceAbout(speaker) }: Note = {},
): Promise<Card<"note">> {
  return post("note", { kind, amount, names, overrule }, { speaker, audience, about, replyTo });
}

/** The person that a card is about. */
export function personOf(card: Card): Person {
  const actor = actorAt(card.system.actor);
  if (!actor?.isPerson()) throw new Problem("actorGone");
  return actor;
}
