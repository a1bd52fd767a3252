/** Turns the pointer and the keys into actions. The map listens once, for everything on it. */
import { viewedScene } from "../client/canvas.ts";
import type { Point } from "../client/grid.ts";
import type { Scene, TokenDocument, WallDocument } from "../documents/scene.ts";
import { moveTo, openSheet, pick, releaseAll, swing, toggleTarget } from "./actions.ts";
import type { Camera } from "./camera.ts";
import { openMenu } from "./menu.ts";
import type { Pieces } from "./pieces.ts";
import { placed } from "./svg.ts";
import type { Tools } from "./tools.ts";

export interface Parts {
  frame: SVGSVGElement;
  camera: Camera;
  pieces: Pieces;
  tools: Tools;
}

interface Gesture {
  drag(event: PointerEvent): void;
  drop?(): unknown;
  click?(): unknown;
  /** Runs however the gesture ends. */
  end?(): void;
}

export const ZOOM_STEP = 1.25;
const WHEEL_PIXELS_A_STEP = 100;
const LEAST_DRAG = 4;
const PAN_STEP = 60;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function subject(scene: Scene, { target }: Event): { token?: TokenDocument; door?: WallDocument; aims: boolean } {
  const closest = (selector: string): SVGElement | null =>
    target instanceof Element ? target.closest<SVGElement>(selector) : null;
  return {
    token: scene.tokens.get(closest(".piece")?.dataset.pieceId),
    door: scene.walls.get(closest(".door-handle")?.dataset.doorId),
    aims: closest(".aim") !== null,
  };
}

function panning({ camera }: Parts, down: PointerEvent, click?: () => unknown): Gesture {
  let last = down;
  const drag = (event: PointerEvent): void => {
    camera.pan(event.x - last.x, event.y - last.y);
    last = event;
  };
  return { drag, click };
}

function carrying({ camera, pieces, tools }: Parts, token: TokenDocument, down: PointerEvent): Gesture {
  const grip = camera.toScene(down);
  const show = ({ x, y }: Point): void =>
    pieces.elementOf(token)?.setAttribute("transform", placed(x, y, token.parent.grid.size));
  let corner: Point = token;
  return {
    drag(event): void {
      const { x, y } = camera.toScene(event);
      corner = token.getSnappedPosition({ x: token.x + x - grip.x, y: token.y + y - grip.y });
      show(corner);
      tools.measure(token.parent, token.getCenterPoint(), token.getCenterPoint(corner));
    },
    drop: () => moveTo(token, corner),
    click: () => pick(token, down.shiftKey),
    end(): void {
      show(token);
      tools.cursor = token.getCenterPoint();
      tools.clear();
    },
  };
}

function begin(parts: Parts, scene: Scene, down: PointerEvent): Gesture {
  const { camera, tools } = parts;
  const { token, door, aims } = subject(scene, down);
  if (down.button !== 0) return panning(parts, down, () => token && openMenu(token, parts.pieces.elementOf(token)));
  if (tools.tool !== "move") {
    tools.point(scene, camera.toScene(down));
    void tools.mark(scene);
    return { drag: (event) => tools.point(scene, camera.toScene(event)), drop: () => tools.start && tools.mark(scene) };
  }
  if (door) return panning(parts, down, () => swing(door));
  if (!token) return panning(parts, down, releaseAll);
  return aims || !token.isOwner ? panning(parts, down, () => toggleTarget(token)) : carrying(parts, token, down);
}

export function followPointer(parts: Parts): void {
  const { frame, camera, tools } = parts;
  let held: { gesture: Gesture; down: PointerEvent; dragged: boolean } | undefined;
  const finish = async ({ type }: PointerEvent): Promise<void> => {
    if (!held) return;
    const { gesture, dragged } = held;
    held = undefined;
    try {
      if (type === "pointerup") await (dragged ? gesture.drop?.() : gesture.click?.());
    } finally {
      gesture.end?.();
    }
  };
  frame.addEventListener("pointerdown", (down) => {
    const scene = viewedScene();
    if (scene && !held) held = { gesture: begin(parts, scene, down), down, dragged: false };
  });
  frame.addEventListener("pointermove", (event) => {
    const scene = viewedScene();
    if (!held && scene && tools.tool !== "move") tools.point(scene, camera.toScene(event));
  });
  // A drag goes on over windows and past the map's edge.
  window.addEventListener("pointermove", (event) => {
    if (!held) return;
    held.dragged ||= Math.hypot(event.x - held.down.x, event.y - held.down.y) > LEAST_DRAG;
    if (held.dragged) held.gesture.drag(event);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    window.addEventListener(type, (event) => void finish(event));
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  frame.addEventListener("dblclick", (event) => {
    const scene = viewedScene();
    const found = scene && subject(scene, event);
    if (found?.token && !found.aims && tools.tool === "move") openSheet(found.token);
  });
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    camera.zoom(ZOOM_STEP ** (-event.deltaY / WHEEL_PIXELS_A_STEP), event);
  };
  frame.addEventListener("wheel", onWheel, { passive: false });
}

/** Each step starts from where the last one ended, however slow the connection. */
let walking: Promise<void> = Promise.resolve();

function walk({ camera, tools }: Parts, token: TokenDocument, { x, y }: Point): void {
  const step = async (): Promise<void> => {
    const { size } = token.parent.grid;
    await moveTo(token, { x: token.x + x * size, y: token.y + y * size });
    tools.cursor = token.getCenterPoint();
    camera.follow(tools.cursor);
  };
  walking = walking.then(step).catch(console.error);
}

function keyAction(parts: Parts, scene: Scene, event: KeyboardEvent): (() => unknown) | undefined {
  const { camera, tools, pieces } = parts;
  const { token, door } = subject(scene, event);
  const key = event.key === " " ? "Enter" : event.key;
  const arrow = ARROWS[key];
  const keys: Record<string, () => unknown> = {
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    0: () => camera.fit(scene),
  };
  if (tools.tool !== "move") {
    const { x, y } = tools.cursor ?? camera.toScene(camera.middle);
    const nudge = (by: Point): void => {
      const to = { x: x + by.x * tools.step(scene), y: y + by.y * tools.step(scene) };
      tools.point(scene, to);
      camera.follow(to);
    };
    if (arrow) return () => nudge(arrow);
    if (key === "Enter") return () => tools.mark(scene);
    if (key === "Escape") return () => (tools.start ? tools.clear() : tools.choose("move"));
  } else if (arrow) {
    return token?.isOwner
      ? () => walk(parts, token, arrow)
      : () => camera.pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
  } else if (token) {
    keys.enter = () => pick(token, event.shiftKey);
    keys.t = () => toggleTarget(token);
    keys.o = () => openSheet(token);
    keys.m = () => openMenu(token, pieces.elementOf(token));
  } else if (door) keys.enter = () => swing(door);
  return keys[key.toLowerCase()];
}

export function followKeys(parts: Parts): void {
  const { frame, camera, tools } = parts;
  frame.addEventListener("keydown", (event) => {
    const scene = viewedScene();
    const action = scene && !event.ctrlKey && !event.metaKey && !event.altKey && keyAction(parts, scene, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
  // On an SVG element a focus listener would itself change what can take the focus.
  document.addEventListener("focusin", (event) => {
    const scene = viewedScene();
    const { target } = event;
    if (!scene || !(target instanceof SVGElement) || !frame.contains(target)) return;
    const { token } = subject(scene, event);
    if (token && tools.tool === "move") tools.cursor = token.getCenterPoint();
    const { x, y, width, height } = target.getBoundingClientRect();
    if (target !== frame && target.matches(":focus-visible"))
      camera.follow(camera.toScene({ x: x + width / 2, y: y + height / 2 }));
  });
}
