/** The tools that work at a point or between two: the ruler, walls, doors and the eraser. */
import { h, iconButton } from "../apps/dom.ts";
import { DOOR_TYPES } from "../client/constants.ts";
import { type Point, snap } from "../client/grid.ts";
import { localize } from "../client/i18n.ts";
import { currentUser } from "../documents/registry.ts";
import type { Scene } from "../documents/scene.ts";
import { wallAt } from "./scenery.ts";
import { placed, s } from "./svg.ts";

const SYMBOLS = {
  move: "arrow-pointer",
  ruler: "ruler",
  wall: "grip-lines-vertical",
  door: "door-closed",
  erase: "eraser",
};
const FOR_ALL = ["move", "ruler"] as const;
const FOR_GM = ["wall", "door", "erase"] as const;

export class Tools {
  readonly layer = s("g", { class: "sketch" });
  readonly help = h("p", { id: "map-help" });
  /** Says the ruler's length to those who cannot see it. */
  readonly reading = h("output", { class: "reading", "aria-label": localize("TABLE.Map.Reading") });
  readonly buttons = new Map<string, HTMLElement>();
  tool: keyof typeof SYMBOLS = "move";
  cursor?: Point;
  start?: Point;

  constructor(onChosen: () => void) {
    for (const tool of [...FOR_ALL, ...(currentUser().isGM ? FOR_GM : [])]) {
      const choose = (): void => {
        this.choose(tool);
        onChosen();
      };
      this.buttons.set(tool, iconButton(SYMBOLS[tool], localize(`TABLE.Map.Tool.${tool}`), choose));
    }
    this.choose("move");
  }

  choose(tool: keyof typeof SYMBOLS): void {
    this.tool = tool;
    this.clear();
    for (const [name, button] of this.buttons) button.setAttribute("aria-pressed", String(name === tool));
    this.help.textContent = localize(`TABLE.Map.Help.${tool}`);
  }

  clear(): void {
    this.start = undefined;
    this.layer.replaceChildren();
    this.reading.textContent = "";
  }

  /** How far an arrow key moves the cursor. */
  step({ grid }: Scene): number {
    return this.tool === "ruler" ? grid.size : grid.size / 2;
  }

  /** The ruler runs between the middles of squares, and walls between their corners and halves. */
  #snapped({ grid }: Scene, point: Point): Point {
    if (this.tool === "erase") return point;
    if (this.tool !== "ruler") return snap(grid, point, 2);
    const half = grid.size / 2;
    const { x, y } = snap(grid, { x: point.x - half, y: point.y - half });
    return { x: x + half, y: y + half };
  }

  measure({ grid }: Scene, from: Point, to: Point): void {
    const length = `${Number(grid.measurePath([from, to]).distance.toFixed(1))} ${grid.units}`;
    this.reading.textContent = length;
    this.layer.replaceChildren(
      s("path", { d: `M${from.x} ${from.y} ${to.x} ${to.y}`, "stroke-width": grid.size / 12 }),
      ...[from, to].map(({ x, y }) => s("circle", { cx: x, cy: y, r: grid.size / 8 })),
      s("text", { transform: placed(to.x, to.y, grid.size), y: -64 }, length),
    );
  }

  point(scene: Scene, point: Point): void {
    const cursor = (this.cursor = this.#snapped(scene, point));
    const { size } = scene.grid;
    if (this.start) return this.measure(scene, this.start, cursor);
    const doomed = this.tool === "erase" && wallAt(scene, cursor);
    for (const old of this.layer.querySelectorAll(".cursor")) old.remove();
    this.layer.append(s("circle", { class: "cursor", cx: cursor.x, cy: cursor.y, r: size / 7 }));
    if (doomed)
      this.layer.append(s("path", { class: "cursor doomed", d: `M${doomed.c.join(" ")}`, "stroke-width": size / 6 }));
  }

  /** Begins a line at the cursor, or ends one there. */
  async mark(scene: Scene): Promise<void> {
    const { start, cursor, tool } = this;
    if (!cursor) return;
    if (tool === "erase") {
      this.clear();
      await wallAt(scene, cursor)?.delete();
    } else if (!start) this.start = cursor;
    else if (start.x !== cursor.x || start.y !== cursor.y) {
      this.start = undefined;
      if (tool === "ruler") return;
      this.clear();
      const door = tool === "door" ? DOOR_TYPES.DOOR : DOOR_TYPES.NONE;
      await scene.createEmbeddedDocuments("Wall", [{ c: [start.x, start.y, cursor.x, cursor.y], door }]);
    }
  }
}
