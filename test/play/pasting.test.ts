import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { readText } from "../../src/features/importing/reading/text/read.ts";
import { HERO, openTable } from "./helpers.ts";
import { GHOUL, LAYOUTS, MARIT } from "./write-ups.ts";

let matcher;
beforeAll(async () => {
  const { gm } = await openTable();
  matcher = await (await gm.load("features/importing/paste")).loadMatcher();
});

const read = (text) => readText(text, matcher).characters;
const scores = ({ system }) => Object.values(system.attributes).map(({ value }) => value);
const items = (pasted) =>
  pasted.items
    .map(({ name, system }) => `${name}${system.type ? `/${system.type}` : ""} ${system.level ?? system.quantity}`)
    .sort();
const gist = (pasted) => ({
  name: pasted.name,
  scores: scores(pasted),
  life: pasted.system.life,
  items: items(pasted),
});
const remarks = (pasted) => pasted.remarks.map(({ key, about }) => about ?? key);
const SIX = "Str 3 Dex 4 Con 2 Int 2 Per 3 Wil 3";
const ADA = {
  name: "Ada Voss",
  scores: [3, 4, 2, -1, 3, 5],
  life: { bonus: 0, lost: 0 },
  items: ["Dodge 3", "Guns/Rifle 4", "Hard to Kill 2", "Nerves of Steel 1", "Reckless 1"],
};

describe("the reader", () => {
  it.each(Object.entries(LAYOUTS))("reads %s, alone and among others", (_, text) => {
    expect(read(text).map(gist)).toEqual([ADA]);
    expect(remarks(read(text)[0])).toEqual([]);
    const other = text.replace("Ada Voss", "Bo Lund");
    for (const between of ["\n", "\n\n", "\n\n-----\n\n"])
      expect(read([text, other, text].join(between)).map(gist)).toEqual([ADA, { ...ADA, name: "Bo Lund" }, ADA]);
  });

  it("parts any two layouts", () => {
    const wrong = Object.entries(LAYOUTS).flatMap(([a, first]) =>
      Object.entries(LAYOUTS)
        .filter(([, second]) => JSON.stringify(read(`${first}\n\n${second}`).map(gist)) !== JSON.stringify([ADA, ADA]))
        .map(([b]) => `${a} + ${b}`),
    );
    expect(wrong).toEqual([]);
  });

  it("gives the same for typographic text and any line ends", () => {
    for (const text of [MARIT, GHOUL, ...Object.values(LAYOUTS)])
      for (const end of ["\r\n", "\r", "\u2028"])
        expect(
          read(
            `\ufeff${text
              .replaceAll("\n", end)
              .replaceAll(" ", "\u00a0")
              .replace(/-(?=\d)/g, "−")}`,
          ),
        ).toEqual(read(text));
  });

  it.each([
    "3",
    "(3)",
    "(3 levels)",
    "x3",
    "[3]",
    "+3",
    "III",
    "3 (3)",
    "- 3",
    ": 3",
    "(level 3, 3 points)",
    "3 levels",
  ])("reads Hard to Kill %s", (level) =>
    expect(items(read(`${SIX}\nQualities: Hard to Kill ${level}`)[0])).toEqual(["Hard to Kill 3"]),
  );

  it("keeps what it does not know, and says what it chose", () => {
    const [pasted] = read(`Cy
Strength 4 (5), Dex 3/5, Con 2, Int 2, Wil n/a
LP 20/43
Qualities: Hard to Kill 3, Contacts (police, press) (2), Second Wind (4), Hard to Kill 3
Drawbacks: Attractiveness -2
Skills: Mr. Fix-It 2, Getting Medieval 1, Kung Fu 3, Language (French 2, Urdu 1), Juggling
Gear: 2 knives, leather jacket, Colt 1911, shotgun (D8 x 6)
She was a nurse before the Rise, and her Strength 5 days are over.`);
    expect(items(pasted)).toEqual(
      [
        "Hard to Kill 3",
        "Contacts (police, press) 2",
        "Second Wind 1",
        "Attractiveness 1",
        "Mechanics 2",
        "Melee Weapons 1",
        "Brawling 3",
        "Language/French 2",
        "Language/Urdu 1",
        "Juggling 0",
        "Knife 2",
        "Leather/Jacket 1",
        "Colt 1911 1",
        "Shotgun 1",
      ]
        .map((each) => each.replace("Language", "Languages"))
        .sort(),
    );
    expect(pasted.system.life).toEqual({ bonus: 0, lost: 23 });
    expect(remarks(pasted)).toEqual(["twice", "noLevel", "double", "double", "perception", "willpower"]);
    expect(pasted.notes).toEqual([expect.stringMatching(/^She was a nurse.*over\.$/), "shotgun (D8 x 6)", "Wil n/a"]);
  });

  it("reads a zombie, a quick sheet's manoeuvres and a table of several", () => {
    const [dead] = read(
      "Shambler\nStr 2 Con 2\nDex 1 Int -2\nPer 2 Wil 2\nDPs 15 Spd 2\nEPs n/a Essence 6\nSkills: Brawling 2\nAttack: Bite D4 x 2(4)\nStrength: Ordinary (0)\nPower: 5",
    );
    expect([dead.type, dead.system.life.bonus, items(dead)]).toEqual(["npc", -11, ["Brawling 2"]]);
    expect(dead.notes).toEqual(["Attack: Bite D4 x 2(4)", "Strength: Ordinary (0)", "Power: 5", "EPs n/a"]);
    const table =
      "\nManeuvers\nName\tScore\tDamage\tNotes\nDodge\t12\t-\tDefense action\nBite\t14\t15\tMust grapple first\n";
    const ghouls = read((GHOUL + table).repeat(2));
    expect(ghouls.map(({ name, notes }) => [name, notes.length])).toEqual([
      ["Cellar Ghoul", 4],
      ["Cellar Ghoul", 4],
    ]);
    const rows = read("Name\tStr\tDex\tCon\tInt\tPer\tWil\nAl\t1\t2\t3\t4\t5\t6\nBea\t6\t5\t4\t3\t2\t1");
    expect(rows.map((row) => row.name + scores(row).join(""))).toEqual(["Al123456", "Bea654321"]);
    expect(scores(read("Str-3 Dex-4 Con-2 Int-2 Per-3 Wil-3")[0])).toEqual([3, 4, 2, 2, 3, 3]);
  });

  it("gives a weapon that is nearly ours our figures, and says so", () => {
    const [pasted] = read(`${SIX}\nWeapons: 9mm pistol, garden fork (damage 9), vest (AV 6)`);
    expect(pasted.items.map(({ type, ours }) => ours?.name ?? type)).toEqual(["Pistol", "gear", "armour"]);
    expect(remarks(pasted)).toEqual(["noName", "like", "bareWeapon"]);
  });

  it("parts a page on which each character is written another way", () => {
    const page =
      read(`Name: Minion\n${SIX}\nLife Points: 45-60\nSpecial Abilities: Vampire, Increased Life\nPoints (+10) (2)
Name Score Damage Notes\nBite 16 15 Grapple first\n\nJo Kent\nCharacter Type: Hero\nLife Points 44\nAttributes (20)\n${SIX}
Combat Maneuvers\nPunch 8 8 Bash\nZed Dorn\n${SIX}\nLife Points (LP): 26 Weak Spot: Brain (6)\nSkills: Brawling 2 Essence: 12`);
    expect(page.map((each) => [each.name, each.system.life.bonus, items(each), remarks(each)])).toEqual([
      ["Minion", 15, ["Increased Life Points (+10) 1", "Vampirism 1"], ["double", "life"]],
      ["Jo Kent", 14, [], ["life"]],
      ["Zed Dorn", -4, ["Brawling 2", "Weak Spot (Head) 1"], ["life", "essence"]],
    ]);
  });

  it("never throws", () => {
    const words = [...new Set(Object.values(LAYOUTS).join("\n").split(/\b/))];
    const scrap = fc.oneof(
      fc.constantFrom(...words, "\n", "(", ")", "\nExactly: {}", "constructor"),
      fc.string({ unit: "binary" }),
    );
    const property = fc.property(fc.array(scrap, { size: "large" }), (scraps) => {
      expect(read(`${SIX}\nSkills: ${scraps.join("")}`).length).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 15, numRuns: 200 });
  });
});

describe("at the table", () => {
  it("importText makes the actors, keeps printed Life and reports it", async () => {
    const { gm } = await openTable();
    const [marit, ghoul] = await gm.api.importText({
      text: `${MARIT}\n\n${GHOUL}\nHe is <img src=x onerror=alert(1)> and was [[1d6]] once.`,
    });
    expect([marit.name, marit.type, marit.system.budget, marit.system.life.max, marit.system.life.bonus]).toEqual([
      "Marit Oyelaran",
      "character",
      "survivor",
      36,
      0,
    ]);
    expect([ghoul.type, ghoul.system.life.max, ghoul.system.drama.value, ghoul.system.quickScores.combat]).toEqual([
      "npc",
      60,
      1,
      12,
    ]);
    expect(ghoul.system.notes).toContain("printed as 60, where the formula gives 52");
    expect(ghoul.system.notes).toContain("&lt;img");
    expect(ghoul.system.notes).not.toMatch(/<img|\[\[/);
  });

  it("refuses with the cause, and makes nothing", async () => {
    const { gm, player } = await openTable();
    const before = gm.game.actors.size;
    for (const [seat, text, cause] of [
      [gm, "A quiet man.", /no attributes/],
      [gm, SIX.padEnd(204_801), /200 KB/],
      [gm, 3, /text/],
      [player, SIX, /not allowed/],
    ]) {
      expect(await seat.api.importText({ text })).toBeNull();
      expect(JSON.stringify(seat.notices.at(-1))).toMatch(cause);
    }
    expect(gm.game.actors.size).toBe(before);
  });

  it("the dialog follows the text, and makes what it shows", async () => {
    const { gm, settle } = await openTable();
    void (await gm.load("features/importing/paste-dialog")).askPaste();
    await settle();
    await gm.fill(gm.dialog, "Text", "Cy\nStr 3 Dex 2");
    expect(gm.text(gm.dialog)).toContain("Willpower is not given");
    await gm.fill(gm.dialog, "Text", `Cy\n${SIX}`);
    expect(gm.text(gm.dialog)).not.toContain("not given");
    expect(gm.game.actors.getName("Cy")).toBeUndefined();
    await gm.click(gm.dialog, "Create");
    expect(gm.who("Cy").system.scores.dexterity).toBe(4);
  });

  it("Copy as text pastes back to the same character", async () => {
    const { gm } = await openTable();
    const { textOf } = await gm.load("features/importing/copy");
    const essence = (actor) => {
      const { scores: played, life, essence: soul, drama, budget, _source } = actor.system;
      const held = actor.items.contents
        .map((item) => item.toObject())
        .filter(({ type, system }) => type !== "skill" || system.level > 0);
      const plain = held.map(({ name, type, system }) =>
        JSON.stringify([type, name, { ...system, key: 0, description: 0, approval: 0, starting: 0 }]),
      );
      return [
        actor.name,
        actor.type,
        played,
        life.value,
        life.max,
        soul.max,
        drama.value,
        budget,
        _source.attributes,
        plain.sort(),
      ];
    };
    const holds = async (actor) => {
      const text = await textOf(actor);
      const back = await gm.api.importText({ text });
      expect(back.map(essence), text).toEqual([essence(actor)]);
    };
    expect(await textOf(gm.who(HERO))).toMatch(/^Name: .*\nSheet: Character\n/);
    for (const actor of gm.game.actors.contents.filter((each) => each.isPerson())) await holds(actor);

    const name = fc.oneof(
      fc.constantFrom(
        "Hard to Kill",
        "Guns",
        "Pistol",
        "Area 51",
        "Str 3, Dex 2",
        "**x**",
        "A (b",
        "Skills: 2",
        "Zoë’s",
      ),
      fc.string({ minLength: 1 }).map((each) => `x${each}`.trim()),
    );
    const itemOf = (type, fields) =>
      fc.record({
        name,
        type: fc.constant(type),
        system: fc.record({ key: fc.stringMatching(/^[a-z]{6}$/), ...fields }),
      });
    const item = fc.oneof(
      itemOf("skill", {
        level: fc.nat(7),
        type: fc.constantFrom("", "Rifle", "a, 2"),
        speciality: fc.constantFrom("", "Night"),
      }),
      itemOf("quality", { level: fc.nat(7), cost: fc.nat(4), drawback: fc.boolean() }),
      itemOf("weapon", { base: fc.nat(30), quantity: fc.nat(3) }),
      itemOf("gear", { quantity: fc.nat(3) }),
      itemOf("power", { level: fc.nat(7) }),
    );
    const score = fc.record({ value: fc.integer({ min: -3, max: 12 }) });
    const system = fc.record({
      attributes: fc.record({ strength: score, intelligence: score }),
      life: fc.record({ bonus: fc.integer({ min: -9, max: 9 }), lost: fc.nat(60) }),
    });
    const person = fc.record({
      name,
      type: fc.constantFrom("character", "npc"),
      system,
      items: fc.array(item, { maxLength: 6 }),
    });
    const property = fc.asyncProperty(person, async (data) =>
      holds(await gm.run(() => Actor.implementation.create(JSON.parse(JSON.stringify(data))))),
    );
    await fc.assert(property, { seed: 15, numRuns: 30, endOnFailure: true });
  });
});
