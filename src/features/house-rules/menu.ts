import { askHouseRules } from "./house-rules-dialog";

/** Foundry opens a settings menu by making its class and rendering it. This one only opens the house rules. */
export class HouseRulesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    void askHouseRules();
    return this;
  }
}
