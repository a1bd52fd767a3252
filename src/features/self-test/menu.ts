import { askSelfTest } from "./self-test";

/** Foundry opens a settings menu by making its class and rendering it. This one only opens the self-test. */
export class SelfTestMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    void askSelfTest();
    return this;
  }
}
