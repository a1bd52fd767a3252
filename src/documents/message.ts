import { secrets } from "./secrets";

export class UnisystemMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry cannot draw a system's own cards, so src/main.ts sets this to the function that does. */
  static paint: ((message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>) | undefined;

  override get alias(): string {
    return secrets().senderOf(this, super.alias);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content) await UnisystemMessage.paint?.(this, content);
    return html;
  }
}
