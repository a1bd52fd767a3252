// An adapter calls what the sheets and cards call, and only renames fields: no arithmetic and no rule belongs here.
import { Refusal } from "../../src/rules/core/refusal";
import { DEFAULT_SETTINGS } from "../../src/rules/core/rulesets";
import { divine } from "./divine.ts";
import { guns } from "./guns.ts";
import { house } from "./house.ts";
import { rolls } from "./rolls.ts";
import { wounds } from "./wounds.ts";

const ADAPTERS = new Map(Object.entries({ ...rolls, ...guns, ...wounds, ...house, ...divine }));

/** The system tells apart some refusals that the cases do not. */
const ERRORS = { empty: "ammo", tooManyShots: "ammo", tooManyBarriers: "amount", placeShort: "amount" };

function settingsOf(input) {
  return Object.fromEntries(Object.entries(DEFAULT_SETTINGS).map(([key, value]) => [key, input[key] ?? value]));
}

export function answer(fn, input) {
  const adapter = ADAPTERS.get(fn);
  if (!adapter) throw new Error(`There is no adapter for "${fn}".`);
  try {
    // As JSON, like the cases, which have no -0.
    return JSON.parse(JSON.stringify(adapter(input, settingsOf(input))));
  } catch (error) {
    if (error instanceof Refusal) return { error: ERRORS[error.reason] ?? error.reason };
    // A figure that a data model will not store, such as a negative age.
    if (error.constructor.name === "ValidationError") return { error: "amount" };
    throw error;
  }
}
