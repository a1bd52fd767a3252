/** The practice maps, laid out in squares of one yard. */
import bay from "../../scenes/cargo-bay.json";
import { DOOR_TYPES } from "../client/constants.ts";
import { generation } from "../client/options.ts";
import type { Data } from "../data/objects.ts";

const SQUARE = 100;

type Spot = [column: number, row: number];

export interface Layout {
  scene: Data;
  /** Where the tokens stand, in the order in which they are seeded. */
  spots: Data[];
}

function wall(...ends: number[]): Data {
  return { c: ends.map((end) => Math.round(end * SQUARE)) };
}

function door(...ends: number[]): Data {
  return { ...wall(...ends), door: DOOR_TYPES.DOOR };
}

function box(left: number, top: number, width = 1, height = width): Data[] {
  const [right, bottom] = [left + width, top + height];
  return [
    wall(left, top, right, top),
    wall(right, top, right, bottom),
    wall(right, bottom, left, bottom),
    wall(left, bottom, left, top),
  ];
}

/** A wall is only a line, so a drawing beneath shows what it is the edge of. */
function slab(fillColor: string, left: number, top: number, width = 1, height = width): Data {
  const [x, y, wide, high] = [left, top, width, height].map((length) => Math.round(length * SQUARE));
  return { x, y, shape: { type: "r", width: wide, height: high }, fillType: 1, fillColor, fillAlpha: 1 };
}

function layout([columns, rows]: Spot, scene: Data, spots: Spot[]): Layout {
  return {
    scene: { width: columns * SQUARE, height: rows * SQUARE, padding: 0, ...scene },
    spots: spots.map(([column, row]) => ({ x: column * SQUARE, y: row * SQUARE })),
  };
}

function picture(src: string): Data {
  const background = { src };
  return generation === 14 ? { levels: [{ _id: "defaultLevel0000", name: "Ground", background }] } : { background };
}

/** The system's ready scene, with two of its crew. The first crate hides the lower half of the third thug from both. */
export const CARGO_BAY: Layout = {
  scene: { ...bay.scene, ...picture(bay.floorPlan) },
  spots: [...bay.crew.slice(0, 2), ...bay.gang].flatMap(({ spots }) => spots),
};

const PILLARS = [116, 123].flatMap((column): Spot[] => [
  [column, 6],
  [column, 12],
]);

/** A god's blow throws its victim a hundred yards, so the temple stands in open country. */
export const TEMPLE = layout(
  [240, 19],
  {
    backgroundColor: "#2c3a2e",
    walls: [
      ...[110, 114, 126, 130].map((column) => wall(column, 4, column, 15)),
      wall(110, 4, 130, 4),
      wall(110, 15, 119, 15),
      door(119, 15, 121, 15),
      wall(121, 15, 130, 15),
      ...PILLARS.flatMap((pillar) => box(...pillar)),
    ],
    drawings: [
      slab("#453f38", 110, 4, 20, 11),
      slab("#564d41", 114, 4, 12, 11),
      ...PILLARS.map((pillar) => slab("#a89c84", ...pillar)),
    ],
  },
  [
    [119, 9],
    [119, 5],
    [120, 9],
  ],
);

const CARS: [number, number, number, number][] = [
  [12, 3, 4, 2],
  [14, 11, 4, 2],
  [21, 6, 2, 4],
];

/** The survivors are in the shop, with a door and a broken window between them and the street. */
export const HIGH_STREET = layout(
  [28, 16],
  {
    backgroundColor: "#2d2f2c",
    walls: [
      wall(1, 3, 9, 3),
      wall(1, 3, 1, 13),
      wall(1, 13, 9, 13),
      wall(9, 3, 9, 5),
      wall(9, 9, 9, 10),
      door(9, 10, 9, 12),
      wall(9, 12, 9, 13),
      ...box(3, 5, 1, 4),
      ...CARS.flatMap((car) => box(...car)),
    ],
    drawings: [
      slab("#4a4238", 1, 3, 8, 10),
      slab("#8a6134", 3, 5, 1, 4),
      ...CARS.map((car) => slab("#4d6070", ...car)),
    ],
  },
  [
    [7, 6],
    [7, 8],
    [6, 10],
    [5, 5],
    [11, 6],
    [12, 8],
    [11, 11],
    [14, 6],
    [15, 9],
    [17, 7],
    [18, 4],
    [19, 10],
    [17, 1],
    [20, 13],
    [24, 5],
    [25, 9],
    [23, 2],
    [24, 12],
    [19, 6],
    [26, 7],
    [13, 13],
    [11, 2],
    [20, 8],
    [26, 14],
  ],
);
