import { describe, expect, it } from "vitest";
import { HERO, WELL } from "../harness/index.ts";
import { OTHER, THUG, life, open } from "./gunfight.ts";

describe("the right actor", () => {
  it("draws Essence for one thug, and never for their template", async () => {
    const { gm, settle } = await open();
    const essence = () => [THUG, OTHER, "Thug"].map((name) => gm.who(name).system.essence.value);
    await gm.update(THUG, { "system.essence.value": 5 });
    void gm.load("features/divine/place-dialog").askTap(gm.who(WELL));
    await settle();
    await expect(gm.fill(gm.dialog, "Taken by", "Thug")).rejects.toThrow("no option");
    await gm.fill(gm.dialog, "Taken by", THUG);
    await gm.fill(gm.dialog, "Essence to draw", 30);
    await gm.click(gm.dialog, "Confirm");
    expect(essence()).toEqual([35, 12, 12]);
  });

  it("offers no template in a request for a roll", async () => {
    const { gm, settle } = await open();
    gm.select(THUG);
    void gm.load("features/requests/request-dialog").askRequest();
    await settle();
    expect(gm.text(gm.dialog)).toContain(THUG);
    expect(gm.text(gm.dialog)).not.toMatch(/Thug(?! \d)/);
  });

  it("refuses a macro that targets a template", async () => {
    const { gm, writes, done } = await open();
    const [targets, sent] = [[gm.who("Thug")], writes.length];
    await done(gm.api.applyDamage({ targets, amount: 7 }));
    await done(gm.api.attack({ actor: gm.who(HERO), weapon: "Pistol", targets }));
    const refusal = "Each token of Thug is someone of its own. Choose a token.";
    expect(gm.notices.map(({ text }) => text)).toEqual([refusal, refusal]);
    expect(writes).toHaveLength(sent);
  });

  it("gives each token of a new vehicle its own hull", async () => {
    const { gm, done, hurt } = await open();
    await done(
      gm.run(async () => {
        const van = await Actor.create({ name: "Van", type: "vehicle" });
        const { actorLink } = van.prototypeToken;
        const tokens = ["Van A", "Van B"].map((name) => ({ name, actorId: van.id, actorLink }));
        await gm.token(THUG).parent.createEmbeddedDocuments("Token", tokens);
      }),
    );
    const hull = life(gm, "Van A");
    await hurt("Van A", 7);
    expect([life(gm, "Van A"), life(gm, "Van B")]).toEqual([hull - 7, hull]);
  });

  it.each([
    ["applyDamage", { amount: 7, targets: undefined }],
    ["applyDamage", { amount: 7, targets: null }],
    ["applyDamage", { amount: 7, targets: [] }],
    ["applyDamage", { amount: 7, targets: [undefined] }],
    ["attack", { weapon: "Punch", actor: undefined }],
    ["attack", { weapon: "Punch", actor: [] }],
    ["rollTest", { attribute: "strength", actor: [] }],
  ])("refuses %s(%j), whoever is targeted or selected", async (call, options) => {
    const { gm, writes, settle } = await open();
    gm.target(THUG);
    gm.select(OTHER);
    const sent = writes.length;
    expect(await gm.api[call](options)).toBeNull();
    await settle();
    expect(gm.notices).toHaveLength(1);
    expect(writes).toHaveLength(sent);
  });
});
