import { setTargeted, viewedScene, viewScene } from "../client/canvas.ts";
import { collisions } from "../client/collisions.ts";
import { documentClass } from "../client/config.ts";
import { DISPOSITIONS, DOOR_STATES, DOOR_TYPES, OWNERSHIP } from "../client/constants.ts";
import { type Grid, type GridData, makeGrid, type Point, snap } from "../client/grid.ts";
import { manifest } from "../client/manifest.ts";
import { type Data, getProperty } from "../data/objects.ts";
import { checkOptions, strict } from "../data/strict.ts";
import { applyDelta, type Operation } from "../world/state.ts";
import { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import type { User } from "./minor.ts";
import { currentUser, world } from "./registry.ts";

/** What the canvas would draw for a token. */
export interface Placeable {
  readonly document: TokenDocument;
  readonly name: string;
  readonly actor: Actor | null;
  readonly visible: boolean;
  readonly center: Point;
  setTarget(targeted: boolean, context: { releaseOthers: false }): void;
}

type Waypoint = Partial<Point> & { action?: string };

interface MoveOptions {
  autoRotate?: boolean;
  showRuler?: boolean;
  constrainOptions?: { ignoreWalls?: boolean; ignoreCost?: boolean };
}

export interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
}

function placeable(document: TokenDocument): Placeable {
  return strict("Token", {
    document,
    get name(): string {
      return document.name;
    },
    get actor(): Actor | null {
      return document.actor;
    },
    get visible(): boolean {
      return document.parent === viewedScene() && (!document.hidden || currentUser().isGM);
    },
    get center(): Point {
      const { x, y } = document.getCenterPoint();
      return { x, y };
    },
    setTarget(targeted: boolean, context: { releaseOthers: false }): void {
      checkOptions("Token#setTarget", context, ["releaseOthers"]);
      if (document.object) setTargeted(document.object, targeted);
    },
  });
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;

  declare readonly parent: Scene;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare hidden: boolean;
  declare delta: Data;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  readonly object = placeable(this);
  #synthetic?: Actor;

  get actor(): Actor | null {
    const base = world.Actor.get(this.actorId);
    if (!base || this.actorLink) return base ?? null;
    if (!this.#synthetic) {
      const actor = new (documentClass("Actor"))(applyDelta(base._source, this.delta), { parent: this });
      if (!(actor instanceof Actor)) throw new Error("CONFIG.Actor.documentClass must extend Actor.");
      this.#synthetic = actor;
    }
    return this.#synthetic;
  }

  get isSecret(): boolean {
    return this.disposition === DISPOSITIONS.SECRET && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const { size } = this.parent.grid;
    return { width: width * size, height: height * size };
  }

  getCenterPoint(data: Partial<Point & { width: number; height: number }> = {}): Required<Point> {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation }: Partial<Point> = {}): Required<Point> {
    return { ...snap(this.parent.grid, { x, y }), elevation };
  }

  /** Resolves to whether it arrived. A leg that meets a wall is not begun, where Foundry would walk up to the wall. */
  async move(waypoints: Waypoint | Waypoint[], options: MoveOptions = {}): Promise<boolean> {
    checkOptions("TokenDocument#move", options, [
      "autoRotate",
      "showRuler",
      "constrainOptions",
      "animate",
      manifest.id,
    ]);
    checkOptions("constrainOptions", options.constrainOptions ?? {}, ["ignoreWalls", "ignoreCost"]);
    for (const waypoint of [waypoints].flat()) {
      checkOptions("A waypoint", waypoint, ["x", "y", "elevation", "action", "snapped"]);
      const { x = this.x, y = this.y, elevation = this.elevation, action } = waypoint;
      const free = action === "displace" || options.constrainOptions?.ignoreWalls;
      if (!free && collisions(this.parent, this.getCenterPoint(), this.getCenterPoint({ x, y }), "move").length > 0)
        return false;
      await this.update({ x, y, elevation });
    }
    return true;
  }

  /** Brings an unlinked token's actor up to date with its base and its delta. */
  _resetActor(render: boolean): void {
    const base = world.Actor.get(this.actorId);
    if (base && !this.actorLink) {
      this.#synthetic?._reset(applyDelta(base._source, this.delta));
      if (render) this.#synthetic?.render();
    } else {
      this._closeSheets();
      this.#synthetic = undefined;
    }
  }

  /** Its combatants leave with it, in a write of their own. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== currentUser().id) return;
    for (const { combatants } of world.Combat)
      for (const combatant of combatants)
        if (combatant.tokenId === this.id && combatant.sceneId === this.parent.id)
          combatant.delete().catch(console.error);
  }

  override _closeSheets(): void {
    this.#synthetic?._closeSheets();
  }

  override getEmbeddedDocument(documentName: string, id: string): Document | undefined {
    if (this.actorLink) throw new Error(`A linked token embeds no ${documentName}.`);
    return documentName === "Actor" && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  getBarAttribute(bar: "bar1" | "bar2"): Bar | null {
    const { attribute } = this[bar];
    const [value, max] = ["value", "max"].map((key) => getProperty(this.actor?.system, `${attribute}.${key}`));
    return attribute && typeof value === "number" && typeof max === "number"
      ? { type: "bar", attribute, value, max }
      : null;
  }
}

export class WallDocument extends Document {
  static override documentName = "Wall" as const;

  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;

  override canUserModify(user: User, action: Operation["action"]): boolean {
    return user.isGM || (action === "update" && this.door === DOOR_TYPES.DOOR && this.ds !== DOOR_STATES.LOCKED);
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const swings =
      changes.ds !== DOOR_STATES.LOCKED && Object.keys(changes).every((key) => ["_id", "ds"].includes(key));
    if (!user.isGM && !swings) throw new Error("A player may only open or close a door.");
    return super._preUpdate(changes, options, user);
  }
}

export class DrawingDocument extends Document {
  static override documentName = "Drawing" as const;

  declare x: number;
  declare y: number;
  declare shape: { width: number; height: number };
  declare fillType: number;
  declare fillColor: string;
  declare fillAlpha: number;
}

type Dimensions = Record<
  "width" | "height" | "size" | "distance" | "distancePixels" | `scene${"X" | "Y" | "Width" | "Height"}`,
  number
>;

export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare _source: Data & { grid: GridData };
  declare width: number;
  declare height: number;
  declare padding: number;
  declare backgroundColor: string;
  declare grid: Grid;
  declare dimensions: Dimensions;
  declare drawings: Collection<DrawingDocument>;
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare background?: { src: string | null };
  declare levels?: { background: { src: string | null } }[];

  async view(): Promise<this> {
    viewScene(this.id);
    return this;
  }

  override prepareBaseData(): void {
    this.grid = makeGrid(this._source.grid, manifest.grid.diagonals);
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    this.dimensions = strict("scene.dimensions", {
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distance,
      distancePixels: size / distance,
    });
  }
}
