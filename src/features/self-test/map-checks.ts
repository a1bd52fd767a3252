// Our own geometry against Foundry's, and a flight on a scratch scene.
import { change, commit } from "../../documents/change";
import { collides, footprintOf, gridOf, isPlainWall, rulerBetween, wallsAround } from "../../platform/map";
import { landingOn, obstaclesOn } from "../../rules/combat/flight-line";
import { USUAL_WALL, materialOf } from "../../rules/house/barriers";
import { UNROLLED_DIE, fly } from "../../rules/house/knockback";
import { toYards, yardsBetween } from "../../rules/map/distance";
import type { Point, Segment } from "../../rules/map/shapes";
import { type MapWall, blocksSight, wallsCrossed } from "../../rules/map/walls";
import { lineBetween, rememberMaterials } from "../attack";
import { Skipped, expectThat, scratchPerson, scratchScene } from "./scratch";

const SIZE = 100;

const GRIDS = ["SQUARE", "HEXODDR", "HEXODDQ", "GRIDLESS"] as const;

/** In spaces from the first token. */
const OFFSETS = [
  [3, 0],
  [0, 4],
  [5, 5],
  [7, 2],
] as const;

/** The pixels across and down for an offset, so that on hexes it ends on a hex. */
function pixelsTo(type: (typeof GRIDS)[number], [along, across]: readonly [number, number]): Point {
  const [sideways, between] = [(along + across / 2) * SIZE, Math.round((across * SIZE * Math.sqrt(3)) / 2)];
  if (type === "HEXODDR") return { x: sideways, y: between };
  return type === "HEXODDQ" ? { x: between, y: sideways } : { x: along * SIZE, y: across * SIZE };
}

export async function checkDistances(): Promise<void> {
  for (const type of GRIDS) {
    const scene = await scratchScene({ grid: { type: CONST.GRID_TYPES[type], size: SIZE, distance: 5, units: "ft" } });
    const places = [{ x: 0, y: 0 }, ...OFFSETS.map((offset) => pixelsTo(type, offset))];
    const [first, ...others] = await scene.createEmbeddedDocuments(
      "Token",
      places.map((place) => ({ name: scene.name, ...place })),
    );
    const grid = gridOf(scene);
    expectThat("tokens placed", others.length, OFFSETS.length);
    if (!first) return;
    for (const other of others) {
      const theirs = toYards(rulerBetween(scene, first, other), grid.units);
      const ours = yardsBetween(grid, footprintOf(first, grid), footprintOf(other, grid));
      expectThat(`yards to ${other.x}, ${other.y} on grid type ${type}`, ours.toFixed(1), theirs.toFixed(1));
    }
  }
}

const WALLS_TRIED = 50;

/** Foundry tests only the scene in view, so this reads that scene's walls. It changes nothing. */
export function checkWalls(): Promise<void> {
  const token = canvas.ready ? canvas.scene?.tokens.contents[0] : undefined;
  const scene = token?.parent;
  const walls = token ? wallsAround(token) : [];
  // Our rules know nothing of a wall that works one way, or at a distance.
  const isPlain = ({ id }: MapWall): boolean => isPlainWall(scene?.walls.get(id));
  const lines = walls
    .slice(0, WALLS_TRIED)
    .flatMap(linesAt)
    .filter((line) => wallsCrossed(line, walls).every(({ wall }) => isPlain(wall)));
  if (lines.length === 0) return Promise.reject(new Skipped());
  const solid = walls.filter(({ blocksMovement }) => blocksMovement);
  for (const line of lines) {
    const { from, to } = line;
    const where = `from ${from.x}, ${from.y} to ${to.x}, ${to.y}`;
    expectThat(`movement ${where}`, wallsCrossed(line, solid).length > 0, collides(line, "move"));
    expectThat(`sight ${where}`, blocksSight(from, to, walls), collides(line, "sight"));
  }
  return Promise.resolve();
}

/** One short line across a wall, and one that stops short of it. They keep off its middle, where others often join. */
function linesAt({ from, to }: Segment): Segment[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const beside = (pixels: number): Point => ({
    x: Math.round(from.x + 0.37 * dx - (pixels * dy) / length),
    y: Math.round(from.y + 0.37 * dy + (pixels * dx) / length),
  });
  return length < 20
    ? []
    : [
        { from: beside(-13), to: beside(13) },
        { from: beside(23), to: beside(7) },
      ];
}

/** A punch of 9 yards, through a window at 4. */
export async function checkFlight(): Promise<void> {
  const scene = await scratchScene({
    width: 3000,
    height: 1000,
    padding: 0,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SIZE, distance: 1, units: "yd" },
  });
  const victim = await scratchPerson();
  const [behind, token] = await scene.createEmbeddedDocuments("Token", [
    { name: scene.name, x: 100, y: 400 },
    { name: scene.name, x: 200, y: 400, actorId: victim.id, actorLink: true },
  ]);
  const [wall] = await scene.createEmbeddedDocuments("Wall", [{ c: [700, 0, 700, 1000] }]);
  await rememberMaterials(scene, USUAL_WALL, new Map([[wall?.id ?? "", materialOf("window")]]));
  const line = lineBetween(behind, token);
  expectThat("walls ahead", line?.walls.map(({ preset, at }) => `${preset} ${at.toFixed(1)}`).join(), "window 4.5");
  if (!token || !line) return;
  const barriers = obstaclesOn(line);
  const moved = {
    tokenUuid: token.uuid,
    from: line.from,
    to: landingOn(line, fly(9, UNROLLED_DIE, barriers), barriers),
  };
  await commit(victim, change(victim, {}, { type: "move", ...moved }));
  expectThat("token.x, thrown", token._source.x, 1000);
  await commit(victim, change(victim, {}, { type: "move", ...moved, from: moved.to, to: moved.from }));
  expectThat("token.x, put back", token._source.x, 200);
}
