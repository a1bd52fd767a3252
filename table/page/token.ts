/** One token's card on the board: what Foundry shows on the canvas and in the token's HUD. */
import { button, h } from "../apps/dom.ts";
import { actionButton } from "../apps/entry.ts";
import { controlled, targets } from "../client/canvas.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import { notifications } from "../client/notifications.ts";
import { strict } from "../data/strict.ts";
import type { Actor } from "../documents/actor.ts";
import { currentUser } from "../documents/registry.ts";
import type { Bar, TokenDocument } from "../documents/scene.ts";
import { askToDelete } from "./deleting.ts";

const STATUS_ICONS = { unconscious: "bed", dead: "skull" };

/** "7" and "=-3" set the value; "+3" and "-3" change it. */
async function editBar(actor: Actor, bar: Bar, input: HTMLInputElement): Promise<void> {
  const [, equals, sign, digits] = /^(=?)([+-]?)(\d+)$/.exec(input.value.replaceAll(" ", "")) ?? [];
  input.value = String(bar.value);
  if (digits) await actor.modifyTokenAttribute(bar.attribute, Number(`${sign}${digits}`), !equals && sign !== "", true);
  else notifications.warn(localize("TABLE.Board.BarHelp"));
}

function barRow(token: TokenDocument, key: "bar1" | "bar2"): HTMLElement | null {
  const { actor, name } = token;
  const bar = token.getBarAttribute(key);
  if (!bar || !actor?.isOwner) return null;
  const { attribute, value, max } = bar;
  const label = format("TABLE.Board.Bar", { attribute, name });
  const input = h("input", { type: "text", value, "aria-label": label, title: localize("TABLE.Board.BarHelp") });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => void editBar(actor, bar, input));
  const style = `--fill: ${max > 0 ? Math.max(0, value / max) * 100 : 0}%`;
  return h(
    "label",
    { class: `bar ${key}`, "data-bar": attribute, style },
    h("span", { class: "bar-name" }, attribute),
    input,
    h("span", {}, `/ ${max}`),
  );
}

function controls(token: TokenDocument): (HTMLElement | false)[] {
  const { actor, name, object } = token;
  const toggleTarget = (): void => {
    if (!targets.delete(object)) targets.add(object);
    Hooks.callAll("targetToken", currentUser(), object, targets.has(object));
  };
  const toggleControl = (): void => {
    if (!controlled.delete(object)) controlled.add(object);
    Hooks.callAll("controlToken", object, controlled.has(object));
  };
  const forGM = (): HTMLElement[] => [
    ...Object.entries(STATUS_ICONS).map(([id, symbol]) =>
      actionButton(
        symbol,
        id,
        name,
        () => actor?.toggleStatusEffect(id, { overlay: id === "dead" }),
        actor?.statuses.has(id) ?? false,
      ),
    ),
    actionButton("eye-slash", "Hide", name, () => token.update({ hidden: !token.hidden }), token.hidden),
    actionButton("trash", "Remove", name, () => askToDelete(token)),
  ];
  return [
    actionButton("crosshairs", "Target", name, toggleTarget, targets.has(object)),
    token.isOwner && actionButton("expand", "Select", name, toggleControl, controlled.has(object)),
    ...(currentUser().isGM ? forGM() : []),
  ];
}

/** Foundry opens the HUD only for a token's owner. Here it is always open. */
function hud({ isOwner, object }: TokenDocument): HTMLElement | null {
  if (!isOwner) return null;
  const element = h("div", { class: "token-hud" });
  Hooks.callAll("renderTokenHUD", strict("TokenHUD", { object }), element);
  return element;
}

export function tokenCard(token: TokenDocument): HTMLElement {
  const { actor, name, object } = token;
  const effects = actor?.effects.filter((effect) => effect.showsOnToken) ?? [];
  const icons = effects.map((effect) =>
    h("img", { src: effect.img, alt: effect.name, title: effect.name, "data-status": [...effect.statuses].join(" ") }),
  );
  const portrait = h("img", { src: token.texture.src ?? actor?.img ?? "icons/svg/mystery-man.svg", alt: "" });
  const opens = { class: "token-face", "aria-label": format("TABLE.Do.Open", { name }), disabled: !actor?.visible };
  return h(
    "li",
    {
      class: "token",
      "data-token-id": token.id,
      "data-token-name": name,
      "data-disposition": token.disposition,
      "data-targeted": targets.has(object),
      "data-selected": controlled.has(object),
      "data-dead": actor?.statuses.has("dead"),
    },
    button(opens, () => token.actor?.sheet.render(true), portrait, h("span", {}, name)),
    h("div", { class: "token-statuses" }, ...icons),
    barRow(token, "bar1"),
    barRow(token, "bar2"),
    hud(token),
    h("div", { class: "token-controls" }, ...controls(token)),
  );
}
