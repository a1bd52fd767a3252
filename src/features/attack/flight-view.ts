import { t } from "../../platform/text";
import { type Obstacle, obstaclesOn } from "../../rules/combat/flight-line";
import { MEASURED } from "../../rules/combat/resolve-attack";
import { type Flight, UNROLLED_DIE } from "../../rules/house/knockback";
import type { Row } from "./rows";

/** The stretch of the diagram, in its own units, that the whole distance takes up. */
const [START, LENGTH] = [14, 232];

function barrierName({ preset, inches }: Obstacle): string {
  const name = t(`Barrier.${preset}`);
  return inches > 0 ? t("Flight.thick", { name, inches }) : name;
}

export interface FlightView {
  force: string;
  lands: string;
  start: number;
  landing: number;
  end: number;
  travelled: number;
  marks: { x: number; broken: boolean; number: number }[];
  lines: string[];
}

export function flightView(
  { distance, force, impacts, travelled, atEdge }: Flight,
  barriers: readonly Obstacle[],
  die: number,
): FlightView {
  const x = (yards: number): number => START + Math.round((LENGTH * yards) / Math.max(1, distance));
  return {
    force: t("Flight.force", { die, distance, force }),
    lands: t(atEdge ? "Flight.atEdge" : "Flight.lands", { distance: travelled }),
    start: x(0),
    landing: x(travelled),
    end: x(distance),
    travelled,
    marks: impacts.map(({ at, broken }, index) => ({ x: x(at), broken, number: index + 1 })),
    lines: barriers.flatMap((barrier, index) => {
      const [name, impact] = [barrierName(barrier), impacts[index]];
      // The rest of the map is none of the victim's business.
      if (!impact) return barrier.wall ? [] : t("Flight.beyond", { name });
      const { at, absorbed, broken, distanceLeft: left, capacityLeft } = impact;
      if (broken) return t("Flight.breaks", { name, at, absorbed, left });
      if (capacityLeft === null) return t("Flight.holds", { name, at, absorbed });
      return t("Flight.holdsWith", { name, at, absorbed, left: capacityLeft, capacity: barrier.capacity ?? 0 });
    }),
  };
}

/** Null with nothing to draw. Once the hit has changed, the diagram would no longer be the flight that was applied. */
export function diagramOf({ target: { line }, path, ruling, ruledBy, flight }: Row): FlightView | null {
  if (!path || flight?.state === "changed") return null;
  if (line && ruledBy === MEASURED) return flightView(path, obstaclesOn(line), UNROLLED_DIE);
  return ruling ? flightView(path, ruling.system.barriers, ruling.system.die) : null;
}
