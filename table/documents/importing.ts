/** Bringing documents from a compendium into the world, and actors onto the scene. */
import { viewedScene } from "../client/canvas.ts";
import { documentClass } from "../client/config.ts";
import { localize } from "../client/i18n.ts";
import { notifications } from "../client/notifications.ts";
import { type Data, omit } from "../data/objects.ts";
import { Actor } from "./actor.ts";
import type { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

export function fromCompendium(document: Document): Data {
  return omit(document.toObject(), "_id", "folder", "sort", "ownership");
}

export function importDocument(document: Document): Promise<Document | undefined> {
  return documentClass(document.documentName).create(fromCompendium(document));
}

function freeName(name: string, scene: Scene, number = 1): string {
  return scene.tokens.getName(`${name} ${number}`) ? freeName(name, scene, number + 1) : `${name} ${number}`;
}

export async function placeActor(document: Document): Promise<void> {
  const scene = viewedScene();
  if (!scene) return notifications.warn(localize("TABLE.Board.NoScene"));
  const actor = document.pack ? await importDocument(document) : document;
  if (!(actor instanceof Actor)) return;
  const look = actor.prototypeToken;
  const name = look.appendNumber ? freeName(look.name, scene) : look.name;
  await scene.createEmbeddedDocuments("Token", [{ ...look, name, actorId: actor.id }]);
}
