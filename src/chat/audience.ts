// Every secret is decided here: who may see a message, and what each reader calls an actor.
import { MESSAGE_MODELS } from "../models";
import { rollMode } from "../platform/generations";
import { actorLabel, t } from "../platform/text";
import { actorAt, isOnViewedScene, placedTokens, tokenAt, tokenOf } from "../platform/world";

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

/** Those who can read it. Foundry shows a private message to its author, who is not among its recipients. */
export function audienceOf({ whisper, blind, author }: ChatMessage.Implementation): Audience {
  const readers = whisper.length === 0 || blind ? whisper : [...whisper, author?.id ?? null];
  return { whisper: [...new Set(readers)].filter((id) => id !== null), blind };
}

function usersWho(level: "OBSERVER" | "OWNER", actors: readonly Actor.Implementation[]): string[] {
  return game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, level))).map(({ id }) => id);
}

export function rollsBlind(): boolean {
  return chosenAudience().blind;
}

/** By the user's roll mode. One that a module added is taken as private, which can leak nothing. */
export function chosenAudience(): Audience {
  const mode = rollMode();
  if (mode === "public" || mode === "ic") return everyone();
  return mode === "self" ? { whisper: [game.user.id], blind: false } : gmsOnly(mode === "blind");
}

/** A roll that answers a private card is as private. Any other follows the roll mode, but the GM must see it. */
export function audienceFor(card?: ChatMessage.Implementation): Audience {
  if (card && card.whisper.length > 0 && !rollsBlind()) return audienceOf(card);
  return card && rollMode() === "self" ? gmsOnly(false) : chosenAudience();
}

/** What a player's character spends or asks is the whole table's news. The GM's own follow the roll mode. */
export function audienceAbout(actor: Actor.Implementation | null): Audience {
  return !actor || actor.hasPlayerOwner ? everyone() : chosenAudience();
}

/** Narrows an audience to those who may know the actor's Life. */
export function amongObservers({ whisper, blind }: Audience, actor: Actor.Implementation): Audience {
  const observers = usersWho("OBSERVER", [actor]);
  if (whisper.length === 0) return observers.length < game.users.size ? { whisper: observers, blind } : everyone();
  const kept = whisper.filter((id) => observers.includes(id));
  // An empty list would be everyone.
  return kept.length > 0 ? { whisper: kept, blind } : gmsOnly(blind);
}

/** A request follows the GM's roll mode, but whoever must answer it has to see it. */
export function audienceAsking(actors: readonly Actor.Implementation[]): Audience {
  return chosenAudience().whisper.length === 0 ? everyone() : { whisper: usersWho("OWNER", actors), blind: false };
}

/** The answer to a private request is not for the others who were asked. */
export function audienceAnswering(request: ChatMessage.OfType<"request">, actor: Actor.Implementation): Audience {
  if (request.system.blind) return gmsOnly(true);
  return request.whisper.length === 0 ? audienceAbout(actor) : { whisper: usersWho("OWNER", [actor]), blind: false };
}

/** Those who see a card, and the GM whether or not. */
export function audienceToGM(card: ChatMessage.Implementation): Audience {
  const { whisper } = audienceOf(card);
  return whisper.length === 0
    ? everyone()
    : { whisper: [...new Set([...whisper, ...gmsOnly(false).whisper])], blind: false };
}

/** Someone on a card, as they stood when it was posted. It outlives their token, so deleting that tells nobody anything. */
export interface Mention {
  actorUuid: string;
  tokenUuid: string;
  name: string;
  hidden: boolean;
}

/** Of several tokens out of view, a hidden one counts: nothing says which is meant. */
function tokenFor(actor: Actor.Implementation): TokenDocument | undefined {
  const inView = tokenOf(actor);
  if (inView) return inView;
  const placed = placedTokens(actor);
  return placed.find(({ hidden }) => hidden) ?? placed[0];
}

export function mentionOf(actor: Actor.Implementation): Mention {
  return mentionAt(actor, tokenFor(actor));
}

export function mentionAt(actor: Actor.Implementation, token: TokenDocument | undefined): Mention {
  const unplaced = actor.hasPlayerOwner ? actor.name : actor.prototypeToken.name || actor.name;
  const [tokenUuid, name, hidden] = [token?.uuid ?? "", token?.name ?? unplaced, token?.hidden ?? false];
  return { actorUuid: actor.uuid, tokenUuid, name, hidden };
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

/** What this user calls someone on a card. `stored` is the name on a card that was saved with no mentions. */
export function nameOn(message: ChatMessage.Implementation, uuid: string, stored: string): string {
  const mention = mentionsOn(message).find(({ actorUuid }) => actorUuid === uuid);
  if (mention) return read(mention);
  const actor = actorAt(uuid);
  return actor && isConcealed(actor) ? t("Card.someone") : stored;
}

function isOurs(message: ChatMessage.Implementation): message is ChatMessage.OfType<keyof typeof MESSAGE_MODELS> {
  return Object.hasOwn(MESSAGE_MODELS, String(message.type));
}

function mentionsOn(message: ChatMessage.Implementation): Mention[] {
  return isOurs(message) ? message.system.mentions : [];
}

/** Whether its token is hidden from this user. */
export function isConcealed(actor: Actor.Implementation, token: TokenDocument | undefined = tokenFor(actor)): boolean {
  return !knows(actor.uuid) && (token?.hidden ?? false);
}

/** Whether someone on a card is still hidden from this user. A token that was deleted while hidden stays so. */
export function isHiddenOn(message: ChatMessage.Implementation, uuid: string): boolean {
  const mention = mentionsOn(message).find(({ actorUuid }) => actorUuid === uuid);
  return mention !== undefined && !knows(uuid) && (tokenAt(mention.tokenUuid)?.hidden ?? mention.hidden);
}

/** Whether a request lists someone who has yet to roll in the open. That an NPC is there at all may be the secret. */
export function isInSight(uuid: string): boolean {
  const actor = actorAt(uuid);
  if (!actor) return game.user.isGM;
  if (knows(uuid) || actor.hasPlayerOwner) return true;
  const token = tokenOf(actor);
  return token !== undefined && !token.hidden && isOnViewedScene(token);
}

/** Modules and exported logs read the speaker, so it holds only what everyone may know. */
export function speakerFor(actor: Actor.Implementation): Partial<ChatMessage.SpeakerData> {
  const { name, hidden } = mentionOf(actor);
  return hidden ? { alias: t("Card.someone") } : ChatMessage.getSpeaker({ actor, token: actor.token, alias: name });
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

/** A blind initiative orders the turns for everyone, but its number is the GM's. */
export function hidesInitiative(combatant: Combatant.Implementation): boolean {
  return combatant.flags.unisystem?.blind === true && !game.user.isGM;
}
