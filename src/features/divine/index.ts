export { bankPercent, convert, lowerShield, raiseShield } from "./flux";
export { askTap, knowsOfPlace } from "./place-dialog";
export { collect, owedTo, takingOf } from "./places";
export { askRankCorrection } from "./rank-dialog";
export { type ProposalView, acceptTap, collectOn, isTaken, tapView } from "./tap-card";
