import type { Fields } from "./document.ts";

// Values of Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const DISPOSITIONS: Record<string, number> = { npc: -1, character: 1 };
const NEUTRAL = 0;
const ON_HOVER = 30;
const TO_OWNER = 40;

/** An NPC or a vehicle is a template for many numbered tokens. Every other actor is one individual, as a named ship is. */
export function prototypeToken(type: string, name: string, img: string): Fields {
  const isTemplate = type === "npc" || type === "vehicle";
  return {
    name,
    texture: { src: img },
    actorLink: !isTemplate,
    appendNumber: isTemplate,
    disposition: DISPOSITIONS[type] ?? NEUTRAL,
    sight: { enabled: type === "character" },
    lockRotation: true,
    displayName: ON_HOVER,
    displayBars: TO_OWNER,
    bar1: { attribute: type === "place" ? null : "life" },
    bar2: { attribute: type === "character" ? "drama" : null },
  };
}
