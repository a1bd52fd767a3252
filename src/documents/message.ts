import { secrets } from "./secrets";

export class UnisystemMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry draws no card of a system's own. The chat layer sets this to what does. */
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
