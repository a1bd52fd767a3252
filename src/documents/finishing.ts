// The keeper finishes whatever was begun: at once where whoever began it cannot, or else on the next load.
import { type Card, isOurs } from "../models/cards";
import { diceShown } from "../platform/dice-shown";
import { Problem, attempt } from "../platform/text";
import { actorAt, copiesOf, everyActor } from "../platform/world";
import { stepsToUndo } from "../rules/state/steps";
import { EMBEDDED_HOOKS, holderOf } from "./changes";
import { exclusively } from "./exclusively";
import { isKeeper } from "./keeper";
import { isOver, mayUndo, workOn } from "./plans";
import { queued } from "./queue";
import { isSettled, rollingTestOf } from "./settling";
import { actorsOn, copyMarks, openCards, openWork, undoSteps } from "./steps";

/** `by` is a user who is at work just now, and will take the steps of their own actors. */
async function finishCards(by?: User.Implementation): Promise<void> {
  // A GM owns every actor and card, so leaves nothing. Looking anyway would read all of a card's steps after each one.
  if (by?.isGM) return;
  for (const [card, work] of openWork()) {
    const isLeft = (document: Actor.Implementation | Card): boolean =>
      isKeeper(document) && !(by && document.testUserPermission(by, "OWNER"));
    const due = work.state === "waiting" ? [] : work.due.flatMap((index) => work.steps[index]?.subject ?? []);
    if (due.some(isLeft)) await attempt(() => exclusively(actorsOn(work), () => Promise.resolve()));
    if (isLeft(card)) await copyMarks(card);
  }
}

/** For a write that was no command of ours, or one whose command was cut short. */
export async function settleSoon(actor: Actor.Implementation): Promise<void> {
  if (actor.pack || !actor.isOwner) return;
  // A command of this client's own settles the actor as it ends.
  await queued(actor.uuid, () => Promise.resolve());
  for (let test = rollingTestOf(actor); test; test = rollingTestOf(actor)) await diceShown(test);
  if (actorAt(actor.uuid) && !isSettled(actor)) await attempt(() => exclusively([actor.uuid], () => Promise.resolve()));
}

async function finishEverything(): Promise<void> {
  await finishCards();
  const kept = everyActor().filter(isKeeper);
  await Promise.all(kept.map(settleSoon));
}

/** Only an actor's last bill can be unpaid. Earlier ones would be paid again by an actor restored from a file. */
function findOpenCards(): void {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const billed = new Set<string>();
  const open = messages
    .filter(isOurs)
    .toReversed()
    .filter(({ system: { bills } }) => {
      const isLast = bills.length === 0 || bills.some(({ actor }) => !billed.has(actor));
      for (const { actor } of bills) billed.add(actor);
      return isLast;
    });
  for (const { id } of open.toReversed()) openCards.add(id);
}

/** Deleting the card of a gift that waits must not take the gift with it. */
export async function closeBeforeDeleting(card: Card): Promise<void> {
  const work = workOn(card);
  if (work.isPayment || isOver(work) || !openCards.has(card.id)) return;
  await exclusively(actorsOn(work), async () => {
    const now = workOn(card);
    if (isOver(now) || !now.chained || stepsToUndo(now.steps).length === 0) return;
    if (!mayUndo(now)) throw new Problem("halfDone");
    await undoSteps(card);
  });
}

/** Call it once the world is ready, and in today's format. */
export function finishOnLoad(): Promise<void> {
  findOpenCards();
  return finishEverything();
}

export function followSteps(): void {
  const follow = (ids: readonly string[], userId: string): void => {
    for (const id of ids) openCards.add(id);
    if (ids.length > 0) void finishCards(game.users.get(userId));
  };
  Hooks.on("createChatMessage", ({ id }) => void openCards.add(id ?? ""));
  Hooks.on("updateChatMessage", ({ id }, _changes, _options, userId) => follow([id ?? ""], userId));
  Hooks.on("updateActor", (_actor, changes, _options, userId) => {
    const marked = Object.keys(foundry.utils.getProperty(changes, "system.steps") ?? {});
    follow(
      marked.map((id) => id.replace(/-\d+$/, "")),
      userId,
    );
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => void finishCards());
  Hooks.on("userConnected", (_user, connected) => void (connected || finishEverything()));
}

async function followWrite(actor: Actor.Implementation | null, userId: unknown): Promise<void> {
  if (!actor || userId !== game.user.id) return;
  await settleSoon(actor);
  // Its unlinked tokens change with it.
  await Promise.all(copiesOf(actor).map(settleSoon));
}

/** Every client hears of a write; only the one that made it follows up. */
export function followWrites(): void {
  for (const hook of ["createActor", "updateActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation, ...rest: unknown[]) => void followWrite(actor, rest.at(-1)));
  for (const hook of EMBEDDED_HOOKS)
    Hooks.on(
      hook,
      (changed: Item.Implementation | ActiveEffect.Implementation, ...rest: unknown[]) =>
        void followWrite(holderOf(changed), rest.at(-1)),
    );
}
