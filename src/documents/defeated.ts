// Who is out of a fight, as Foundry's tracker sees it.
import { alwaysShown } from "../platform/generations";
import { isKeeper } from "./keeper";

export const DEFEATED = "unisystem-defeated";

/** The tracker's skull gives a status. Foundry's own is "dead", which would kill a foe who has only surrendered. */
export function registerDefeated(): void {
  CONFIG.statusEffects.push({
    id: DEFEATED,
    name: "UNISYSTEM.Status.defeated",
    img: "icons/svg/downgrade.svg",
    hud: false,
    ...alwaysShown(),
  });
  CONFIG.specialStatusEffects.DEFEATED = DEFEATED;
  game.settings.register("unisystem", "trackerSet", { scope: "world", config: false, type: Boolean, default: false });
}

/** A new world's tracker stops on every corpse. This is done once, so that a GM can switch it back. */
export async function skipDefeatedOnce(): Promise<void> {
  if (!isKeeper(null) || game.settings.get("unisystem", "trackerSet")) return;
  const config = game.settings.get("core", "combatTrackerConfig");
  await game.settings.set("core", "combatTrackerConfig", { resource: "", ...config, skipDefeated: true });
  await game.settings.set("unisystem", "trackerSet", true);
}
