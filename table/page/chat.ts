import { h } from "../apps/dom.ts";
import { MODE_SETTING } from "../client/constants.ts";
import { Hooks } from "../client/hooks.ts";
import { localize } from "../client/i18n.ts";
import { report } from "../client/notifications.ts";
import { escapeHTML } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import { ChatMessage } from "../documents/message.ts";
import { world } from "../documents/registry.ts";
import { settingControl } from "./settings.ts";

const log = h("ol", { class: "chat-log" });

/** Each message holds its place from the moment it arrives, however long it takes to render. */
const slots = new Map<string, { element: HTMLElement; renders: number; shown: number }>();

async function updateMessage(message: ChatMessage): Promise<void> {
  const slot = slots.get(message.id);
  if (!slot) return;
  const turn = ++slot.renders;
  const element = message.visible ? await message.renderHTML({}) : h("li", { hidden: true });
  if (turn < slot.shown) return;
  slot.element.replaceWith(element);
  Object.assign(slot, { element, shown: turn });
}

function postMessage(message: ChatMessage): Promise<void> {
  slots.set(message.id, { element: log.appendChild(h("li", { hidden: true })), renders: 0, shown: 0 });
  return updateMessage(message).catch(report);
}

function removeMessage({ id }: ChatMessage): void {
  slots.get(id)?.element.remove();
  slots.delete(id);
}

export const chat = strict("ui.chat", { updateMessage });

export async function renderLog(): Promise<void> {
  Hooks.on("createChatMessage", postMessage);
  Hooks.on("updateChatMessage", updateMessage);
  Hooks.on("deleteChatMessage", removeMessage);
  await Promise.all(world.ChatMessage.map(postMessage));
}

function composer(): HTMLElement {
  const label = localize("TABLE.Chat.Say");
  const input = h("input", { id: "chat-message", type: "text", "aria-label": label, placeholder: label });
  const form = h("form", {}, settingControl(`core.${MODE_SETTING}`, localize("TABLE.Chat.Mode")), input);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const content = escapeHTML(input.value.trim());
    input.value = "";
    if (content) void ChatMessage.create({ content, speaker: ChatMessage.getSpeaker() });
  });
  return form;
}

export function chatColumn(): HTMLElement {
  const scroller = h(
    "div",
    { class: "chat-scroll themed theme-light", role: "log", tabindex: 0, "aria-label": localize("TABLE.Chat.Log") },
    log,
  );
  return h(
    "aside",
    { id: "chat", "aria-label": localize("TABLE.Chat.Label"), "data-keep-clear": 8 },
    scroller,
    composer(),
  );
}
