import { registerFace } from "../../chat/paint";
import { attackFace, flightFace } from "./attack-card";
import { followAttacks } from "./automatic";

export { type PendingDamage, applyHarm, applyRows, undoHarm } from "./apply";
export { attack, blast, cardDataOf, plainOrder, postDamage } from "./attack";
export { askAttack, attackAtOnce, targetLine } from "./attack-dialog";
export { attackToDodge, dodgeLatest } from "./defending";
export { attackWithSelected } from "./mass-attack";
export { rowsOf } from "./rows";
export { aimedAt, currentTargets } from "./targets";
export { type HeldWeapon, findWeapon, reload, toggleAim, unarmed, weaponsOf } from "./weapons";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(attackFace);
  registerFace(flightFace);
  followAttacks();
}
