/** Everything that the system, a macro or the console can reach. */
import { ApplicationV2, instances } from "../apps/application.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.ts";
import { EffectSheet } from "../apps/effect-sheet.ts";
import { JournalSheet } from "../apps/journal-sheet.ts";
import { ProseMirror } from "../apps/prose-mirror.ts";
import { dragData } from "../apps/dom.ts";
import { ActorSheetV2, ItemSheetV2 } from "../apps/sheets.ts";
import { fields, TypeDataModel } from "../data/index.ts";
import { escapeHTML, getProperty, randomID, setProperty } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import { Actor, Item } from "../documents/actor.ts";
import { Collection } from "../documents/collection.ts";
import { Combat, Combatant } from "../documents/combat.ts";
import { ActiveEffect } from "../documents/effect.ts";
import { fromCompendium } from "../documents/importing.ts";
import { ChatMessage } from "../documents/message.ts";
import { JournalEntry, JournalEntryPage, Macro, Setting, User } from "../documents/minor.ts";
import { fromUuid, fromUuidSync, packs } from "../documents/packs.ts";
import { registerSheet, world } from "../documents/registry.ts";
import { DrawingDocument, Scene, TokenDocument, WallDocument } from "../documents/scene.ts";
import { chat } from "../page/chat.ts";
import { combat } from "../page/tracker.ts";
import { canvas } from "./canvas.ts";
import { CONFIG, configureDocument } from "./config.ts";
import { CONST } from "./constants.ts";
import { EnrichedContent, enrichHTML } from "./enrich.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { keybindings, keyboard } from "./keyboard.ts";
import { fetchJsonWithTimeout, manifest } from "./manifest.ts";
import { notifications } from "./notifications.ts";
import { client, generation } from "./options.ts";
import { Roll } from "./roll.ts";
import { settings } from "./settings.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";
import { time } from "./time.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
};

const game = strict("game", {
  get ready(): boolean {
    return client.ready;
  },
  get user(): User | null {
    return world.User.get(client.userId) ?? null;
  },
  get combat(): Combat | null {
    return world.Combat.contents[0] ?? null;
  },
  users: Object.defineProperty(world.User, "activeGM", {
    get: (): User | null => world.User.find((user) => user.isActiveGM) ?? null,
  }),
  actors: Object.assign(world.Actor, { fromCompendium }),
  items: Object.assign(world.Item, { fromCompendium }),
  combats: world.Combat,
  macros: world.Macro,
  messages: world.ChatMessage,
  scenes: world.Scene,
  modules: new Collection(),
  // Dice So Nice puts itself here.
  dice3d: undefined,
  clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
  packs,
  i18n,
  keybindings,
  keyboard,
  settings,
  time,
  documentTypes: Object.fromEntries(
    Object.entries(manifest.documentTypes).map(([name, types]) => [name, ["base", ...Object.keys(types)]]),
  ),
  system: strict("game.system", {
    id: manifest.id,
    version: manifest.version,
    api: undefined,
  }),
  release: strict("game.release", { generation }),
  version: generation === 14 ? "14.366" : "13.351",
});

/** Makes a tree of plain objects strict at every level. */
function namespace(name: string, members: object): object {
  const entries = Object.entries(members).map(([key, value]: [string, object]) => [
    key,
    value.constructor === Object ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict<object>(name, Object.fromEntries(entries));
}

const foundry = namespace("foundry", {
  abstract: { TypeDataModel },
  data: { fields },
  utils: { escapeHTML, fetchJsonWithTimeout, getProperty, randomID, setProperty },
  applications: {
    api: { ApplicationV2, HandlebarsApplicationMixin },
    sheets: { ActorSheetV2, ItemSheetV2 },
    handlebars: { loadTemplates, renderTemplate },
    ux: { TextEditor: { implementation: { enrichHTML, getDragEventData: dragData } } },
    instances,
  },
  documents: {
    collections: {
      Actors: { registerSheet: registerSheet.bind(null, "Actor") },
      Items: { registerSheet: registerSheet.bind(null, "Item") },
    },
  },
});

export function installGlobals(globals: object): void {
  for (const core of Object.values(DOCUMENTS)) configureDocument(core);
  registerSheet("ActiveEffect", "core", EffectSheet);
  registerSheet("JournalEntry", "core", JournalSheet);
  registerSheet("JournalEntryPage", "core", JournalSheet);
  customElements.define("prose-mirror", ProseMirror);
  customElements.define("enriched-content", EnrichedContent);
  const ui = strict("ui", { chat, combat, notifications });
  Object.assign(globals, DOCUMENTS, {
    canvas,
    CONFIG,
    CONST,
    foundry,
    fromUuid,
    fromUuidSync,
    game,
    Hooks,
    Roll,
    ui,
  });
}
