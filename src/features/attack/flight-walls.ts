// What a scene's walls are made of. That is kept in our own flags, and nothing else on a wall is ever changed.
import { boundsOf, footprintOf, gridOf, wallsAround } from "../../platform/map";
import { setting } from "../../platform/settings";
import { tokenAt } from "../../platform/world";
import { type FlightLine, flightLine } from "../../rules/combat/flight-line";
import type { Aimed, AttackRecord } from "../../rules/combat/plan-attack";
import { Refusal } from "../../rules/core/refusal";
import {
  KINDS_OF_BARRIER,
  type Material,
  USUAL_WALL,
  materialOf,
  rated,
  sameMaterial,
} from "../../rules/house/barriers";
import { knocksBack } from "../../rules/house/knockback";
import type { Point } from "../../rules/map/shapes";

/** From `CONST.WALL_DOOR_TYPES`. A secret door passes for a wall, or the victim's card would give it away. */
const PLAIN_DOOR = 1;

/** Any module or macro can write a flag, so one that makes no sense counts as none. */
function flagged(document: Scene | WallDocument): Material | null {
  const stored = document.flags.unisystem?.material;
  if (!stored || !KINDS_OF_BARRIER.includes(stored.preset)) return null;
  try {
    return rated(stored);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function sceneMaterial(scene: Scene): Material {
  return flagged(scene) ?? USUAL_WALL;
}

/** Null for a wall that goes by its scene. */
export function ownMaterial(wall: WallDocument): Material | null {
  return flagged(wall) ?? (wall.door === PLAIN_DOOR ? materialOf("door") : null);
}

/** `named` goes by wall id, and null gives a wall back to its scene. A door never goes by its scene. */
export async function rememberMaterials(
  scene: Scene,
  usual: Material,
  named: ReadonlyMap<string, Material | null>,
): Promise<void> {
  if (!sameMaterial(usual, sceneMaterial(scene))) await scene.update({ flags: { unisystem: { material: usual } } });
  const changes = [...named].flatMap(([_id, chosen]) => {
    const wall = scene.walls.get(_id);
    if (!wall) return [];
    const [before, material] = [ownMaterial(wall), chosen ?? (wall.door === PLAIN_DOOR ? usual : null)];
    const same = before && material ? sameMaterial(before, material) : before === material;
    return same ? [] : { _id, flags: { unisystem: { material } } };
  });
  if (changes.length > 0) await scene.updateEmbeddedDocuments("Wall", changes);
}

export function lineBetween(
  attacker: TokenDocument | undefined,
  victim: TokenDocument | undefined,
  from?: Point,
): FlightLine | null {
  const scene = victim?.parent;
  if (!attacker || !victim || !scene || attacker.parent?.id !== scene.id) return null;
  const [grid, usual] = [gridOf(scene), sceneMaterial(scene)];
  return flightLine({ ...footprintOf(attacker, grid), ...from }, footprintOf(victim, grid), {
    grid,
    bounds: boundsOf(scene),
    walls: wallsAround(victim),
    materialOf: ({ id }) => {
      const wall = scene.walls.get(id);
      return (wall && ownMaterial(wall)) ?? usual;
    },
  });
}

/** Gives each target that this attack could throw the line that they would fly along. */
export function withFlightLines<Target extends Aimed>(
  attack: Pick<AttackRecord, "blow" | "settings" | "tokenUuid">,
  targets: readonly Target[],
  from?: Point,
): Target[] {
  const measures = setting("measure") && attack.settings.knockback && knocksBack(attack.blow);
  const attacker = measures ? tokenAt(attack.tokenUuid) : undefined;
  return targets.map((target) => ({ ...target, line: lineBetween(attacker, tokenAt(target.tokenUuid), from) }));
}
