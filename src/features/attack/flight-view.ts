import { t } from "../../platform/text";
import type { Flight } from "../../rules/house/knockback";
import type { Obstacle } from "./replies";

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
  { distance, force, impacts, travelled }: Flight,
  barriers: readonly Obstacle[],
  die: number,
): FlightView {
  const x = (yards: number): number => START + Math.round((LENGTH * yards) / Math.max(1, distance));
  return {
    force: t("Flight.force", { die, distance, force }),
    lands: t("Flight.lands", { distance: travelled }),
    start: x(0),
    landing: x(travelled),
    end: x(distance),
    travelled,
    marks: impacts.map(({ at, broken }, index) => ({ x: x(at), broken, number: index + 1 })),
    lines: barriers.map((barrier, index) => {
      const [name, impact] = [barrierName(barrier), impacts[index]];
      if (!impact) return t("Flight.beyond", { name });
      const { at, absorbed, broken, distanceLeft: left } = impact;
      return t(broken ? "Flight.breaks" : "Flight.holds", { name, at, absorbed, left });
    }),
  };
}
