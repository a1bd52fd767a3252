// Keeps open sheets and the party panel in step with what they show of other documents.
import { redrawAll } from "../chat/redraw";
import { onActorsChanged, onTurnsChanged } from "../documents/changes";
import { settleSoon } from "../documents/finishing";
import { isKeeper } from "../documents/keeper";
import { onTasksChanged } from "../features/tasks";
import { isUpgraded } from "../models/migrations";
import { attempt } from "../platform/text";
import { actorAt, everyActor } from "../platform/world";
import { UnisystemActorSheet } from "./actor-sheet";
import { followMapDrops } from "./effect-drops";
import { UnisystemItemSheet } from "./item-sheet";
import { refreshParty } from "./party-panel";
import { dress } from "./skins";
import { refreshBar } from "./token-bar";
import { VehicleSheet } from "./vehicle-sheet";

function rerender(Sheet: abstract new (...args: never[]) => UnisystemActorSheet | UnisystemItemSheet): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof Sheet) void app.render();
}

/** A vehicle shows its crew's names and its gunner's skill. */
function followCrews(changed: string): void {
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof VehicleSheet) || app.actor.uuid === changed) continue;
    if (app.actor.isVehicle() && app.actor.system.crew.length > 0) void app.render();
  }
}

/** A god's sheet lists the places that pay it, and a place's sheet names the gods. */
function followPatrons(changed: string): void {
  const actor = actorAt(changed);
  const isGod = actor?.isPerson() && actor.system.isDeity;
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof UnisystemActorSheet) || app.actor.uuid === changed) continue;
    const shown = app.actor;
    const stale = shown.isPlace()
      ? !actor || isGod || shown.system.patron === changed
      : app.tabGroups.primary === "divine" && (!actor || actor.isPlace());
    if (stale) void app.render();
  }
}

/** The penalty for earlier spells ends with time alone, when nothing is written to the caster. */
function followCasters(): void {
  for (const app of foundry.applications.instances.values())
    if (app instanceof UnisystemActorSheet && app.actor.isPerson() && app.actor.system.castings.spells.length > 0)
      void app.render();
  refreshParty();
  refreshBar();
}

export function followSheets(): void {
  Hooks.once("ready", () => dress(document.body));
  followMapDrops();
  onActorsChanged(refreshParty);
  onTasksChanged(refreshParty);
  onTasksChanged(refreshBar);
  onActorsChanged(followCrews);
  onActorsChanged(followPatrons);
  Hooks.on("updateWorldTime", followCasters);
  onTurnsChanged(() => {
    rerender(UnisystemActorSheet);
    refreshParty();
  });
  // Item sheets offer the library's effects.
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => item.is("effect") && rerender(UnisystemItemSheet));
  Hooks.on("updateToken", ({ uuid }, changes) => {
    if ("name" in changes) followCrews(uuid);
  });
}

export function settingsChanged(): void {
  dress(document.body);
  redrawAll();
  refreshParty();
  refreshBar();
  rerender(UnisystemActorSheet);
  rerender(UnisystemItemSheet);
  // The rule sets disagree on when someone is wounded.
  if (isKeeper(null) && isUpgraded()) void attempt(() => Promise.all(everyActor().map(settleSoon)));
}
