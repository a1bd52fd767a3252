import { acceptDrops, h, redraw, select } from "../apps/dom.ts";
import { viewedScene, viewScene } from "../client/canvas.ts";
import { Hooks } from "../client/hooks.ts";
import { localize } from "../client/i18n.ts";
import type { Document } from "../documents/document.ts";
import { placeActor } from "../documents/importing.ts";
import { fromUuid } from "../documents/packs.ts";
import { currentUser, world } from "../documents/registry.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { tokenCard } from "./token.ts";
import { watch } from "./watch.ts";

/** A change inside one unlinked token leaves the others as they are. */
function affects(changed: Document, token: TokenDocument): boolean {
  return !changed.parent?.uuid.includes(".Token.") || changed.uuid.startsWith(token.uuid);
}

export function board(): HTMLElement {
  const picker = h("div", { class: "scene-picker" });
  const tokens = h("ul", { class: "tokens" });

  const draw = (changed?: Document[]): void => {
    const scene = viewedScene();
    const choices = world.Scene.map(({ id, name }): [string, string] => [id, name]);
    choices.push(["", localize("TABLE.Scene.None")]);
    const view = (id: string): void => {
      viewScene(id);
      draw();
    };
    redraw(picker, [select(localize("TABLE.Scene.Label"), choices, scene?.id ?? "", view)]);
    const shown = scene?.tokens.filter((token) => !token.hidden || currentUser().isGM) ?? [];
    const drawn = new Map([...tokens.children].map((card) => [card.getAttribute("data-token-id"), card]));
    const cards = shown.map((token) => {
      const stale = changed?.some((document) => affects(document, token)) ?? true;
      return (stale ? null : drawn.get(token.id)) ?? tokenCard(token);
    });
    redraw(
      tokens,
      cards.length > 0
        ? cards
        : [h("li", { class: "empty" }, localize(scene ? "TABLE.Board.Empty" : "TABLE.Board.NoScene"))],
    );
  };
  watch(["Scene", "Token", "Actor", "Item", "ActiveEffect"], draw);
  for (const hook of ["targetToken", "controlToken"]) Hooks.on(hook, () => draw());

  return h(
    "section",
    { id: "board", "aria-label": localize("TABLE.Board.Label"), "data-keep-clear": 8 },
    picker,
    tokens,
  );
}

export function acceptActors(element: HTMLElement): void {
  acceptDrops(element, async ({ type, uuid }) => {
    const actor = type === "Actor" && currentUser().isGM && (await fromUuid(String(uuid)));
    if (actor) await placeActor(actor);
  });
}
