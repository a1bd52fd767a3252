import type { MESSAGE_MODELS } from "../models";
import type { NoteKind } from "../models/messages";
import { writeSystem } from "../platform/system-data";
import { Problem } from "../platform/text";
import { type Audience, audienceAbout } from "./audience";

export type CardType = keyof typeof MESSAGE_MODELS;
export type Card<Type extends CardType = CardType> = ChatMessage.OfType<Type> & { id: string };
type Data<Type extends CardType> = Partial<InstanceType<(typeof MESSAGE_MODELS)[Type]>["_source"]>;

export function isCard<Type extends CardType>(
  message: ChatMessage.Implementation | undefined,
  ...types: Type[]
): message is Card<Type> {
  return types.some((type) => message?.type === type);
}

/** A dialog can outlive its card, and a macro can name any card. */
export function requireVisible(card: Card): void {
  if (!game.messages.has(card.id)) throw new Problem("cardGone");
  if (!card.isContentVisible) throw new Problem("secretRoll");
}

interface Posting {
  speaker?: Actor.Implementation | null;
  audience: Audience;
  rolls?: Roll[];
}

/** State goes in `system`. The content stays empty: each client draws only what its user may see. */
export async function post<Type extends CardType>(
  type: Type,
  system: Data<Type>,
  { speaker, audience, rolls = [] }: Posting,
): Promise<Card<Type>> {
  const message = await ChatMessage.implementation.create({
    type,
    system: { actor: speaker?.uuid ?? "", ...system },
    speaker: speaker
      ? ChatMessage.getSpeaker({ actor: speaker, token: speaker.token, alias: speaker.tableName })
      : { alias: game.user.name },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audience,
  });
  if (!isCard(message, type)) throw new Problem("notPosted");
  return message;
}

export function announce(
  kind: NoteKind,
  speaker: Actor.Implementation | null,
  details: Data<"note"> = {},
): Promise<Card<"note">> {
  return post("note", { kind, ...details }, { speaker, audience: audienceAbout(speaker) });
}

/** Changes to a document's `system`, by dotted path. */
export type Bill = [document: Actor.Implementation | Item.Implementation, changes: Record<string, unknown>];

/** Pays first, so that nothing is had for free, and refunds if what was paid for does not happen. */
export async function payFor<T>(bills: readonly Bill[], deliver: () => Promise<T>): Promise<T> {
  const refunds: Bill[] = [];
  try {
    for (const [document, changes] of bills) {
      const before = Object.keys(changes).map((path): [string, unknown] => [
        path,
        foundry.utils.getProperty(document._source, `system.${path}`),
      ]);
      await writeSystem(document, changes);
      refunds.push([document, Object.fromEntries(before)]);
    }
    return await deliver();
  } catch (error) {
    for (const [document, changes] of refunds) await writeSystem(document, changes);
    throw error;
  }
}
