import { registerMenu } from "../../ui/menu";
import { askHouseRules } from "./house-rules-dialog";

/** Runs once, as Foundry starts. */
export function register(): void {
  registerMenu({
    key: "houseRules",
    name: "HouseRules.title",
    label: "HouseRules.title",
    hint: "HouseRules.hint",
    icon: "fa-solid fa-scale-balanced",
    open: askHouseRules,
  });
}
