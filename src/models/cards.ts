import { MESSAGE_MODELS } from ".";
import { linked } from "./linked";
import { WelcomeModel } from "./messages";

export type CardType = keyof typeof MESSAGE_MODELS;
export type Card<Type extends CardType = CardType> = ChatMessage.OfType<Type> & { id: string };

export function isCard<Type extends CardType>(
  message: ChatMessage.Implementation | undefined,
  ...types: Type[]
): message is Card<Type> {
  return types.some((type) => message?.type === type);
}

export function isOurs(message: ChatMessage.Implementation | undefined): message is Card {
  return Object.hasOwn(MESSAGE_MODELS, String(message?.type));
}

/** What is particular to one type of card: every field but those that `post` fills in. */
export type CardData<Type extends CardType> = Omit<
  InstanceType<(typeof MESSAGE_MODELS)[Type]>["_source"],
  keyof ReturnType<typeof linked>
>;

export type CardLinks = InstanceType<typeof WelcomeModel>["_source"];
