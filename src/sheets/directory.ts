import { askQuickNpc } from "../features/building";
import { askImport, askPaste } from "../features/importing";
import { type Commands, listen } from "../ui/commands";
import { draw } from "../ui/templates";
import { openParty } from "./party-panel";

const COMMANDS: Commands<null> = {
  party: openParty,
  quickNpc: askQuickNpc,
  import: askImport,
  paste: askPaste,
};

/** Adds our buttons to the Actors directory, which keeps its header through some redraws and not others. */
export async function extendDirectory(element: HTMLElement): Promise<void> {
  const html = await draw("directory", { canCreate: game.user.can("ACTOR_CREATE") });
  const header = element.querySelector(".header-actions");
  if (!header || element.querySelector(".unisystem-directory")) return;
  header.insertAdjacentHTML("afterend", html);
  const buttons = element.querySelector<HTMLElement>(".unisystem-directory");
  if (buttons) listen(buttons, () => null, COMMANDS);
}
