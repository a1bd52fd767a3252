// Puts the button of a wound test that is owed under the token's own controls.
import type { Person } from "../documents/actor";
import { onActorsChanged } from "../documents/changes";
import { firstOwed, rollOwed } from "../features/rolls";
import { attempt } from "../platform/text";
import { listen } from "../ui/commands";
import { draw, templatesLoaded } from "../ui/templates";

interface Holder {
  element: HTMLElement;
  actor: Person;
  html?: string;
}

/** Foundry shows one token's controls at a time, and leaves them open while its actor changes. */
let shown: Holder | undefined;

async function fill(holder: Holder): Promise<void> {
  await templatesLoaded();
  const html = await draw("token-hud", { owed: firstOwed(holder.actor) });
  // Drawn again for nothing, the button would lose the focus or a press.
  if (html !== holder.html) holder.element.innerHTML = holder.html = html;
}

function extendHud(actor: Actor.Implementation | null | undefined, hud: HTMLElement): void {
  hud.querySelector(".unisystem-hud")?.remove();
  shown = undefined;
  if (!actor?.isOwner || !actor.isPerson()) return;
  const element = hud.appendChild(hud.ownerDocument.createElement("div"));
  element.className = "unisystem unisystem-hud";
  listen(element, () => actor, { woundTest: rollOwed });
  const holder = (shown = { element, actor });
  void attempt(() => fill(holder));
}

export function followTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => extendHud(hud.object?.actor, element));
  onActorsChanged(() => {
    const holder = shown;
    if (holder?.element.isConnected) void attempt(() => fill(holder));
  });
}
