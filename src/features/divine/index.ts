export { bankPercent, convert, lowerShield, raiseShield } from "./flux";
export { askTap } from "./place-dialog";
export { collect, owedTo, takingOf } from "./places";
export { type ProposalView, acceptTap, collectOn, isTaken, tapView } from "./tap-card";
