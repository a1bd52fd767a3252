import { listen } from "../../ui/commands";
import { firstOwed, rollOwed } from "./wound-tests";

const CLASS = "unisystem-token-test";

/** Puts the next wound test under a token's HUD, which keeps its element from one token to the next. */
export function offerOwedTest(hud: HTMLElement, actor: Actor.Implementation | null | undefined): void {
  hud.querySelector(`.${CLASS}`)?.remove();
  if (!actor?.isPerson()) return;
  const owed = firstOwed(actor);
  if (!owed?.canRoll) return;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: owed.label });
  button.classList.add("unisystem", CLASS);
  Object.assign(button.dataset, { command: "woundTest", test: owed.test, cause: owed.cause });
  listen(button, () => actor, {
    woundTest: async (person, click) => {
      try {
        await rollOwed(person, click);
      } finally {
        if (button.isConnected) offerOwedTest(hud, person);
      }
    },
  });
  hud.append(button);
}
