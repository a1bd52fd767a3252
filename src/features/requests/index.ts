import { registerRenderer } from "../../chat/paint";
import { findCallsWith } from "../rolls";
import { callsTo } from "./answering";
import { followFearTests } from "./fear";
import { registerLinks } from "./links";
import { requestRenderer } from "./request-card";

export { answerLatest, requestName, requestsFor } from "./answering";
export { askRequest } from "./request-dialog";
export { askedByLink, registerLink } from "./links";
export { LONGEST_TITLE, requestRoll } from "./requests";
export { askWithSkills, askedRoll, everyRoller, titleField } from "./asking";
export { parseOptions, parseRoll } from "./parsing";
export { usualAttributes } from "./usual-attribute";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerRenderer(requestRenderer);
  registerLinks();
  followFearTests();
  findCallsWith(callsTo);
}
