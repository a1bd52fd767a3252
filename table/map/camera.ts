/** Which part of the scene is in view. Panning and zooming change one transform, and redraw nothing. */
import { canvas } from "../client/canvas.ts";
import type { Point } from "../client/grid.ts";
import { Hooks } from "../client/hooks.ts";
import type { Scene } from "../documents/scene.ts";
import { s } from "./svg.ts";

/** In pixels of the screen: the tools lie along the top, and the token bar and hotbar along the bottom. */
const CLEAR = { top: 76, bottom: 124, side: 12 };
const SQUARE_ON_SCREEN = { least: 2, fitted: 64, most: 200 };

function corners(scene: Scene): Point[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const tokens = scene.tokens
    .filter(({ object }) => object.visible)
    .flatMap((token) => {
      const { width, height } = token.getSize();
      return [token, { x: token.x + width, y: token.y + height }];
    });
  const walls = scene.walls.contents.flatMap(({ c }) => [
    { x: c[0], y: c[1] },
    { x: c[2], y: c[3] },
  ]);
  if (tokens.length + walls.length > 0) return [...tokens, ...walls];
  return [
    { x: sceneX, y: sceneY },
    { x: sceneX + sceneWidth, y: sceneY + sceneHeight },
  ];
}

function span(values: number[], margin: number): { middle: number; length: number } {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return { middle: (least + most) / 2, length: most - least + 2 * margin };
}

export class Camera {
  readonly view = s("g");
  /** Whether the user has chosen this view, which a resize then leaves alone. */
  moved = false;
  readonly #frame: SVGSVGElement;
  #square = 1;
  #scale = 1;
  #x = 0;
  #y = 0;

  constructor(frame: SVGSVGElement) {
    this.#frame = frame;
  }

  get middle(): Point {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    return { x: left + width / 2, y: top + (height + CLEAR.top - CLEAR.bottom) / 2 };
  }

  toScene({ x, y }: Point): Point {
    const { left, top } = this.#frame.getBoundingClientRect();
    return { x: (x - left - this.#x) / this.#scale, y: (y - top - this.#y) / this.#scale };
  }

  toClient({ x, y }: Point): Point {
    const { left, top } = this.#frame.getBoundingClientRect();
    return { x: left + this.#x + x * this.#scale, y: top + this.#y + y * this.#scale };
  }

  pan(x: number, y: number): void {
    this.#x += x;
    this.#y += y;
    this.moved = true;
    this.view.setAttribute("transform", `translate(${this.#x} ${this.#y}) scale(${this.#scale})`);
    Hooks.callAll("canvasPan", canvas, { ...this.toScene(this.middle), scale: this.#scale });
  }

  zoom(factor: number, around = this.middle): void {
    const fixed = this.toScene(around);
    this.#rescale(this.#scale * factor, SQUARE_ON_SCREEN.most);
    this.#bring(fixed, around);
  }

  /** Shows every wall and token. */
  fit(scene: Scene): void {
    const { width, height } = this.#frame.getBoundingClientRect();
    const points = corners(scene);
    this.#square = scene.grid.size;
    const across = span(
      points.map(({ x }) => x),
      this.#square,
    );
    const down = span(
      points.map(({ y }) => y),
      this.#square / 4,
    );
    const scale = Math.min((width - 2 * CLEAR.side) / across.length, (height - CLEAR.top - CLEAR.bottom) / down.length);
    this.#rescale(scale, SQUARE_ON_SCREEN.fitted);
    this.#bring({ x: across.middle, y: down.middle }, this.middle);
    this.moved = false;
  }

  /** Whether a wall or token lies beyond the frame. */
  misses(scene: Scene): boolean {
    const { left, top, right, bottom } = this.#frame.getBoundingClientRect();
    const [first, last] = [this.toScene({ x: left, y: top }), this.toScene({ x: right, y: bottom })];
    return corners(scene).some(({ x, y }) => x < first.x || x > last.x || y < first.y || y > last.y);
  }

  /** Keeps what the keyboard moves in sight. */
  follow(point: Point): void {
    const { left, top, right, bottom } = this.#frame.getBoundingClientRect();
    const first = this.toScene({ x: left + CLEAR.side, y: top + CLEAR.top });
    const last = this.toScene({ x: right - CLEAR.side, y: bottom - CLEAR.bottom });
    if (point.x < first.x || point.x > last.x || point.y < first.y || point.y > last.y) this.#bring(point, this.middle);
  }

  #rescale(scale: number, most: number): void {
    this.#scale = Math.min(Math.max(scale * this.#square, SQUARE_ON_SCREEN.least), most) / this.#square;
  }

  #bring(point: Point, onScreen: Point): void {
    const there = this.toScene(onScreen);
    this.pan((there.x - point.x) * this.#scale, (there.y - point.y) * this.#scale);
  }
}
