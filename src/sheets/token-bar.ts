// The selected token's weapons and actions, above the hotbar, so that a fight needs no open sheet.
import type { Person, Target, Vehicle } from "../documents/actor";
import { onActorsChanged, onTurnsChanged } from "../documents/changes";
import { queued } from "../documents/queue";
import { dodgeLatest, evadeLatest, reload } from "../features/attack";
import { askLoot } from "../features/goods";
import { breakFree, toggleHeldCover } from "../features/holds";
import { answerLatest, requestsFor } from "../features/requests";
import { answerTask, tasksFor } from "../features/tasks";
import { attackWithSelected, hordeTurn } from "../features/volley";
import { attempt, t } from "../platform/text";
import { actorAt, selectedActors } from "../platform/world";
import { type Commands, listen, sourceOf } from "../ui/commands";
import { keepingFocus } from "../ui/focus";
import { asVehicle, personAt } from "../ui/lookup";
import { morph } from "../ui/morph";
import { watchPresses } from "../ui/press";
import { draw } from "../ui/templates";
import { CHARACTER_COMMANDS } from "./character-commands";
import { dress } from "./skins";
import { barView } from "./token-bar-view";
import { VEHICLE_COMMANDS } from "./vehicle-sheet";

const SHARED: Commands<Target> = {
  open: (actor) => actor.sheet?.render(true),
  reload: (actor, { data }) => reload(actor, data.row),
  loot: askLoot,
  attackWithSelected,
  hordeTurn: () => hordeTurn(),
  dodge: dodgeLatest,
  evade: evadeLatest,
  answer: (actor, click) => {
    const [task] = requestsFor(actor).length > 0 ? [] : tasksFor(actor);
    return task ? answerTask(task, actor, 0, click.alt) : answerLatest(actor, click);
  },
};

const HOLDS: Commands<Person> = { breakFree, heldCover: toggleHeldCover };

interface Bar {
  element: HTMLElement;
  uuid: string;
  html: string;
  released: () => Promise<void>;
}

let bar: Bar | undefined;
let hotbarWatcher: MutationObserver | undefined;

/** Each actor gets a bar of its own, so that a press which began on one cannot land on another. */
function createBar(actor: Target): Bar {
  // In a form, Foundry leaves the keys to the focused button.
  const element = document.createElement("form");
  element.id = "unisystem-bar";
  element.className = "unisystem unisystem-bar";
  element.setAttribute("aria-label", t("Bar.label"));
  const { uuid } = actor;
  // One listener, or a command that two of these have would run twice.
  if (actor.isPerson()) listen<Person>(element, () => personAt(uuid), { ...CHARACTER_COMMANDS, ...HOLDS, ...SHARED });
  else listen<Vehicle>(element, () => asVehicle(actorAt(uuid) ?? actor), { ...VEHICLE_COMMANDS, ...SHARED });
  // The keys go back to the map after a click with the mouse, or on Escape.
  element.addEventListener("click", (event) => event.detail > 0 && sourceOf(event, "button")?.blur());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    sourceOf(event, "button")?.blur();
  });
  return { element, uuid, html: "", released: watchPresses(element) };
}

/** Foundry moves the hotbar aside for the floating chat box, and the bar goes with it. */
function alignBar(): void {
  const hotbar = document.querySelector<HTMLElement>("#hotbar.offset");
  bar?.element.style.setProperty("--offset", hotbar?.style.getPropertyValue("--offset") ?? "");
}

/** In the hotbar's own column, so that it lies over none of Foundry's controls. */
function placeBar(element: HTMLElement): void {
  const hotbar = document.querySelector("#hotbar");
  if (!hotbar) return;
  hotbar.before(element);
  hotbarWatcher ??= new MutationObserver(alignBar);
  hotbarWatcher.observe(hotbar, { attributeFilter: ["class", "style"] });
  alignBar();
}

function ownSelected(): Target[] {
  return selectedActors()
    .filter((actor) => actor.isTarget())
    .filter(({ isOwner, uuid }) => isOwner && actorAt(uuid));
}

async function drawBar(): Promise<void> {
  await bar?.released();
  const selected = ownSelected();
  const actor = selected.at(-1);
  const html = actor ? await draw("token-bar", barView(actor, selected.length > 1)) : "";
  if (bar?.uuid !== actor?.uuid) {
    bar?.element.remove();
    bar = actor && createBar(actor);
  }
  if (bar) dress(bar.element, actor);
  if (!bar || bar.html === html) return;
  const { element } = bar;
  const next = document.createElement("div");
  next.innerHTML = bar.html = html;
  const [old, body] = [element.firstElementChild, next.firstElementChild];
  if (old && body) keepingFocus(element, () => morph(old, body));
  else element.append(...next.children);
  if (!element.isConnected) placeBar(element);
}

let isDue = false;

/** Changes that arrive together cost one drawing. */
export function refreshBar(): void {
  if (isDue || (!bar && selectedActors().length === 0)) return;
  isDue = true;
  setTimeout(() => {
    void attempt(() =>
      queued("token-bar", () => {
        isDue = false;
        return drawBar();
      }),
    );
  });
}

/** On the map, Tab goes from token to token, so the bar has a key of its own. */
function focusBar(): boolean {
  const first = bar?.element.querySelector<HTMLElement>(":is(.prompts, .weapons, .actions) button");
  first?.focus();
  return Boolean(first);
}

export function followTokenBar(): void {
  onActorsChanged(refreshBar);
  onTurnsChanged(refreshBar);
  for (const hook of [
    "controlToken",
    "targetToken",
    "updateToken",
    "canvasReady",
    "createChatMessage",
    "updateChatMessage",
    "deleteChatMessage",
  ] as const)
    Hooks.on(hook, () => refreshBar());
  game.keybindings.register("unisystem", "tokenBar", {
    name: "UNISYSTEM.Bar.focus",
    editable: [{ key: "KeyB" }],
    onDown: focusBar,
  });
}
