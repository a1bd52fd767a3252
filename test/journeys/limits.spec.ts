import { GIANT, expect, test } from "./table.ts";

// A form this large is far slower in jsdom than in a browser.
test("a flight takes 50 barriers", async ({ gm }) => {
  await gm.dice(10);
  await gm.shoot(GIANT, "Quarry Maul", { targets: ["Thug 1"], range: "short" });
  await gm.click("In the way…");
  for (let rows = 1; rows <= 50; rows++) {
    await expect(gm.dialog.locator(".barriers > li")).toHaveCount(rows);
    await gm.button("Add a barrier").dispatchEvent("click");
  }
  await expect(gm.notice).toContainText("at most 50 barriers");
  await expect(gm.dialog.locator(".barriers > li")).toHaveCount(50);
});
