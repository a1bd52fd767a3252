/** Foundry opens a settings menu by making its class and rendering it. This one only fetches the self-test. */
export class SelfTestMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { askSelfTest } = await import("./self-test");
    void askSelfTest();
    return this;
  }
}
