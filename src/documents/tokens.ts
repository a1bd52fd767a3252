// An actor's placed tokens, and how their names follow its own.
import { actorAt, tokensMadeFrom } from "../platform/world";
import { queued } from "./queue";

/** What follows the name of a numbered token: "Thug (2)" or "Thug 2". */
const NUMBER = /^( \(\d+\)| \d+)?$/;

/** An update says only what the name has become. */
const formerNames = new WeakMap<Actor.Implementation, string>();

/** One write for each scene. */
export async function updateTokens(
  tokens: readonly TokenDocument.Implementation[],
  changesTo: (token: TokenDocument.Implementation) => TokenDocument.UpdateData,
): Promise<void> {
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const here = tokens.filter(({ parent }) => parent === scene);
    await scene?.updateEmbeddedDocuments(
      "Token",
      here.map((token) => ({ ...changesTo(token), _id: token.id })),
    );
  }
}

/** Foundry names a duplicate "Thug (Copy)" and leaves its token "Thug", which would pass for a name of its own. */
export function nameDuplicate(actor: Actor.Implementation): void {
  const original = actorAt(actor._stats.duplicateSource ?? "");
  if (original?.name === actor.prototypeToken.name) actor.updateSource({ prototypeToken: { name: actor.name } });
}

export function rememberName(actor: Actor.Implementation): void {
  formerNames.set(actor, actor.name);
}

/** Adds the prototype token's name to an update that renames its actor. */
export function renamePrototype(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const follows = !actor.token && actor.prototypeToken.name === actor.name;
  if (changed.name && follows && changed.prototypeToken?.name === undefined)
    foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
}

/** Called once the actor has its new name. A token that was given a name of its own keeps it. */
export async function renameTokens(actor: Actor.Implementation): Promise<void> {
  const [from, to] = [formerNames.get(actor), actor.name];
  rememberName(actor);
  if (from === undefined || from === to || actor.pack) return;
  const follows = (token: TokenDocument.Implementation): boolean =>
    token.isOwner &&
    token.actor?.name === actor.name &&
    token.name.startsWith(from) &&
    NUMBER.test(token.name.slice(from.length));
  // One of a crowd who is given a name needs no number.
  const renamed = ({ name }: TokenDocument.Implementation): string => (actor.token ? to : to + name.slice(from.length));
  // In order, since a second renaming starts from the names that the first leaves.
  await queued(`${actor.uuid}.name`, () => {
    const tokens = actor.token ? [actor.token] : tokensMadeFrom(actor);
    return updateTokens(tokens.filter(follows), (token) => ({ name: renamed(token) }));
  });
}
