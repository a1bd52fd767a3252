/** What the list, the map and the menu all show of a token. */
import { h } from "../apps/dom.ts";
import { actionButton } from "../apps/entry.ts";
import { viewedScene } from "../client/canvas.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import { notifications } from "../client/notifications.ts";
import { strict } from "../data/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { ActiveEffect } from "../documents/effect.ts";
import type { Bar, Placeable, TokenDocument } from "../documents/scene.ts";
import { watch } from "./watch.ts";

export function shownTokens(): TokenDocument[] {
  return viewedScene()?.tokens.filter(({ object }) => object.visible) ?? [];
}

/** A change to one token, or inside it, leaves the others as they are. */
function affects({ uuid }: Document, token: TokenDocument): boolean {
  return !uuid.includes(".Token.") || uuid.startsWith(token.uuid);
}

/** Draws now, and whenever the tokens in view may look different. */
export function watchTokens(draw: (isStale: (token: TokenDocument) => boolean) => unknown): void {
  watch(["Scene", "Token", "Actor", "Item", "ActiveEffect"], (changed) =>
    draw((token) => changed?.some((document) => affects(document, token)) ?? true),
  );
  const drawOne = ({ document }: Placeable): void => void draw((token) => token === document);
  Hooks.on("controlToken", drawOne);
  Hooks.on("targetToken", (_user: unknown, token: Placeable) => drawOne(token));
  for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, () => draw(() => true));
}

export function portraitOf({ texture, actor }: TokenDocument): string {
  return texture.src ?? actor?.img ?? "icons/svg/mystery-man.svg";
}

export function shownEffects({ actor, isSecret }: TokenDocument): ActiveEffect[] {
  return actor?.effects.filter((effect) => effect.showsOnToken && !isSecret) ?? [];
}

export function barShare({ value, max }: Bar): number {
  return max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0;
}

/** "7" and "=-3" set the value; "+3" and "-3" change it. */
async function editBar(actor: Actor, bar: Bar, input: HTMLInputElement): Promise<void> {
  const [, equals, sign, digits] = /^(=?)([+-]?)(\d+)$/.exec(input.value.replaceAll(" ", "")) ?? [];
  input.value = String(bar.value);
  if (digits) await actor.modifyTokenAttribute(bar.attribute, Number(`${sign}${digits}`), !equals && sign !== "", true);
  else notifications.warn(localize("TABLE.Board.BarHelp"));
}

export function barRow(token: TokenDocument, key: "bar1" | "bar2"): HTMLElement | null {
  const { actor, name } = token;
  const bar = token.getBarAttribute(key);
  if (!bar || !actor?.isOwner) return null;
  const { attribute, value, max } = bar;
  const label = format("TABLE.Board.Bar", { attribute, name });
  const input = h("input", { type: "text", value, "aria-label": label, title: localize("TABLE.Board.BarHelp") });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => void editBar(actor, bar, input));
  const style = `--fill: ${barShare(bar) * 100}%`;
  return h(
    "label",
    { class: `bar ${key}`, "data-bar": attribute, style },
    h("span", { class: "bar-name" }, attribute),
    input,
    h("span", {}, `/ ${max}`),
  );
}

export function hideButton(token: TokenDocument): HTMLElement {
  return actionButton("eye-slash", "Hide", token.name, () => token.update({ hidden: !token.hidden }), token.hidden);
}

/** What the system adds to Foundry's token HUD, which only an owner can open. */
export function hud({ isOwner, object }: TokenDocument): HTMLElement | null {
  if (!isOwner) return null;
  const element = h("div", { class: "token-hud" });
  Hooks.callAll("renderTokenHUD", strict("TokenHUD", { object }), element);
  return element;
}
