// Circles over the map, for this user alone. They are plain SVG, so no document is made and nothing is left behind.
import { boardElement } from "../platform/map";
import type { Point } from "../rules/map/shapes";

function svg(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class Rings {
  readonly #scene: Scene;
  readonly #layer = svg("svg", { class: "unisystem rings", "aria-hidden": "true" });
  readonly #listening = new AbortController();
  readonly #draw = (): void => this.#redraw();
  #middle: Point = { x: 0, y: 0 };
  #radii: readonly number[] = [];

  /** With `pick`, a click on the map goes to it, and selects no token. */
  constructor(scene: Scene, pick?: (point: Point) => void) {
    this.#scene = scene;
    Hooks.on("canvasPan", this.#draw);
    Hooks.on("canvasReady", this.#draw);
    if (!pick) return;
    const take = (event: MouseEvent): void => {
      if (event.button !== 0 || !(event.target instanceof Node) || !this.#board?.contains(event.target)) return;
      event.stopPropagation();
      // The focus stays in the dialog, where Enter throws.
      event.preventDefault();
      pick(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
    };
    window.addEventListener("pointerdown", take, { capture: true, signal: this.#listening.signal });
  }

  /** Null while another scene is in view. */
  get #board(): Element | null {
    return canvas.ready && canvas.scene?.id === this.#scene.id ? boardElement() : null;
  }

  /** Both are in the scene's pixels. */
  show(middle: Point, radii: readonly number[]): void {
    [this.#middle, this.#radii] = [middle, radii];
    this.#redraw();
  }

  remove(): void {
    this.#listening.abort();
    Hooks.off("canvasPan", this.#draw);
    Hooks.off("canvasReady", this.#draw);
    this.#layer.remove();
  }

  #redraw(): void {
    const board = this.#board;
    if (!board || this.#listening.signal.aborted) return this.#layer.remove();
    const { left, top, width, height } = board.getBoundingClientRect();
    const { x, y } = canvas.clientCoordinatesFromCanvas(this.#middle);
    const circles = this.#radii.map((radius) => {
      const edge = canvas.clientCoordinatesFromCanvas({ x: this.#middle.x + radius, y: this.#middle.y });
      return svg("circle", { cx: x - left, cy: y - top, r: Math.hypot(edge.x - x, edge.y - y) });
    });
    this.#layer.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    this.#layer.replaceChildren(...circles);
    board.after(this.#layer);
  }
}
