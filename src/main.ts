import { hidesInitiative, rollsBlind } from "./chat/audience";
import { followChat } from "./chat/follow";
import { isConcealed, nameOf, senderOf } from "./chat/names";
import { noteRenderer } from "./chat/note-card";
import { paint, registerRenderer } from "./chat/paint";
import { redrawAll } from "./chat/redraw";
import { indexReply } from "./chat/replies";
import { LadderRoll, OpenEndedRoll } from "./dice/ladder-roll";
import { UnisystemActiveEffect, followDurations } from "./documents/active-effect";
import { UnisystemActor } from "./documents/actor";
import { UnisystemCombat, UnisystemCombatant } from "./documents/combat";
import { registerCover } from "./documents/cover";
import { registerDefeated, skipDefeatedOnce } from "./documents/defeated";
import { finishOnLoad, followSteps, followWrites } from "./documents/finishing";
import { UnisystemItem } from "./documents/item";
import { loadLibrary } from "./documents/library";
import { keepLocks } from "./documents/lock-lines";
import { UnisystemMessage } from "./documents/message";
import { keepSecrets } from "./documents/secrets";
import { registerStatuses } from "./documents/statuses";
import { onceUpgraded, upgradeWorld } from "./documents/upgrade";
import { MACRO_API } from "./features/macros";
import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "./models";
import { isUpgraded } from "./models/migrations";
import { translateList } from "./platform/compendia";
import { leaveEffectsOnItems } from "./platform/generations";
import { registerSettings } from "./platform/settings";
import { attempt } from "./platform/text";
import { CharacterSheet } from "./sheets/character-sheet";
import { extendDirectory } from "./sheets/directory";
import { followFloatingText } from "./sheets/floating-text";
import { followSheets, settingsChanged } from "./sheets/follow";
import { UnisystemItemSheet } from "./sheets/item-sheet";
import { openParty } from "./sheets/party-panel";
import { PlaceSheet } from "./sheets/place-sheet";
import { followTokenBar } from "./sheets/token-bar";
import { followTokenHud } from "./sheets/token-hud";
import { extendTracker } from "./sheets/tracker";
import { VehicleSheet } from "./sheets/vehicle-sheet";
import { followDialogs } from "./ui/dialog";
import { showWaits } from "./ui/waiting";

/** A feature that has cards or hooks registers them from its own index. */
const FEATURES = import.meta.glob<{ register?: () => void; start?: () => void }>("./features/*/index.ts", {
  eager: true,
});

function registerDocuments(): void {
  CONFIG.Actor.documentClass = UnisystemActor;
  CONFIG.ActiveEffect.documentClass = UnisystemActiveEffect;
  leaveEffectsOnItems();
  CONFIG.Item.documentClass = UnisystemItem;
  CONFIG.ChatMessage.documentClass = UnisystemMessage;
  CONFIG.Combat.documentClass = UnisystemCombat;
  CONFIG.Combatant.documentClass = UnisystemCombatant;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  CONFIG.Dice.rolls.push(LadderRoll, OpenEndedRoll);

  const person = { bar: ["life", "drama", "essence", "endurance", "flux"], value: ["stun"] };
  CONFIG.Actor.trackableAttributes = {
    character: person,
    npc: person,
    vehicle: { bar: ["life"], value: [] },
    place: { bar: [], value: ["drawn"] },
  };
}

function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const common = { makeDefault: true, label: "UNISYSTEM.Sheet.label" };
  Actors.registerSheet("unisystem", CharacterSheet, { ...common, types: ["character", "npc"] });
  Actors.registerSheet("unisystem", PlaceSheet, { ...common, types: ["place"] });
  Actors.registerSheet("unisystem", VehicleSheet, { ...common, types: ["vehicle"] });
  Items.registerSheet("unisystem", UnisystemItemSheet, common);
}

/** Old cards have no marks until the upgrade has run, so finishing their steps would give everything twice. */
function openWorld(): void {
  const wasOld = !isUpgraded();
  onceUpgraded(() => {
    // The upgrade changes what some replies answer.
    if (wasOld) for (const message of game.messages) indexReply(message);
    // The log is drawn before the library is loaded, and so without the names of effects.
    redrawAll();
    followSteps();
    followWrites();
    followDurations();
    void attempt(finishOnLoad);
    for (const feature of Object.values(FEATURES)) feature.start?.();
    void attempt(skipDefeatedOnce);
  });
  void attempt(upgradeWorld);
  // Another GM takes over from one who leaves halfway.
  Hooks.on("userConnected", () => void attempt(upgradeWorld));
}

Hooks.once("init", () => {
  keepSecrets({ nameOf, senderOf, isConcealed, hidesInitiative, rollsBlind });
  registerDocuments();
  registerSheets();
  registerSettings(settingsChanged);
  registerStatuses();
  registerCover();
  registerDefeated();
  keepLocks();
  showWaits();
  followChat();
  followSheets();
  followDialogs();
  followTokenHud();
  followTokenBar();
  followFloatingText();
  UnisystemMessage.paint = paint;
  registerRenderer(noteRenderer);
  for (const feature of Object.values(FEATURES)) feature.register?.();
  Hooks.on("renderActorDirectory", (_directory, element) => void extendDirectory(element));
  Hooks.on("renderCombatTracker", ({ viewed }, element) => extendTracker(viewed, element));
  Hooks.on("renderCompendium", translateList);
  Hooks.on("unisystem.openParty", () => void openParty());
  Hooks.once("ready", () => void loadLibrary().then(openWorld));
  Object.assign(game.system, { api: { ...MACRO_API, openParty } });
});
