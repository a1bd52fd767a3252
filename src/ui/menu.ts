// The buttons that the system adds to Foundry's settings. Foundry opens one by making its class and rendering it.
import { type TextKey, attempt } from "../platform/text";

interface Menu {
  key: "houseRules" | "selfTest" | "welcome";
  name: TextKey;
  label: TextKey;
  hint: TextKey;
  icon: string;
  open: () => Promise<unknown>;
}

/** For the GM alone. Its class draws nothing, and only calls `open`. */
export function registerMenu({ key, name, label, hint, icon, open }: Menu): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      void attempt(open);
      return this;
    }
  }
  const words = { name: `UNISYSTEM.${name}`, label: `UNISYSTEM.${label}`, hint: `UNISYSTEM.${hint}` };
  game.settings.registerMenu("unisystem", key, { ...words, icon, type: Opener, restricted: true });
}
