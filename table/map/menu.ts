/** A token's menu, which stands for Foundry's token HUD: its bars, its statuses and the GM's switches. */
import { button, h, iconButton, redraw } from "../apps/dom.ts";
import { actionButton } from "../apps/entry.ts";
import { CONFIG } from "../client/config.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import { statusName } from "../documents/effect.ts";
import { currentUser } from "../documents/registry.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { askToDelete } from "../page/deleting.ts";
import { barRow, hideButton, hud, watchTokens } from "../page/token.ts";
import { combatantOf, toggleFighting } from "../page/tracker.ts";

const GAP = 8;

let open: { token: TokenDocument; element: HTMLElement; opener?: HTMLElement | SVGElement } | undefined;

function close(): void {
  const { element, opener } = open ?? {};
  open = undefined;
  if (element?.contains(document.activeElement)) opener?.focus();
  element?.remove();
}

function statuses({ actor }: TokenDocument): HTMLElement[] {
  return CONFIG.statusEffects
    .filter((status) => actor && status.hud !== false)
    .map(({ id, name, img }) =>
      button(
        { "aria-label": statusName(name), "aria-pressed": actor?.statuses.has(id), "data-status-id": id },
        () => actor?.toggleStatusEffect(id, { overlay: id === "dead" }),
        h("img", { src: img, alt: "" }),
        statusName(name),
      ),
    );
}

function parts(token: TokenDocument): HTMLElement[] {
  const { name } = token;
  const forGM = (): HTMLElement[] => [
    actionButton("hand-fist", "Fight", name, () => toggleFighting(token), combatantOf(token) !== undefined),
    hideButton(token),
    actionButton("trash", "Remove", name, () => askToDelete(token)),
  ];
  return [
    h(
      "header",
      {},
      h("b", {}, name),
      ...(currentUser().isGM ? forGM() : []),
      iconButton("xmark", localize("TABLE.Map.CloseMenu"), close),
    ),
    barRow(token, "bar1"),
    barRow(token, "bar2"),
    h("div", { class: "statuses" }, ...statuses(token)),
  ].filter((part) => part !== null);
}

function draw(): void {
  if (!open) return;
  const { token, element } = open;
  if (!token.parent.tokens.has(token.id) || !token.object.visible || !token.isOwner) return close();
  const [own, extension] = element.children;
  if (own) redraw(own, parts(token));
  extension?.replaceChildren(hud(token) ?? "");
}

/** Only an owner has a token's menu. */
export function openMenu(token: TokenDocument, opener?: HTMLElement | SVGElement): void {
  close();
  if (!token.isOwner) return;
  const label = format("TABLE.Do.Menu", { name: token.name });
  const element = h(
    "section",
    { id: "token-hud", role: "dialog", "aria-label": label, tabindex: -1 },
    h("div"),
    h("div"),
  );
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  });
  open = { token, element, opener };
  document.body.append(element);
  draw();
  const { right = 0, top = 0 } = opener?.getBoundingClientRect() ?? {};
  element.style.left = `${Math.max(Math.min(right + GAP, innerWidth - element.offsetWidth - GAP), GAP)}px`;
  element.style.top = `${Math.max(Math.min(top, innerHeight - element.offsetHeight - 6 * GAP), GAP)}px`;
  element.focus();
}

export function watchMenu(): void {
  watchTokens((isStale) => open && (isStale(open.token) || !open.token.object.visible) && draw());
  for (const hook of ["createCombat", "deleteCombat", "createCombatant", "deleteCombatant"]) Hooks.on(hook, draw);
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !open?.element.contains(target)) close();
  });
}
