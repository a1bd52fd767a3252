import { attempt } from "../../platform/text";
import { openParty } from "../party-panel";
import type * as calls from "./calls";

type Call = (options?: unknown) => Promise<ChatMessage.Implementation | null>;

/** Fetched when a macro first needs it. A call that is refused says why, changes nothing and gives null. */
function call(name: keyof typeof calls): Call {
  return (options = {}) =>
    attempt<ChatMessage.Implementation | null>(async () => (await import("./calls"))[name](options));
}

export const API = {
  rollTest: call("rollTest"),
  attack: call("attack"),
  applyDamage: call("applyDamage"),
  spendDrama: call("spendDrama"),
  openParty,
};
