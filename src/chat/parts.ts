// A volley is one message that holds several attacks. Each is read as an attack card of its own, which is never saved,
// so that replies, receipts and rows treat it like any other. Its id is the volley's, with its number for an ending.
import { sum } from "../rules/core/terms";

/** Two digits, and 00 is the volley itself. */
export const MOST_PARTS = 99;

function numbered(id: string, number: number): string {
  return id.slice(0, -2) + String(number).padStart(2, "0");
}

export function newVolleyId(): string {
  return numbered(foundry.utils.randomID(), 0);
}

/** The id of the saved message that shows a card. */
export function hostId(id: string): string {
  const volley = numbered(id, 0);
  return !game.messages.has(id) && game.messages.has(volley) ? volley : id;
}

function isVolley(message: ChatMessage.Implementation | undefined): message is ChatMessage.OfType<"volley"> {
  return message?.type === "volley";
}

function partOf(volley: ChatMessage.OfType<"volley">, index: number): ChatMessage.Implementation | undefined {
  const { attacks } = volley.system._source;
  const part = attacks[index];
  if (!part) return undefined;
  const first = sum(attacks.slice(0, index).map(({ rolls }) => rolls));
  const { author, timestamp, whisper, blind, speaker, rolls } = volley._source;
  const data = {
    author,
    timestamp,
    whisper,
    blind,
    speaker,
    rolls: rolls.slice(first, first + part.rolls),
    system: part.record,
  };
  const _id = numbered(volley.id ?? "", index + 1);
  return new ChatMessage.implementation({ ...structuredClone(data), _id, type: "attack" });
}

/** A saved message, or one attack of a volley. */
export function messageAt(id: string): ChatMessage.Implementation | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(hostId(id));
  return isVolley(message) && message.id !== id ? partOf(message, Number(id.slice(-2)) - 1) : message;
}

/** The attacks of a volley. Any other message is its own only part. */
export function partsOf(message: ChatMessage.Implementation): ChatMessage.Implementation[] {
  return isVolley(message) ? message.system.attacks.flatMap((_, index) => partOf(message, index) ?? []) : [message];
}

/** Changes an attack's record, wherever it is kept. */
export async function amend(
  card: ChatMessage.OfType<"attack"> & { id: string },
  changes: Partial<ChatMessage.OfType<"attack">["system"]["_source"]>,
): Promise<void> {
  const host: ChatMessage.Implementation | undefined = game.messages.get(hostId(card.id));
  if (!isVolley(host)) {
    await card.update({ system: changes });
    return;
  }
  const attacks = host.system._source.attacks.map((part, index) =>
    numbered(card.id, index + 1) === card.id ? { ...part, record: { ...part.record, ...changes } } : part,
  );
  await host.update({ system: { attacks } });
}
