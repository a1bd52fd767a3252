import { h, iconButton } from "../apps/dom.ts";
import { controlled, viewedScene } from "../client/canvas.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { enrichHTML } from "../client/enrich.ts";
import { format, localize } from "../client/i18n.ts";
import { Roll, type RollData } from "../client/roll.ts";
import type { Data } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { User } from "./minor.ts";
import { currentUser, world } from "./registry.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias: string;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;

  declare _source: Data & { author: string; rolls: RollData[] };
  declare speaker: Speaker;
  declare content: string;
  declare timestamp: number;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;

  static getSpeaker(
    options: { actor?: Actor | null; token?: (Document & { actorId?: string | null }) | null; alias?: string } = {},
  ): Speaker {
    checkOptions("getSpeaker", options, ["actor", "token", "alias"]);
    const token = options.token ?? (options.actor ? options.actor.token : [...controlled][0]?.document);
    const actor = options.actor ?? (token ? viewedScene()?.tokens.get(token.id)?.actor : currentUser().character);
    return {
      scene: (token?.parent ?? viewedScene())?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: options.alias ?? (token ?? actor ?? currentUser()).name,
    };
  }

  get author(): User | null {
    return world.User.get(this._source.author) ?? null;
  }

  get alias(): string {
    return this.speaker.alias || (world.Actor.get(this.speaker.actor)?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === currentUser();
  }

  /** Everyone sees that a private roll was made; only its content is hidden. */
  override get visible(): boolean {
    return (
      this.whisper.length === 0 || this.rolls.length > 0 || this.isAuthor || this.whisper.includes(currentUser().id)
    );
  }

  get isContentVisible(): boolean {
    if (this.rolls.length === 0 || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(currentUser().id) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    if (this._source.rolls.some((roll) => !roll.evaluated)) throw new Error("A message's rolls must be evaluated.");
    this.rolls = this._source.rolls.map((roll) => Roll.fromData(roll));
  }

  override getUserLevel(user: User): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override canUserModify(user: User): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if (!user.isGM && (changes.author ?? user.id) !== user.id)
      throw new Error("Only a GM may change a message's author.");
    return super._preUpdate(changes, options, user);
  }

  async renderHTML(_options: Data = {}): Promise<HTMLElement> {
    const content = h("div", { class: "message-content" });
    if (!this.isContentVisible) content.append(...this.rolls.map(() => h("p", {}, "???")));
    else if (this.content) content.innerHTML = await enrichHTML(this.content);
    else content.append(...this.rolls.map((roll) => h("p", {}, `${roll.formula} = ${roll.total}`)));
    const classes = ["chat-message message", this.whisper.length > 0 && "whisper", this.blind && "blind"];
    return h("li", { class: classes.filter(Boolean).join(" "), "data-message-id": this.id }, this.#header(), content);
  }

  #header(): HTMLElement {
    const sender = this.isContentVisible ? this.alias : (this.author?.name ?? "");
    const names = this.whisper.map((id) => world.User.get(id)?.name).join(", ");
    return h(
      "header",
      { class: "message-header" },
      h("span", { class: "message-sender" }, sender),
      h("time", {}, new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" })),
      currentUser().isGM && iconButton("trash", localize("TABLE.Chat.Delete"), () => this.delete()),
      names &&
        h("span", { class: "whisper-to" }, format(this.blind ? "TABLE.Chat.Blind" : "TABLE.Chat.Whisper", { names })),
    );
  }
}
