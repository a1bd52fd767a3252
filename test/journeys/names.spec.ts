import { expect, test } from "./table.ts";

test("the minified script's rolls and sheets answer to the names that worlds have stored @wiring", async ({ gm }) => {
  const names = await gm.run(async () => {
    const sheets = [];
    for (const type of ["character", "place", "vehicle"]) sheets.push((await Actor.create({ name: type, type })).sheet);
    sheets.push((await entry("guns:Pistol")).sheet);
    return [...CONFIG.Dice.rolls.slice(-2), ...sheets.map((sheet) => sheet.constructor)].map(({ name }) => name);
  });
  expect(names).toEqual([
    "LadderRoll",
    "OpenEndedRoll",
    "CharacterSheet",
    "PlaceSheet",
    "VehicleSheet",
    "UnisystemItemSheet",
  ]);
});
