import { gmsOnly } from "../documents/audience";
import { post } from "../documents/messages";
import { setting } from "../platform/settings";

/** Once a world, from one client. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed")) return;
  await game.settings.set("unisystem", "welcomed", true);
  await post("welcome", {}, { audience: gmsOnly(false) });
}
