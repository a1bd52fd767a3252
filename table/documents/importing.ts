/** Bringing documents from a compendium into the world, and actors onto the scene. */
import { viewedScene } from "../client/canvas.ts";
import { collisions } from "../client/collisions.ts";
import { documentClass } from "../client/config.ts";
import { type Point, snap } from "../client/grid.ts";
import { localize } from "../client/i18n.ts";
import { notifications } from "../client/notifications.ts";
import { type Data, merge, omit } from "../data/objects.ts";
import { Actor } from "./actor.ts";
import type { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

export function fromCompendium(document: Document): Data {
  const data = omit(document.toObject(), "_id", "folder", "sort", "ownership");
  return document.pack ? merge(data, { _stats: { compendiumSource: document.uuid } }) : data;
}

export function importDocument(document: Document): Promise<Document | undefined> {
  return documentClass(document.documentName).create(fromCompendium(document));
}

function freeName(name: string, scene: Scene, number = 1): string {
  return scene.tokens.getName(`${name} ${number}`) ? freeName(name, scene, number + 1) : `${name} ${number}`;
}

const SEARCH = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/** The nearest empty square that the scene's first token could walk to. */
function freeSpot(scene: Scene): Point {
  const { width, height, size } = scene.dimensions;
  const from = scene.tokens.contents[0]?.getCenterPoint() ?? { x: width / 2, y: height / 2 };
  const taken = scene.tokens.map((token) => token.getCenterPoint());
  const isFree = (spot: Point): boolean =>
    spot.x > 0 &&
    spot.y > 0 &&
    spot.x < width &&
    spot.y < height &&
    taken.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) >= size) &&
    collisions(scene, from, spot, "move").length === 0;
  const steps = SEARCH.flatMap((x) => SEARCH.map((y) => ({ x, y }))).toSorted(
    (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
  );
  return steps.map(({ x, y }) => ({ x: from.x + x * size, y: from.y + y * size })).find(isFree) ?? from;
}

export async function placeActor(document: Document, at?: Point): Promise<void> {
  const scene = viewedScene();
  if (!scene) return notifications.warn(localize("TABLE.Board.NoScene"));
  const actor = document.pack ? await importDocument(document) : document;
  if (!(actor instanceof Actor)) return;
  const look = actor.prototypeToken;
  const name = look.appendNumber ? freeName(look.name, scene) : look.name;
  const { x, y } = at ?? freeSpot(scene);
  const half = scene.grid.size / 2;
  const corner = snap(scene.grid, { x: x - half * look.width, y: y - half * look.height });
  await scene.createEmbeddedDocuments("Token", [{ ...look, ...corner, name, actorId: actor.id }]);
}
