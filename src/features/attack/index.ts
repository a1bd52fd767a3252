import { registerRenderer } from "../../chat/paint";
import { attackRenderer, flightRenderer } from "./attack-card";
import { followAttacks } from "./automatic";
import { releaseHiddenTargets } from "./targets";

export { sighted } from "./attack";
export { friendsLine } from "./attack-odds";
export { groundOf, markAmong } from "./bursts";
export { zoneName, zoneOptions } from "./explosion-view";
export { prospectOf } from "./prospect";
export { type OverruleName, rangeField, readOverrule } from "./sighting-view";
export { friendsCaught, inSight, originOf } from "./survey";
export { afresh } from "./weapons";
export type { PendingDamage } from "./hits";
export { applyAll, applyRow, rowsInTurn, undoAll, undoRow, updateAll } from "./apply";
export {
  type Order,
  type RolledAttack,
  attack,
  blast,
  cardDataOf,
  plainOrder,
  suppressingOrder,
  planOrder,
  postDamage,
  throwAttack,
} from "./attack";
export { ATTACK_COMMANDS, type AttackView, attackLook } from "./attack-card";
export { askAttack, attackAtOnce, targetLine } from "./attack-dialog";
export { attackToDodge, defendAll, dodgeLatest, evadeLatest, vehicleToEvade } from "./defending";

export { lineBetween, rememberMaterials } from "./flight-walls";
export { type RowView, poolName, rowView } from "./row-view";
export { rowsOf } from "./rows";
export type { Verdict } from "./verdict";
export { survey } from "./survey";
export { aimedAt, currentTargets } from "./targets";
export { type HeldWeapon, findWeapon, reload, targetsFor, toggleAim, unarmed, weaponsOf } from "./weapons";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(attackRenderer);
  registerRenderer(flightRenderer);
  followAttacks();
  releaseHiddenTargets();
}
