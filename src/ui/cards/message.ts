import { type CardType, isCard } from "../../documents/messages";
import { keysOf, listen } from "../commands";
import { draw, templatesLoaded } from "../templates";
import { attackFace } from "./attack-card";
import type { Face } from "./face";
import { flightFace, noteFace, welcomeFace } from "./note-cards";
import { proposalFace } from "./proposal-card";
import { track } from "./redraw";
import { requestFace } from "./request-card";
import { testFace } from "./test-card";

const FACES: { [Type in CardType]: Face<Type> } = {
  test: testFace,
  attack: attackFace,
  note: noteFace,
  flight: flightFace,
  proposal: proposalFace,
  request: requestFace,
  welcome: welcomeFace,
};

async function fill<Type extends CardType>(
  content: HTMLElement,
  card: ChatMessage.Implementation,
  type: Type,
): Promise<void> {
  if (!isCard(card, type)) return;
  // The only wait comes first: a change between reading the world and `track` would never be drawn.
  await templatesLoaded();
  const face: Face<Type> = FACES[type];
  const actors = [foundry.utils.getProperty(card.system, "actor"), ...(face.names?.(card) ?? [])].map(String);
  content.innerHTML = await draw(`cards/${type === "flight" ? "note" : type}`, face.view(card));
  listen(content, () => card, face.commands);
  // Without this, Foundry takes Tab and Space for the canvas.
  for (const control of content.querySelectorAll<HTMLElement>("button, summary, [tabindex]"))
    control.dataset.keyboardFocus = "true";
  track(card.id, content, actors);
}

export class UnisystemMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    const type = keysOf(FACES).find((each) => each === String(this.type));
    if (!content || !type) return html;
    if (this.isContentVisible) await fill(content, this, type);
    // Every client is sent a secret roll. One of Foundry's "???" stays: one a die would give a 10 or a 1 away.
    else content.replaceChildren(...[...content.children].slice(0, 1));
    return html;
  }
}
