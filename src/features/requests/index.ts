import { registerFace } from "../../chat/paint";
import { registerLinks } from "./links";
import { requestFace } from "./request-card";

export { askRequest } from "./request-dialog";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerFace(requestFace);
  registerLinks();
}
