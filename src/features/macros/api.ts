import { attempt } from "../../platform/text";
import { importText } from "../importing";
import { hordeTurn } from "../volley";
import { Arguments } from "./arguments";
import { applyDamageCall, attackCall, healCall, restCall, rollTestCall, spendDramaCall } from "./calls";
import { addEffectCall, passTimeCall, removeEffectCall } from "./effect-calls";
import { startChaseCall, startTaskCall } from "./task-calls";

type Call = (options?: unknown) => Promise<ChatMessage.Implementation | null>;

/** A call that is refused says why, changes nothing and gives null. */
function guarded(call: (options: unknown) => Promise<ChatMessage.Implementation | null>): Call {
  return (options = {}) => attempt(() => call(options));
}

export const MACRO_API = {
  rollTest: guarded(rollTestCall),
  attack: guarded(attackCall),
  hordeTurn: guarded((options) => {
    const given = new Arguments(options, ["actors"]);
    return given.has("actors") ? hordeTurn(given.actors("actors"), given.tokens("actors")) : hordeTurn();
  }),
  applyDamage: guarded(applyDamageCall),
  heal: guarded(healCall),
  rest: guarded(restCall),
  addEffect: guarded(addEffectCall),
  removeEffect: guarded(removeEffectCall),
  passTime: guarded(passTimeCall),
  startTask: guarded(startTaskCall),
  startChase: guarded(startChaseCall),
  spendDrama: guarded(spendDramaCall),
  importText: (options: unknown = {}): Promise<Actor.Implementation[] | null> =>
    attempt(() => importText(new Arguments(options, ["text"]).text("text"))),
};
