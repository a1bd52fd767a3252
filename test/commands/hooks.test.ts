import { describe, expect, it } from "vitest";
import { THUG, life, open } from "./gunfight.ts";

describe("hooks", () => {
  it.each(["preCalculateDamage", "preApplyDamage"])("%s cancels an Apply and an Update", async (name) => {
    const { gm, shoot, feat, hooked, writes } = await open();
    const card = await shoot();
    for (const button of ["Apply", "Update"]) {
      const sent = writes.length;
      await hooked(
        gm,
        `unisystem.${name}`,
        () => false,
        () => gm.click(card, button),
      );
      expect(writes).toHaveLength(sent);
      await gm.click(card, button);
      if (button === "Apply") await feat(card);
    }
    expect(gm.notices).toHaveLength(2);
    expect(life(gm, THUG)).toBe(-10);
  });

  it("preCalculateDamage changes the blow, and the row is then simply applied", async () => {
    const { gm, shoot, hooked } = await open();
    const card = await shoot();
    const halve = (_actor, { blow }) => void (blow.base /= 2);
    await hooked(gm, "unisystem.preCalculateDamage", halve, () => gm.click(card, "Apply"));
    expect(life(gm, THUG)).toBe(26 - 12);
    expect(gm.buttons(card)).not.toContain("Update");
  });

  it("preCalculateDamage changes what the card shows before Apply", async () => {
    const { gm, shoot, hooked } = await open();
    const halve = (_actor, { blow }) => void (blow.base /= 2);
    await hooked(gm, "unisystem.preCalculateDamage", halve, async () => {
      const card = await shoot();
      expect(gm.text(card)).toMatch(/A module changes this hit.*26 → 14/s);
      await gm.click(card, "Apply");
    });
    expect(life(gm, THUG)).toBe(14);
  });

  it("preRoll gets the weapon and the targets", async () => {
    const { player, shoot, hooked } = await open();
    const seen = [];
    const note = (_actor, { weapon, targets }) => void seen.push(weapon.name, ...targets.map(({ uuid }) => uuid));
    await hooked(player, "unisystem.preRoll", note, shoot);
    expect(seen).toEqual(["Pistol", player.who(THUG).uuid]);
  });
});
