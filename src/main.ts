import { LadderRoll, OpenEndedRoll } from "./dice/ladder-roll";
import { UnisystemActor } from "./documents/actor";
import { UnisystemCombat } from "./documents/combat";
import { UnisystemItem } from "./documents/item";
import { registerStatuses } from "./documents/statuses";
import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "./models";
import { registerSettings } from "./platform/settings";
import { UnisystemMessage } from "./ui/cards/message";
import { extendDirectory } from "./ui/directory";
import { dropOnHotbar } from "./ui/hotbar";
import { registerLinks } from "./ui/links";
import { followWorld, settingsChanged } from "./ui/live";
import { API } from "./ui/macros/api";
import { SelfTestMenu } from "./ui/self-test/menu";
import { CharacterSheet } from "./ui/sheets/character-sheet";
import { UnisystemItemSheet } from "./ui/sheets/item-sheet";
import { PlaceSheet } from "./ui/sheets/place-sheet";
import { VehicleSheet } from "./ui/sheets/vehicle-sheet";
import { welcome } from "./ui/welcome";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = UnisystemActor;
  CONFIG.Item.documentClass = UnisystemItem;
  CONFIG.ChatMessage.documentClass = UnisystemMessage;
  CONFIG.Combat.documentClass = UnisystemCombat;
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

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();
  registerSettings(settingsChanged);
  game.settings.registerMenu("unisystem", "selfTest", {
    name: "UNISYSTEM.SelfTest.title",
    label: "UNISYSTEM.SelfTest.open",
    hint: "UNISYSTEM.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
  registerStatuses();
  registerLinks();
  followWorld();
  Hooks.on("renderActorDirectory", (_directory, element) => void extendDirectory(element));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropOnHotbar(data, slot));
  Hooks.once("ready", () => void welcome());
  Object.assign(game.system, { api: API });
});
