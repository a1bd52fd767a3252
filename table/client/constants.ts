import { strict } from "../data/strict.ts";
import { generation } from "./options.ts";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } as const;
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } as const;
const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;

export const CONST = strict("CONST", {
  TOKEN_DISPLAY_MODES: strict("CONST.TOKEN_DISPLAY_MODES", DISPLAY_MODES),
  TOKEN_DISPOSITIONS: strict("CONST.TOKEN_DISPOSITIONS", DISPOSITIONS),
  ACTIVE_EFFECT_SHOW_ICON: generation === 14 ? strict("CONST.ACTIVE_EFFECT_SHOW_ICON", SHOW_ICON) : undefined,
});

/** The core setting that says who sees a roll, and its values. V14 renamed them all. */
export const MODE_SETTING = generation === 14 ? "messageMode" : "rollMode";
const suffix = generation === 14 ? "" : "roll";
export const MODES = { public: `public${suffix}`, gm: `gm${suffix}`, blind: `blind${suffix}`, self: `self${suffix}` };
