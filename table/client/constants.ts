import { strict } from "../data/strict.ts";
import { generation } from "./options.ts";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } as const;
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } as const;
const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;
export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 } as const;
export const DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
} as const;
export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 } as const;
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 } as const;
export const WALL_MOVEMENT = { NONE: 0, NORMAL: 20 } as const;
export const WALL_SENSES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 } as const;
export const WALL_DIRECTIONS = { BOTH: 0, LEFT: 1, RIGHT: 2 } as const;
const TEXT_ANCHORS = { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 } as const;

export const CONST = strict("CONST", {
  GRID_TYPES: strict("CONST.GRID_TYPES", GRID_TYPES),
  GRID_DIAGONALS: strict("CONST.GRID_DIAGONALS", DIAGONALS),
  WALL_DOOR_TYPES: strict("CONST.WALL_DOOR_TYPES", DOOR_TYPES),
  WALL_DOOR_STATES: strict("CONST.WALL_DOOR_STATES", DOOR_STATES),
  WALL_MOVEMENT_TYPES: strict("CONST.WALL_MOVEMENT_TYPES", WALL_MOVEMENT),
  WALL_SENSE_TYPES: strict("CONST.WALL_SENSE_TYPES", WALL_SENSES),
  WALL_DIRECTIONS: strict("CONST.WALL_DIRECTIONS", WALL_DIRECTIONS),
  TEXT_ANCHOR_POINTS: strict("CONST.TEXT_ANCHOR_POINTS", TEXT_ANCHORS),
  TOKEN_DISPLAY_MODES: strict("CONST.TOKEN_DISPLAY_MODES", DISPLAY_MODES),
  TOKEN_DISPOSITIONS: strict("CONST.TOKEN_DISPOSITIONS", DISPOSITIONS),
  ACTIVE_EFFECT_SHOW_ICON: generation === 14 ? strict("CONST.ACTIVE_EFFECT_SHOW_ICON", SHOW_ICON) : undefined,
});

/** The core setting that says who sees a roll, and its values. V14 renamed them all. */
export const MODE_SETTING = generation === 14 ? "messageMode" : "rollMode";
const suffix = generation === 14 ? "" : "roll";
export const MODES = { public: `public${suffix}`, gm: `gm${suffix}`, blind: `blind${suffix}`, self: `self${suffix}` };
