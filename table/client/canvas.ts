/** The viewed scene, and which of its tokens are selected or targeted. `table/map` draws it. */
import { checkOptions, strict } from "../data/strict.ts";
import { currentUser, world } from "../documents/registry.ts";
import type { Placeable, Scene } from "../documents/scene.ts";
import type { Point } from "./grid.ts";
import { Hooks } from "./hooks.ts";

const VIEWED = "viewedScene";
const NO_SCENE = "";

export const controlled = new Set<Placeable>();
export const targets = new Set<Placeable>();

export function viewedScene(): Scene | undefined {
  const id = sessionStorage.getItem(VIEWED);
  return id === NO_SCENE ? undefined : (world.Scene.get(id) ?? world.Scene.contents[0]);
}

export function viewScene(id: string): void {
  sessionStorage.setItem(VIEWED, id);
  releaseAbsentTokens();
  Hooks.callAll(canvas.ready ? "canvasReady" : "canvasTearDown", canvas);
}

export function setControlled(token: Placeable, wanted: boolean): void {
  if (controlled.has(token) === wanted) return;
  controlled[wanted ? "add" : "delete"](token);
  Hooks.callAll("controlToken", token, wanted);
}

export function setTargeted(token: Placeable, wanted: boolean): void {
  if (targets.has(token) === wanted) return;
  targets[wanted ? "add" : "delete"](token);
  Hooks.callAll("targetToken", currentUser(), token, wanted);
}

function releaseAbsentTokens(): void {
  const present = viewedScene()?.tokens.map((token) => token.object) ?? [];
  for (const token of controlled) if (!present.includes(token)) setControlled(token, false);
  for (const token of targets) if (!present.includes(token)) setTargeted(token, false);
}

export function watchCanvas(): void {
  for (const hook of ["deleteToken", "deleteScene"]) Hooks.on(hook, releaseAbsentTokens);
}

const tokens = strict("canvas.tokens", {
  get controlled(): Placeable[] {
    return [...controlled];
  },
});

export interface ScrollingText {
  origin: Point;
  content: string;
  fill?: string | number;
}

/** Every text that has floated over this client's map, for tests to read. */
export const scrollingTexts: ScrollingText[] = [];
export const textListeners = new Set<(text: ScrollingText) => void>();

async function createScrollingText(
  origin: Point,
  content: string,
  options: Pick<ScrollingText, "fill"> = {},
): Promise<void> {
  const known = [
    "anchor",
    "direction",
    "distance",
    "duration",
    "fill",
    "fontSize",
    "jitter",
    "stroke",
    "strokeThickness",
  ];
  checkOptions("createScrollingText", options, known);
  if (!viewedScene()) throw new Error("createScrollingText needs a canvas that is ready.");
  const text = { origin: { x: origin.x, y: origin.y }, content, fill: options.fill };
  scrollingTexts.push(text);
  for (const listener of textListeners) listener(text);
}

/** What draws the scene. The map fills it in. */
export interface Board {
  view: Element;
  toScene(point: Point): Point;
  toClient(point: Point): Point;
}

let board: Board | undefined;

export function setBoard(drawn: Board): void {
  board = drawn;
}

function requireBoard(): Board {
  if (!board || !viewedScene()) throw new Error("Converting coordinates needs a canvas that is ready.");
  return board;
}

export const canvas = strict("canvas", {
  get ready(): boolean {
    return viewedScene() !== undefined;
  },
  get scene(): Scene | null {
    return viewedScene() ?? null;
  },
  get app(): object | undefined {
    return board && strict("canvas.app", { view: board.view });
  },
  canvasCoordinatesFromClient: (point: Point): Point => requireBoard().toScene(point),
  clientCoordinatesFromCanvas: (point: Point): Point => requireBoard().toClient(point),
  interface: strict("canvas.interface", { createScrollingText }),
  tokens,
});
