/** The map: plain SVG in layers, each redrawn only when its own documents change. */
import { acceptDrops, h, iconButton, redraw } from "../apps/dom.ts";
import { canvas, type ScrollingText, setBoard, textListeners, viewedScene } from "../client/canvas.ts";
import { Hooks } from "../client/hooks.ts";
import { localize } from "../client/i18n.ts";
import { dropActor } from "../page/board.ts";
import { shownTokens, watchTokens } from "../page/token.ts";
import { watch } from "../page/watch.ts";
import { Camera } from "./camera.ts";
import { followKeys, followPointer, type Parts, ZOOM_STEP } from "./input.ts";
import { watchMenu } from "./menu.ts";
import { Pieces } from "./pieces.ts";
import { floor, handles, walls } from "./scenery.ts";
import { placed, s, UNIT } from "./svg.ts";
import { Tools } from "./tools.ts";

function float(layer: SVGElement, { origin, content, fill = "#ffffff" }: ScrollingText): void {
  const colour = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : fill;
  const transform = placed(origin.x, origin.y, viewedScene()?.grid.size ?? UNIT);
  const text = layer.appendChild(s("g", { transform }, s("text", { class: "floating", fill: colour }, content)));
  text.addEventListener("animationend", () => text.remove());
}

function drawLayers({ frame, camera, pieces, tools }: Parts): void {
  const [ground, built, doors, texts] = [s("g"), s("g"), s("g"), s("g")];
  frame.append(camera.view);
  // A door is opened by someone who stands beside it, so its handle lies over the tokens.
  camera.view.append(ground, built, pieces.layer, doors, tools.layer, texts);
  const layer = (element: SVGElement, shapes: typeof floor) => (): void => {
    const scene = viewedScene();
    redraw(element, scene ? shapes(scene) : []);
  };
  const [drawFloor, drawWalls, drawDoors] = [layer(ground, floor), layer(built, walls), layer(doors, handles)];
  const fit = (): void => {
    const scene = viewedScene();
    if (scene && !camera.moved) camera.fit(scene);
  };
  watch(["Scene", "Drawing"], drawFloor);
  watch(["Scene", "Wall"], drawWalls);
  watch(["Scene", "Wall"], drawDoors);
  watch(["Scene"], fit);
  // A knockback can throw a token out of sight.
  watch(["Token"], () => {
    const scene = viewedScene();
    if (scene && camera.misses(scene)) fit();
  });
  watchTokens((isStale) => pieces.draw(shownTokens(), isStale));
  watch(["Combat", "Combatant"], () => pieces.draw(shownTokens(), () => false));
  const changeScene = (): void => {
    tools.clear();
    tools.cursor = undefined;
    texts.replaceChildren();
    camera.moved = false;
    for (const draw of [drawFloor, drawWalls, drawDoors, fit]) draw();
  };
  for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, changeScene);
  textListeners.add((text) => float(texts, text));
  new ResizeObserver(fit).observe(frame);
}

export function map(hint: HTMLElement): HTMLElement {
  const label = localize("TABLE.Map.Label");
  const frame = s("svg", { tabindex: 0, role: "application", "aria-label": label, "aria-describedby": "map-help" });
  const camera = new Camera(frame);
  setBoard({ view: frame, toScene: (point) => camera.toScene(point), toClient: (point) => camera.toClient(point) });
  const tools = new Tools(() => {
    const scene = viewedScene();
    frame.focus();
    if (scene && tools.tool !== "move") tools.point(scene, tools.cursor ?? camera.toScene(camera.middle));
  });
  const parts = { frame, camera, tools, pieces: new Pieces() };
  drawLayers(parts);
  followPointer(parts);
  followKeys(parts);
  watchMenu();
  const fit = (): void => {
    const scene = viewedScene();
    if (scene) camera.fit(scene);
  };
  const zooms = [
    iconButton("magnifying-glass-minus", localize("TABLE.Map.ZoomOut"), () => camera.zoom(1 / ZOOM_STEP)),
    iconButton("magnifying-glass-plus", localize("TABLE.Map.ZoomIn"), () => camera.zoom(ZOOM_STEP)),
    iconButton("maximize", localize("TABLE.Map.Fit"), fit),
  ];
  const bar = h("div", { class: "map-tools" }, ...tools.buttons.values(), tools.help, tools.reading, ...zooms);
  const element = h("div", { id: "map", "data-keep-clear": 0.1 }, bar, frame, hint);
  acceptDrops(element, (data, event) => {
    event.stopPropagation();
    const at = camera.toScene(event);
    return Hooks.call("dropCanvasData", canvas, { ...data, ...at }, event) && dropActor(data, at);
  });
  return element;
}
