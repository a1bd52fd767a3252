import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isOurs } from "../models/cards";
import { migrateMessage } from "../models/migrations";
import { attempt } from "../platform/text";
import { closeBeforeDeleting } from "./finishing";
import { secrets } from "./secrets";

export class UnisystemMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry cannot draw a system's own cards, so src/main.ts sets this to the function that does. */
  static paint: ((message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>) | undefined;

  /** A data model cannot change its own document's type, so the document does. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateMessage(source));
  }

  override get alias(): string {
    return secrets().senderOf(this, super.alias);
  }

  /** Foundry shows everyone a private roll as "???", which tells them that someone is there to roll it. */
  override get visible(): boolean {
    return super.visible && (this.whisper.length === 0 || this.isAuthor || this.whisper.includes(game.user.id));
  }

  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const card: ChatMessage.Implementation | undefined = game.messages.get(this.id ?? "");
    if (isOurs(card) && (await attempt(() => closeBeforeDeleting(card))) === null) return false;
    return super._preDelete(options, user);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content) await UnisystemMessage.paint?.(this, content);
    return html;
  }
}
