/** The floor, the grid, the walls and the doors. */
import { DOOR_STATES, DOOR_TYPES, GRID_TYPES, WALL_SENSES } from "../client/constants.ts";
import { type Grid, hasColumns, type Point } from "../client/grid.ts";
import { format } from "../client/i18n.ts";
import { currentUser } from "../documents/registry.ts";
import type { Scene, WallDocument } from "../documents/scene.ts";
import { placed, s, UNIT } from "./svg.ts";

const HEX_ROWS = UNIT * Math.sqrt(3);
const HEX_SIXTH = HEX_ROWS / 6;
const HEX_PATH = `M0 ${3 * HEX_SIXTH}V${HEX_SIXTH}L50 0L100 ${HEX_SIXTH}M0 ${3 * HEX_SIXTH}l50 ${HEX_SIXTH}l50 ${-HEX_SIXTH}M50 ${4 * HEX_SIXTH}V${HEX_ROWS}`;

function gridPattern(grid: Grid): SVGElement {
  const shifted = grid.type === GRID_TYPES.HEXEVENR || grid.type === GRID_TYPES.HEXEVENQ;
  const turned = hasColumns(grid) ? "matrix(0 1 1 0 0 0)" : "";
  const patternTransform = `${turned} scale(${grid.size / UNIT}) translate(${shifted ? UNIT / 2 : 0})`;
  return s(
    "pattern",
    {
      id: "map-grid",
      width: UNIT,
      height: grid.isSquare ? UNIT : HEX_ROWS,
      patternUnits: "userSpaceOnUse",
      patternTransform,
    },
    s("path", { class: "grid-line", d: grid.isSquare ? "M0 0H100V100H0Z" : HEX_PATH }),
  );
}

export function floor({ dimensions, grid, drawings, backgroundColor, background, levels }: Scene): SVGElement[] {
  const area = {
    x: dimensions.sceneX,
    y: dimensions.sceneY,
    width: dimensions.sceneWidth,
    height: dimensions.sceneHeight,
  };
  const slabs = drawings.map(({ x, y, shape: { width, height }, fillType, fillColor, fillAlpha }) =>
    s("rect", { x, y, width, height, fill: fillType ? fillColor : "none", "fill-opacity": fillAlpha }),
  );
  const src = (levels?.[0]?.background ?? background)?.src;
  const plan = src ? [s("image", { ...area, href: src, preserveAspectRatio: "none", "pointer-events": "none" })] : [];
  const lines = grid.isGridless ? [] : [gridPattern(grid), s("rect", { ...area, fill: "url(#map-grid)" })];
  return [s("rect", { ...area, class: "floor", fill: backgroundColor }), ...plan, ...slabs, ...lines];
}

/** To a player, a secret door is a wall. */
function isKnownDoor({ door }: WallDocument): boolean {
  return door === DOOR_TYPES.DOOR || (door === DOOR_TYPES.SECRET && currentUser().isGM);
}

function kindOf(wall: WallDocument): string {
  if (wall.door !== DOOR_TYPES.NONE && wall.ds === DOOR_STATES.OPEN) return "open";
  if (isKnownDoor(wall)) return "door";
  return wall.sight === WALL_SENSES.NONE ? "window" : "solid";
}

function handle({ id, c, ds }: WallDocument, index: number, size: number): SVGElement {
  const open = ds === DOOR_STATES.OPEN;
  const label = format("TABLE.Map.Door", { number: index + 1 });
  const transform = placed((c[0] + c[2]) / 2, (c[1] + c[3]) / 2, size);
  return s(
    "g",
    {
      class: "door-handle",
      "data-door-id": id,
      role: "button",
      tabindex: 0,
      "aria-label": label,
      "aria-pressed": String(open),
      transform,
    },
    s("title", {}, label),
    s("circle", { r: 32 }),
    s("path", { d: open ? "M-13 19v-38h26v38M-13-19l15 8v36l-15-6" : "M-13 19v-38h26v38zM5 0v3" }),
  );
}

/** One path for each kind of wall, however many there are. */
export function walls(scene: Scene): SVGElement[] {
  const paths = new Map<string, string>();
  for (const wall of scene.walls) {
    const kind = kindOf(wall);
    paths.set(kind, `${paths.get(kind) ?? ""}M${wall.c.join(" ")}`);
  }
  const { size } = scene.grid;
  return [
    s("g", { "stroke-width": size / 10 }, ...[...paths].map(([kind, d]) => s("path", { class: `wall ${kind}`, d }))),
  ];
}

export function handles({ walls: all, grid }: Scene): SVGElement[] {
  return all.filter(isKnownDoor).map((door, index) => handle(door, index, grid.size));
}

function distanceTo({ c: [x0, y0, x1, y1] }: WallDocument, { x, y }: Point): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = Math.min(Math.max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(x0 + dx * share - x, y0 + dy * share - y);
}

/** The nearest wall within a third of a square. */
export function wallAt(scene: Scene, point: Point): WallDocument | undefined {
  const near = scene.walls.filter((wall) => distanceTo(wall, point) <= scene.grid.size / 3);
  return near.toSorted((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
}
