import { registerFace } from "../../chat/paint";
import { attackFace, flightFace } from "./attack-card";
import { followAttacks } from "./automatic";

export { type PendingDamage, applyHarm, applyRows, undoHarm, waitingRows } from "./apply";
export {
  type Order,
  type RolledAttack,
  attack,
  blast,
  cardDataOf,
  plainOrder,
  planOrder,
  postDamage,
  rollAttack,
} from "./attack";
export { attackFace, attackLook } from "./attack-card";
export { askAttack, attackAtOnce, targetLine } from "./attack-dialog";
export { attackToDodge, dodgeLatest } from "./defending";
export { followFlight } from "./flight-moves";
export { lineBetween, rememberMaterials } from "./flight-walls";
export { rowsOf } from "./rows";
export { aimedAt, currentTargets } from "./targets";
export { type HeldWeapon, findWeapon, reload, toggleAim, unarmed, weaponsOf } from "./weapons";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(attackFace);
  registerFace(flightFace);
  followAttacks();
}
