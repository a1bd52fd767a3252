import { registerRenderer } from "../../chat/paint";
import { registerPlan } from "../../documents/plans";
import { SECONDS } from "../../rules/effects/time";
import { effectsPlan } from "./bearers";
import { followClock } from "./clock";
import { followEffectTests } from "./effect-tests";
import { effectsRenderer } from "./effects-card";
import { followIcons } from "./giving";
import { followMenu } from "./menu";
import { followTurns } from "./turns";

export { placeStep, reaching, withRow, withoutRow } from "./bearers";
export {
  costsAhead,
  inClockOrder,
  moveClockFor,
  passTime,
  requireLatest,
  timeData,
  touchedUntil,
  undoTime,
} from "./clock";
export { effectsToTest, rollEffectTest, testName } from "./effect-tests";
export { type BearerView, bearerViews } from "./effects-card";
export { endEffect, giveEffect, isUsable, lengthenEffect, useGear } from "./giving";
export { incomeOf, patronisedPlaces } from "./income";
export { askTime } from "./time-dialog";
export { doesOf, lengthName, timeLeft } from "./wording";

/** Runs once, as Foundry starts. */
export function register(): void {
  CONFIG.time.roundTime = SECONDS.rounds;
  registerRenderer(effectsRenderer);
  registerPlan("effects", effectsPlan);
  followIcons();
}

/** Runs once the library is loaded, and the world is in today's format. */
export function start(): void {
  followMenu();
  followClock();
  followTurns();
  followEffectTests();
}
