// What each reader calls an actor: by its token's name, and "Someone" while that token is hidden.
import { isOurs } from "../models/cards";
import { actorLabel, t } from "../platform/text";
import { actorAt, isOnViewedScene, tokenAt, tokenOf } from "../platform/world";
import { type Answerable, type Attack, isAttack } from "./parts";

/** Someone on a card, as they stood when it was posted. It outlives their token, so deleting that tells nobody anything. */
export interface Mention {
  actorUuid: string;
  tokenUuid: string;
  name: string;
  hidden: boolean;
}

export function mentionOf(actor: Actor.Implementation, token: TokenDocument | undefined = tokenOf(actor)): Mention {
  const unplaced = actor.hasPlayerOwner ? actor.name : actor.prototypeToken.name || actor.name;
  const [tokenUuid, name, hidden] = [token?.uuid ?? "", token?.name ?? unplaced, token?.hidden ?? false];
  return { actorUuid: actor.uuid, tokenUuid, name, hidden };
}

function mentionOn(message: ChatMessage.Implementation | Attack | undefined, uuid: string): Mention | undefined {
  return isAttack(message) || isOurs(message)
    ? message.system.mentions.find(({ actorUuid }) => actorUuid === uuid)
    : undefined;
}

/** The token that a card named for an actor, or else the one that this user would mean. */
export function tokenOn(card: Answerable | undefined, actor: Actor.Implementation): TokenDocument | undefined {
  const named = mentionOn(card, actor.uuid)?.tokenUuid;
  return named ? tokenAt(named) : tokenOf(actor);
}

/** For a reply to this card. A token that has been deleted since keeps the name that it had. */
export function mentionIn(card: Answerable | undefined, actor: Actor.Implementation): Mention {
  const [earlier, token] = [mentionOn(card, actor.uuid), tokenOn(card, actor)];
  return earlier && !token ? { ...earlier } : mentionOf(actor, token);
}

function knows(uuid: string): boolean {
  return game.user.isGM || (actorAt(uuid)?.isObserved ?? false);
}

function read({ actorUuid, tokenUuid, name, hidden }: Mention): string {
  const type = actorAt(actorUuid)?.type ?? "npc";
  if (knows(actorUuid)) return actorLabel(type, name);
  const token = tokenAt(tokenUuid);
  if (token?.hidden ?? hidden) return t("Card.someone");
  // It may have been given a disguise before it was shown.
  return actorLabel(type, hidden && token ? token.name : name);
}

/** What this user calls an actor now. */
export function nameOf(actor: Actor.Implementation): string {
  return read(mentionOf(actor));
}

/** What this user calls someone on a card. `stored` is the name for a card that does not mention them. */
export function nameOn(message: ChatMessage.Implementation | Attack, uuid: string, stored: string): string {
  const [mention, actor] = [mentionOn(message, uuid), actorAt(uuid)];
  if (mention) return read(mention);
  return actor && isConcealed(actor) ? t("Card.someone") : stored;
}

/** Whether its token is hidden from this user. */
export function isConcealed(actor: Actor.Implementation, token: TokenDocument | undefined = tokenOf(actor)): boolean {
  return !knows(actor.uuid) && (token?.hidden ?? false);
}

/** Whether someone on a card is still hidden from this user. A token that was deleted while hidden stays so. */
export function isHiddenOn(message: ChatMessage.Implementation | Attack, uuid: string): boolean {
  const mention = mentionOn(message, uuid);
  return mention !== undefined && !knows(uuid) && (tokenAt(mention.tokenUuid)?.hidden ?? mention.hidden);
}

/** Whether a list may show someone to this user. That an NPC is there at all may be the secret. */
export function isInSight(uuid: string, card?: Answerable): boolean {
  const actor = actorAt(uuid);
  if (!actor) return game.user.isGM;
  if (knows(uuid) || actor.hasPlayerOwner) return true;
  const token = tokenOn(card, actor);
  return token !== undefined && !token.hidden && isOnViewedScene(token);
}

/** Modules and exported logs read the speaker, so it holds only what everyone may know. */
export function speakerFor(
  actor: Actor.Implementation,
  { name, hidden, tokenUuid }: Mention,
): Partial<ChatMessage.SpeakerData> {
  return hidden
    ? { alias: t("Card.someone") }
    : ChatMessage.getSpeaker({ actor, token: tokenAt(tokenUuid), alias: name });
}

/** The name in a message's header, on Foundry's own rolls too. `given` is the one that Foundry would show. */
export function senderOf(message: ChatMessage.Implementation, given: string): string {
  if (isOurs(message)) return nameOn(message, message.system.actor, given);
  const { scene, token: tokenId, actor: actorId } = message.speaker;
  const token = tokenAt(`Scene.${scene}.Token.${tokenId}`);
  const actor = token?.actor ?? actorAt(`Actor.${actorId}`);
  if (!actor || knows(actor.uuid)) return given;
  if (isConcealed(actor, token)) return t("Card.someone");
  return given === actor.name ? (token?.name ?? nameOf(actor)) : given;
}
