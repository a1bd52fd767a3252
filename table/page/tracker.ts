import { button, h, icon, redraw } from "../apps/dom.ts";
import { viewedScene } from "../client/canvas.ts";
import { localize } from "../client/i18n.ts";
import { strict } from "../data/strict.ts";
import { Combat, type Combatant } from "../documents/combat.ts";
import { currentUser, world } from "../documents/registry.ts";
import { watch } from "./watch.ts";

function start(): Promise<unknown> {
  const combatants = viewedScene()?.tokens.map(({ id, actorId, parent }) => ({
    tokenId: id,
    actorId,
    sceneId: parent?.id,
  }));
  return Combat.create({ combatants });
}

function control(symbol: string, key: string, onClick: () => unknown): HTMLElement {
  return button({}, onClick, icon(symbol), localize(`TABLE.Combat.${key}`));
}

function turn({ name, actor, initiative }: Combatant): HTMLElement {
  return h(
    "li",
    { class: "entry", "data-combatant-name": name },
    h("span", { class: "entry-name" }, actor && h("img", { src: actor.img, alt: "" }), name),
    h("b", { class: "initiative" }, String(initiative ?? "–")),
  );
}

let drawTracker: (() => void) | undefined;

export const combat = strict("ui.combat", { render: (): void => drawTracker?.() });

export function tracker(): HTMLElement {
  const controls = h("div", { class: "header-actions" });
  const turns = h("ol", { class: "entries" });
  const current = (): Combat | undefined => world.Combat.contents[0];
  drawTracker = (): void => {
    const running = [
      control("dice-d20", "Roll", () => current()?.rollAll()),
      control("flag", "End", () => current()?.delete()),
    ];
    if (currentUser().isGM) redraw(controls, current() ? running : [control("hand-fist", "Start", start)]);
    const listed = current()?.turns.filter(({ visible }) => visible);
    redraw(turns, listed?.map(turn) ?? [h("li", { class: "empty" }, localize("TABLE.Combat.None"))]);
  };
  watch(["Combat", "Combatant", "Actor"], drawTracker);
  return h("div", { class: "directory" }, controls, turns);
}
