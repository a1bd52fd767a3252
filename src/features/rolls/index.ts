import { registerRenderer } from "../../chat/paint";
import { followLifting } from "./lifting";
import { testRenderer } from "./test-card";

export { type Call, findCallsWith } from "./calls";
export {
  type ChoiceName,
  type OddsView,
  type Preset,
  choiceFields,
  combatStandIn,
  oddsOf,
  readChoices,
} from "./choices";
export { type Difficulty, difficultyFields, difficultyIn, readDifficulty } from "./difficulty";
export { type Result, resultOf } from "./result";
export { type RollView, rollView, spend } from "./roll-view";
export {
  type PendingRoll,
  checkRoll,
  inRollOrder,
  postTest,
  rollInitiative,
  rollTest,
  throwLadder,
  withToken,
} from "./rolls";
export { shipBills, vehicleOn } from "./ship-drama";
export { spendOnRoll } from "./spends";

export { askInitiative, askTest, readTask, rollOrAsk, taskFields, taskOf } from "./test-dialog";
export {
  type OwedView,
  firstOwed,
  nextTests,
  owedView,
  rollOwed,
  rollTestsAutomatically,
  testsAutomatically,
} from "./wound-tests";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(testRenderer);
  followLifting();
}
