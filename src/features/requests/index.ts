import { registerFace } from "../../chat/paint";
import { findCallsWith } from "../tests";
import { matchingCall } from "./answering";
import { followFearTests } from "./fear";
import { registerLinks } from "./links";
import { requestFace } from "./request-card";

export { answerLatest, requestName, requestsFor } from "./answering";
export { askRequest } from "./request-dialog";
export { requestRoll } from "./requests";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(requestFace);
  registerLinks();
  followFearTests();
  findCallsWith(matchingCall);
}
