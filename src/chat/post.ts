import type { Person } from "../documents/actor";
import { type Bill, storeBills } from "../documents/bills";
import { exclusively } from "../documents/exclusively";
import { tryPlan } from "../documents/plans";
import { begin } from "../documents/steps";
import { type Card, type CardData, type CardLinks, type CardType, isCard } from "../models/cards";
import type { NoteKind } from "../models/messages";
import { requireUpgraded } from "../models/migrations";
import { Problem, causeOf } from "../platform/text";
import { actorAt, requirePresent } from "../platform/world";
import type { Overrule } from "../rules/combat/sighting";
import { type Readers, audienceFor } from "./audience";
import { type Mention, mentionIn, mentionOf, speakerFor } from "./names";
import { type Answerable, addressOf, messageOf } from "./parts";

/** A dialog can outlive its card, and a macro can name any card. */
export function requireVisible(source: Answerable): void {
  const card = messageOf(source);
  if (!game.messages.has(card.id)) throw new Problem("cardGone");
  if (!card.isContentVisible) throw new Problem("secretRoll");
}

export interface Posting extends Readers {
  speaker?: Actor.Implementation | null;
  /** The token that the speaker acts through, where the command has chosen one. */
  token?: TokenDocument | undefined;
  rolls?: Roll[];
  /** Those whom it names, besides its speaker. */
  about?: readonly (Actor.Implementation | Mention)[];
  /** They are paid as soon as it is posted. The caller has locked their actors. */
  bills?: readonly Bill[];
  /** For a card that its own bill refers to. */
  id?: string;
  /** What was used, for Automated Animations. */
  item?: Item.Implementation | null;
}

/** The fields that every card has. A reply names each actor by the token that its card named. */
export function linksOf({ speaker, token, about = [], replyTo, bills = [] }: Posting): CardLinks {
  const mention = (actor: Actor.Implementation): Mention => mentionIn(replyTo, actor);
  const mentions = [
    ...(speaker ? [token ? mentionOf(speaker, token) : mention(speaker)] : []),
    ...about.map((each) => ("actorUuid" in each ? each : mention(each))),
  ];
  const steps = { bills: storeBills(bills), marks: {}, undone: false };
  return { actor: speaker?.uuid ?? "", ...addressOf(replyTo), mentions, ...steps };
}

/** An animation would show everyone where a hidden token stands. */
function animationFlags({ item, token }: Posting): Pick<ChatMessage.CreateData, "flags"> {
  return item?.uuid && token?.uuid && !token.hidden
    ? { flags: { unisystem: { itemUuid: item.uuid, tokenUuid: token.uuid } } }
    : {};
}

/** State goes in `system`. The content stays empty: each client draws only what its user may see. */
export async function post<Type extends CardType>(
  type: Type,
  system: NoInfer<CardData<Type>>,
  posting: Posting,
): Promise<Card<Type>> {
  requireUpgraded();
  const { speaker, rolls = [], id } = posting;
  const links = linksOf(posting);
  const [mention] = links.mentions;
  const audience = audienceFor(posting, rolls.length > 0);
  const data = {
    ...(id && { _id: id }),
    type,
    system: { ...links, ...system },
    speaker: speaker && mention ? speakerFor(speaker, mention) : { alias: game.user.name },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audience,
    ...(audience.whisper.length === 0 && animationFlags(posting)),
  };
  const message = await ChatMessage.implementation
    .create(data, { keepId: id !== undefined })
    .catch((error: unknown) => {
      throw new Problem("postRefused", { cause: causeOf(error) });
    });
  if (!isCard(message, type)) throw new Problem("notPosted");
  if (links.bills.length > 0) await begin(message);
  return message;
}

/** For a caller that has locked the actors of its steps. */
export async function postSteps<Type extends CardType>(
  type: Type,
  system: NoInfer<CardData<Type>>,
  posting: Posting,
): Promise<Card<Type>> {
  const { id = foundry.utils.randomID(), speaker } = posting;
  tryPlan(type, { id, system: { ...system, actor: speaker?.uuid ?? "" } });
  const card = await post(type, system, { ...posting, id });
  await begin(card);
  return card;
}

/**
 * Posts a card that changes several actors, and takes every step that is this user's to take. `draft` is read once
 * `actors` are locked. A step that would be refused refuses the card.
 */
export function postWithSteps<Type extends CardType>(
  type: Type,
  actors: readonly Actor.Implementation[],
  draft: () => NoInfer<CardData<Type>>,
  posting: Posting,
): Promise<Card<Type>> {
  const uuids = actors.map(({ uuid }) => uuid);
  return exclusively(uuids, () => {
    actors.forEach(requirePresent);
    return postSteps(type, draft(), posting);
  });
}

interface Note extends Omit<Posting, "speaker"> {
  amount?: number | null;
  names?: string[];
  overrule?: Overrule | null;
}

export function announce(
  kind: NoteKind,
  speaker: Actor.Implementation | null,
  { amount = null, names = [], overrule = null, ...posting }: Note = {},
): Promise<Card<"note">> {
  return post("note", { kind, amount, names, overrule, swept: [] }, { ...posting, speaker });
}

/** The person that a card is about. */
export function personOf(card: Answerable): Person {
  const actor = actorAt(card.system.actor);
  if (!actor?.isPerson()) throw new Problem("actorGone");
  return actor;
}
