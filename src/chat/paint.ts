import { type CardType, isCard } from "../models/cards";
import { planFor } from "../documents/plans";
import { withReads } from "../platform/reads";
import { listen } from "../ui/commands";
import { draw, templatesLoaded } from "../ui/templates";
import type { Renderer, Seen } from "./renderer";
import { track } from "./redraw";

type Painter = (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

const painters = new Map<string, Painter>();

export function registerRenderer<Type extends CardType>({ type, look, commands = {} }: Renderer<Type>): void {
  painters.set(type, async (card, content) => {
    if (!isCard(card, type)) return;
    // The only wait comes first: a change between reading the world and `track` would never be drawn.
    await templatesLoaded();
    const lookNow = (): Seen => {
      const [[now, sender], actors] = withReads(() => [look(card), card.alias] as const);
      // Whether steps can be undone goes by purses and items, for as long as their card is in the log.
      const isHistory = now.isHistory === true && !planFor(card.type, { id: card.id, system: card.system._source });
      // The header is Foundry's, but the card must be redrawn when the name in it changes.
      return { ...now, view: { ...now.view, sender }, isHistory, actors };
    };
    const shown = lookNow();
    content.innerHTML = await draw(shown.template, shown.view);
    // Our styles reach only our class, and they hide the whole message of a reply that its parent draws.
    if (content.querySelector(".in-parent")) content.closest("[data-message-id]")?.classList.add("unisystem");
    listen(content, () => card, commands);
    // Without this, Foundry takes Tab and Space for the canvas.
    for (const control of content.querySelectorAll<HTMLElement>("button, summary, [tabindex]"))
      control.dataset.keyboardFocus = "true";
    track(card.id, content, shown, lookNow);
  });
}

export async function paint(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const painter = painters.get(String(message.type));
  if (!painter) return;
  if (message.isContentVisible) await painter(message, content);
  // Every client is sent a secret roll. One of Foundry's "???" stays: one a die would give a 10 or a 1 away.
  else content.replaceChildren(...[...content.children].slice(0, 1));
}
