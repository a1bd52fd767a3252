// A volley is one message that holds several attacks. Each is addressed by that message and its index.
import { type Card, type CardData, type CardLinks, isCard } from "../models/cards";
import { cardIdOf, childId } from "../rules/state/receipts";

/** One attack, on a card of its own or in a volley. */
export interface Attack {
  message: Card<"attack" | "volley">;
  /** Its place in a volley, from 0. Null on a card of its own. */
  index: number | null;
  /** Its record as it stands now. A message calls it the same, so that one reader serves both. */
  readonly system: Card<"volley">["system"]["attacks"][number]["record"];
  rolls: Roll[];
}

/** What a reply can answer. */
export type Answerable = Card | Attack;

export function isAttack(source: ChatMessage.Implementation | Attack | undefined): source is Attack {
  return source !== undefined && !(source instanceof ChatMessage);
}

export function messageOf(source: Answerable): Card {
  return isAttack(source) ? source.message : source;
}

type Address = Pick<CardLinks, "card" | "part">;

/** What a reply stores of what it answers. */
export function addressOf(source: Answerable | undefined): Address {
  return isAttack(source) ? { card: source.message.id, part: source.index } : { card: source?.id ?? "", part: null };
}

/** An address as text. The ids of an attack's receipts begin with it. */
export function keyOf({ card, part }: Address): string {
  return part === null ? card : childId(card, String(part));
}

export function attackOn(message: Card<"attack">): Attack {
  return {
    message,
    index: null,
    rolls: message.rolls,
    get system() {
      return message.system;
    },
  };
}

/** Every attack that a message holds. */
export function attacksOn(message: ChatMessage.Implementation | undefined): Attack[] {
  if (isCard(message, "attack")) return [attackOn(message)];
  if (!isCard(message, "volley")) return [];
  let end = 0;
  return message.system.attacks.map(({ record, rolls }, index) => ({
    message,
    index,
    rolls: message.rolls.slice(end, (end += rolls)),
    get system() {
      return message.system.attacks[index]?.record ?? record;
    },
  }));
}

export function attackAt(card: string, part: number | null = null): Attack | undefined {
  return attacksOn(game.messages.get(card)).find(({ index }) => index === part);
}

/** The attack that a receipt came of. */
export function attackBehind(receiptId: string): Attack | undefined {
  const card = cardIdOf(receiptId);
  return attackAt(card) ?? attackAt(card, Number(receiptId.split("/")[1]));
}

/** Changes an attack's record, wherever it is kept. */
export async function amend(
  { message, index }: Attack,
  changes: (Pick<CardData<"attack">, "targets"> & Pick<CardLinks, "mentions">) | Pick<CardData<"attack">, "explosion">,
): Promise<void> {
  if (isCard(message, "attack")) await message.update({ system: changes });
  if (!isCard(message, "volley")) return;
  const attacks = message.system._source.attacks.map((part, at) =>
    at === index ? { ...part, record: { ...part.record, ...changes } } : part,
  );
  await message.update({ system: { attacks } });
}
