import { button, h, icon, redraw } from "../apps/dom.ts";
import { actionButton } from "../apps/entry.ts";
import { viewedScene } from "../client/canvas.ts";
import { CONFIG } from "../client/config.ts";
import { Hooks } from "../client/hooks.ts";
import { format, localize } from "../client/i18n.ts";
import type { Data } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import { Combat, type Combatant } from "../documents/combat.ts";
import { currentUser, world } from "../documents/registry.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { watch } from "./watch.ts";

function current(): Combat | undefined {
  return world.Combat.contents[0];
}

let writing = false;

/** A second click while the first is on its way would start two combats, or roll twice. */
async function alone(write: () => Promise<unknown> | undefined): Promise<void> {
  if (writing) return;
  writing = true;
  try {
    await write();
  } finally {
    writing = false;
  }
}

function entrant({ id, actorId, parent }: TokenDocument): Data {
  return { tokenId: id, actorId, sceneId: parent.id };
}

function start(tokens = viewedScene()?.tokens.contents ?? []): Promise<unknown> {
  return Combat.create({ active: true, combatants: tokens.map(entrant) });
}

export function combatantOf(token: TokenDocument): Combatant | undefined {
  return current()?.combatants.find((combatant) => combatant.token === token);
}

export function toggleFighting(token: TokenDocument): Promise<void> {
  return alone(
    () =>
      combatantOf(token)?.delete() ??
      current()?.createEmbeddedDocuments("Combatant", [entrant(token)]) ??
      start([token]),
  );
}

function control(symbol: string, key: string, onClick: () => Promise<unknown> | undefined): HTMLElement {
  const label = localize(`TABLE.Combat.${key}`);
  return button({ "aria-label": label }, () => alone(onClick), icon(symbol), label);
}

function controls(fight: Combat | undefined): HTMLElement[] {
  const { isGM } = currentUser();
  if (!fight) return isGM ? [control("hand-fist", "Start", start)] : [];
  const next = control("forward-step", "Next", () => current()?.nextTurn());
  if (!isGM) return fight.combatant?.isOwner ? [next] : [];
  return [
    control("dice-d20", "Roll", () => current()?.rollAll()),
    ...(fight.started
      ? [
          control("backward-step", "Previous", () => current()?.previousTurn()),
          next,
          control("backward-fast", "PreviousRound", () => current()?.previousRound()),
          control("forward-fast", "NextRound", () => current()?.nextRound()),
        ]
      : [control("play", "Begin", () => current()?.startCombat())]),
    control("flag", "End", () => current()?.delete()),
  ];
}

function face(name: string, img: string | undefined): HTMLElement {
  return h("span", { class: "entry-name" }, img && h("img", { src: img, alt: "" }), name);
}

/** As in Foundry, the skull also gives or takes a status. */
async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
}

function turn(fight: Combat, combatant: Combatant, acting: boolean): HTMLElement {
  const { id, name, actor, initiative, isDefeated, isOwner } = combatant;
  const { isGM } = currentUser();
  return h(
    "li",
    {
      class: "entry",
      "data-combatant-id": id,
      "data-combatant-name": name,
      "data-defeated": isDefeated,
      "aria-current": acting,
    },
    face(name, actor?.img),
    isDefeated && h("small", {}, localize("TABLE.Combat.Fallen")),
    isGM && actionButton("skull", "Defeat", name, () => alone(() => toggleDefeated(combatant)), combatant.defeated),
    isGM && actionButton("right-from-bracket", "Leave", name, () => alone(() => combatant.delete())),
    initiative === null &&
      isOwner &&
      actionButton("dice-d20", "Initiative", name, () => alone(() => fight.rollInitiative(id))),
    initiative !== null &&
      isGM &&
      actionButton("rotate", "Reroll", name, () => alone(() => fight.rollInitiative([id]))),
    h("b", { class: "initiative" }, String(initiative ?? "–")),
  );
}

function bystander(token: TokenDocument): HTMLElement {
  const { id, name, actor } = token;
  return h(
    "li",
    { class: "entry bystander", "data-bystander-id": id },
    face(name, actor?.img),
    actionButton("plus", "Join", name, () => toggleFighting(token)),
  );
}

function rows(fight: Combat): HTMLElement[] {
  const { turns, combatant: acting } = fight;
  const absent = currentUser().isGM ? (viewedScene()?.tokens.filter((token) => !combatantOf(token)) ?? []) : [];
  return [
    ...turns.filter(({ visible }) => visible).map((each) => turn(fight, each, each === acting)),
    ...absent.map(bystander),
  ];
}

let drawTracker: (() => void) | undefined;

export const combat = strict("ui.combat", {
  render: (): void => drawTracker?.(),
  get viewed(): Combat | null {
    return current() ?? null;
  },
});

export function tracker(): HTMLElement {
  const actions = h("div", { class: "header-actions" });
  const round = h("h2", { "aria-live": "polite" });
  const turns = h("ol", { class: "entries" });
  const element = h("div", { class: "directory tracker" }, actions, round, turns);
  drawTracker = (): void => {
    const fight = current();
    redraw(actions, controls(fight));
    const title = fight?.started
      ? format("TABLE.Combat.Round", { round: fight.round })
      : localize("TABLE.Combat.Waiting");
    if (round.textContent !== title) round.textContent = title;
    round.hidden = !fight;
    redraw(turns, fight ? rows(fight) : [h("li", { class: "empty" }, localize("TABLE.Combat.None"))]);
    Hooks.callAll("renderCombatTracker", combat, element);
  };
  watch(["Combat", "Combatant", "Actor", "ActiveEffect", "Token"], drawTracker);
  for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, drawTracker);
  return element;
}
