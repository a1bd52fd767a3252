import { type Card, type CardType, isCard, isOurs } from "../models/cards";
import { planFor } from "../documents/plans";
import { withReads } from "../platform/reads";
import { listen } from "../ui/commands";
import { draw, templatesLoaded } from "../ui/templates";
import { hostOf, nestedIn } from "./nesting";
import { track } from "./redraw";
import type { Look, Renderer, Seen } from "./renderer";
import { isReply } from "./replies";

/** A renderer, for any card that it is given. */
interface Painter {
  look: (card: Card) => Look;
  listen: (card: Card, element: HTMLElement) => void;
}

const painters = new Map<string, Painter>();

export function registerRenderer<Type extends CardType>({ type, look, commands = {} }: Renderer<Type>): void {
  const own = (card: Card): Card<Type> => {
    if (!isCard(card, type)) throw new TypeError(`A ${card.type} card is no ${type}.`);
    return card;
  };
  painters.set(type, {
    look: (card) => look(own(card)),
    listen: (card, element) => listen(element, () => own(card), commands),
  });
}

function painterOf({ type }: Card): Painter {
  const painter = painters.get(type);
  if (!painter) throw new TypeError(`Nothing draws a ${type} card.`);
  return painter;
}

function lookOf(card: Card): Look {
  return painterOf(card).look(card);
}

/** All that decides how a card's message looks. */
interface Whole extends Seen {
  view: { own: object; lines: ReturnType<typeof nestedIn>["lines"]; sender: string; inParent: boolean };
}

function wholeOf(card: Card): Whole {
  const [whole, actors] = withReads(() => {
    const look = lookOf(card);
    const { lines, isHistory } = nestedIn(card, look, lookOf);
    const inParent = isReply(card) && hostOf(card, lookOf) !== undefined;
    return {
      ...look,
      // The header is Foundry's, but the card must be redrawn when the name in it changes.
      view: { own: look.view, lines, sender: card.alias, inParent },
      // Whether steps can be undone goes by purses and items, for as long as their card is in the log.
      isHistory:
        look.isHistory === true && isHistory && !planFor(card.type, { id: card.id, system: card.system._source }),
    };
  });
  return { ...whole, actors };
}

/** A reply's buttons do the same in its parent as on its own card. */
function listenToReplies(content: HTMLElement): void {
  for (const line of content.querySelectorAll<HTMLElement>("[data-reply]")) {
    const reply: ChatMessage.Implementation | undefined = game.messages.get(line.dataset.reply ?? "");
    if (!isReply(reply)) continue;
    painterOf(reply).listen(reply, line);
    listen(line, () => reply, { deleteReply: ({ id }) => game.messages.get(id)?.delete() });
  }
}

async function paintCard(card: Card, content: HTMLElement): Promise<void> {
  // The only wait comes first: a change between reading the world and `track` would never be drawn.
  await templatesLoaded();
  const shown = wholeOf(card);
  const { own, lines, inParent } = shown.view;
  content.innerHTML = await draw(shown.template, own);
  if (lines.length > 0)
    content.querySelector(".card")?.insertAdjacentHTML("beforeend", await draw("cards/replies", { lines }));
  // Our styles reach only our class.
  if (inParent) content.closest("[data-message-id]")?.classList.add("unisystem", "in-parent");
  painterOf(card).listen(card, content);
  listenToReplies(content);
  // Without this, Foundry takes Tab and Space for the canvas.
  for (const control of content.querySelectorAll<HTMLElement>("button, summary, [tabindex]"))
    control.dataset.keyboardFocus = "true";
  track(card.id, content, shown, () => wholeOf(card));
}

export async function paint(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  if (!isOurs(message)) return;
  if (message.isContentVisible) await paintCard(message, content);
  // Every client is sent a secret roll. One of Foundry's "???" stays: one a die would give a 10 or a 1 away.
  else content.replaceChildren(...[...content.children].slice(0, 1));
}
