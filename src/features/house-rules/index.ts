import { HouseRulesMenu } from "./menu";

/** Runs once, as Foundry starts. */
export function register(): void {
  game.settings.registerMenu("unisystem", "houseRules", {
    name: "UNISYSTEM.HouseRules.title",
    label: "UNISYSTEM.HouseRules.title",
    hint: "UNISYSTEM.HouseRules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesMenu,
    restricted: true,
  });
}
