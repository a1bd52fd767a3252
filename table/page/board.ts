/** The scene's tokens as a list beside the map, where each is one click from being opened, targeted or selected. */
import { button, h, redraw, select } from "../apps/dom.ts";
import { actionButton } from "../apps/entry.ts";
import { controlled, targets, viewedScene, viewScene } from "../client/canvas.ts";
import type { Point } from "../client/grid.ts";
import { format, localize } from "../client/i18n.ts";
import { report } from "../client/notifications.ts";
import type { Data } from "../data/objects.ts";
import { placeActor } from "../documents/importing.ts";
import { fromUuid } from "../documents/packs.ts";
import { currentUser, world } from "../documents/registry.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { openSheet, toggleControl, toggleTarget } from "../map/actions.ts";
import { openMenu } from "../map/menu.ts";
import { OUTBREAK, playsClassic, seedOutbreak, switchToClassic } from "../world/outbreak.ts";
import { watch } from "./watch.ts";
import { barRow, hideButton, hud, portraitOf, shownEffects, shownTokens, watchTokens } from "./token.ts";

function controls(token: TokenDocument): (HTMLElement | false)[] {
  const { name, object, isOwner } = token;
  const menu: HTMLElement = actionButton("ellipsis-vertical", "Menu", name, () => openMenu(token, menu));
  return [
    actionButton("crosshairs", "Target", name, () => toggleTarget(token), targets.has(object)),
    isOwner && actionButton("expand", "Select", name, () => toggleControl(token), controlled.has(object)),
    currentUser().isGM && hideButton(token),
    isOwner && menu,
  ];
}

function row(token: TokenDocument): HTMLElement {
  const { actor, name, object } = token;
  const icons = shownEffects(token).map((effect) =>
    h("img", { src: effect.img, alt: effect.name, title: effect.name, "data-status": [...effect.statuses].join(" ") }),
  );
  const opens = { class: "token-face", "aria-label": format("TABLE.Do.Open", { name }), disabled: !actor?.visible };
  return h(
    "li",
    {
      class: "token",
      "data-token-id": token.id,
      "data-token-name": name,
      "data-disposition": token.isSecret ? undefined : token.disposition,
      "data-targeted": targets.has(object),
      "data-selected": controlled.has(object),
      "data-dead": actor?.statuses.has("dead"),
    },
    button(opens, () => openSheet(token), h("img", { src: portraitOf(token), alt: "" }), h("span", {}, name)),
    h("div", { class: "token-statuses" }, ...icons),
    h("div", { class: "token-controls" }, ...controls(token)),
    h("div", { class: "token-bars" }, barRow(token, "bar1"), barRow(token, "bar2")),
    hud(token),
  );
}

async function chooseScene(id: string): Promise<void> {
  // Two of the GM's tabs must not both build it.
  if (id === OUTBREAK) await navigator.locks.request(OUTBREAK, seedOutbreak);
  viewScene(id);
}

function classicOffer(): HTMLElement[] {
  if (viewedScene()?.id !== OUTBREAK || !currentUser().isGM || playsClassic()) return [];
  const offer = button({}, switchToClassic, localize("TABLE.Scene.ToClassic"));
  return [h("p", { class: "offer" }, localize("TABLE.Scene.ForClassic"), offer)];
}

function drawPicker(picker: HTMLElement): void {
  const choices = world.Scene.map(({ id, name }): [string, string] => [id, name]);
  if (currentUser().isGM && !world.Scene.get(OUTBREAK)) choices.push([OUTBREAK, localize("TABLE.Scene.Outbreak")]);
  choices.push(["", localize("TABLE.Scene.None")]);
  const choose = (id: string): unknown => chooseScene(id).catch(report);
  redraw(picker, [select(localize("TABLE.Scene.Label"), choices, viewedScene()?.id ?? "", choose), ...classicOffer()]);
}

export function board(): HTMLElement {
  const picker = h("div", { class: "scene-picker" });
  const list = h("ul", { class: "tokens" });

  watch(["Setting"], () => drawPicker(picker));
  watchTokens((isStale) => {
    const scene = viewedScene();
    drawPicker(picker);
    const drawn = new Map([...list.children].map((card) => [card.getAttribute("data-token-id"), card]));
    const rows = shownTokens().map((token, index) => {
      const kept = drawn.get(token.id);
      return kept && kept === list.children[index] && !isStale(token) ? kept : row(token);
    });
    const empty = h("li", { class: "empty" }, localize(scene ? "TABLE.Board.Empty" : "TABLE.Board.NoScene"));
    redraw(list, rows.length > 0 ? rows : [empty]);
  });

  return h("section", { id: "board", "aria-label": localize("TABLE.Board.Label"), "data-keep-clear": 8 }, picker, list);
}

export async function dropActor({ type, uuid }: Data, at?: Point): Promise<void> {
  const actor = type === "Actor" && currentUser().isGM && (await fromUuid(String(uuid)));
  if (actor) await placeActor(actor, at);
}
