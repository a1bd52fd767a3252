import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { readText } from "../../src/features/importing/reading/text/read.ts";
import { HERO, openTable } from "./helpers.ts";
import { GHOUL, LAYOUTS, MARIT } from "./write-ups.ts";

let matcher;
beforeAll(async () => {
  const { gm } = await openTable();
  matcher = await (await gm.load("features/importing/create")).loadMatchers();
});

const read = (text) => readText(text, matcher).characters;
const scores = ({ system }) => Object.values(system.attributes).map(({ value }) => value);
const items = (pasted) =>
  pasted.items
    .map(({ name, system }) => `${name}${system.type ? `/${system.type}` : ""} ${system.level ?? system.quantity}`)
    .sort();
const names = (pasted) => pasted.items.map(({ name }) => name);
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

  it.each([
    "Spells: Hush (3), Binding (5)",
    "Spells: Hush 3, Binding 5",
    "Powers: Hush (Power Level 3), Binding (PL 5)",
    "Powers: Hush PL 3, Binding PL5",
    "Powers: Hush, Power Level 3; Binding, PL 5",
    "Spells\nHush - Power Level 3\nBinding: PL 5",
    "Spells\nHush\nPower Level: 3\nBinding\nPower Level 5",
  ])("keeps the Power Levels in %j", (text) => {
    const spells = read(`Cy\n${SIX}\n${text}`)[0].items;
    expect(
      spells.map(({ name, system }) => [name, system.way, system.powerLevel, system.points, system.level]),
    ).toEqual([
      ["Hush", "spell", 3, undefined, undefined],
      ["Binding", "spell", 5, undefined, undefined],
    ]);
  });

  it("takes no other number for a Power Level", () => {
    const powers = read(`Cy\n${SIX}\nPowers: Hush (3)\nSpells: Owl Sight (2 points)`)[0].items;
    expect(powers.map(({ system }) => system)).toEqual([3, 2].map((points) => ({ kind: "harmless", points })));
  });

  it.each(["7 (20)", "(20)", "7"])("prices Essence Channeling %s by its dearer levels", (figures) => {
    const [pasted] = read(`Cy\n${SIX}\nQualities: Essence Channeling ${figures}`);
    expect(pasted.items[0].system).toEqual({ level: 7, cost: 2 });
    expect(remarks(pasted)).not.toContain("cost");
  });

  it("reads a zombie, a quick sheet's manoeuvres and a table of several", () => {
    const [dead] = read(
      "Shambler\nStr 2 Con 2\nDex 1 Int -2\nPer 2 Wil 2\nDPs 15 Spd 2\nEPs n/a Essence 6\nSkills: Brawling 2\nAttack: Bite D4 x 2(4)\nStrength: Ordinary (0)\nPower: 5",
    );
    expect([dead.type, dead.system.life.bonus, names(dead)]).toEqual([
      "npc",
      -11,
      ["Brawling", "Bite", "Feels No Pain", "Dead Flesh"],
    ]);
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
      ["Minion", 5, ["Bite undefined", "Increased Life (+10) 1", "Vampirism 1"], ["double", "life"]],
      ["Jo Kent", 14, [], ["life"]],
      ["Zed Dorn", -4, ["Brawling 2", "Weak Spot (Head) 1"], ["life", "essence"]],
    ]);
  });

  it.each([
    ["Equipment: Stake, Crossbow", ["Stake", "Crossbow"]],
    ["Equipment: Bite, Claws", ["Bite", "Claws"]],
    ["Special Abilities: Bite, Claws", ["Bite", "Claws"]],
    ["Attacks: Bite, Claws", ["Bite", "Claws"]],
    ["Gear: .38 revolver.", [".38 revolver"]],
  ])("finds the weapons of %s", (line, weapons) => {
    const [pasted] = read(`${SIX}\n${line}`);
    expect(pasted.items.map(({ name, type }) => [name, type])).toEqual(weapons.map((name) => [name, "weapon"]));
  });

  it.each([
    ["Primary", "Derived: LP 50"],
    ["Basics", "The rest: LP 50, Speed 12"],
  ])("takes no label such as %s for a name", (label, pools) => {
    const [ines] = read(`Ines Varga\n${label}: Str 3 Dex 3 Con 3 Int 2 Per 2 Wil 2\n${pools}`);
    expect([ines.name, ines.system.life.bonus]).toEqual(["Ines Varga", 50 - 34]);
  });

  it.each([
    ["Bite damage D4 x 2", { dice: { faces: 4, multiplier: 2 }, scale: "" }],
    ["Bite (D4 x 2(4) slashing)", { dice: { multiplier: 2 }, damageType: "slashing" }],
    ["Tail lash, damage D6(3) x Strength", { dice: { faces: 6, multiplier: 1 }, scale: "strength", ranged: false }],
    ["Bite 7", { base: 7, dice: { count: 0 } }],
  ])("reads the attack %s", (attack, system) =>
    expect(read(`${SIX}\nAttack: ${attack}`)[0].items).toMatchObject([{ type: "weapon", system }]),
  );

  it.each([
    "Name, Score, Damage, Notes\nClaw 14 18 Slash",
    "Name\tScore\tDamage\tNotes\nDodge\t12\t-\nClaw\t14\t18\tSlash",
  ])("gives a quick NPC the attack in %j", (table) => {
    const [ghoul] = read(`${GHOUL}\n${table}`);
    expect(ghoul.items.slice(2)).toMatchObject([
      { name: "Claw", type: "weapon", system: { accuracy: 14 - 12, base: 18, scale: "", damageType: "slashing" } },
    ]);
  });

  it.each([
    ["Skills\nShe learned most of these on the night shift.\nDodge 3\nJuggling 2", ["Dodge", "Juggling"]],
    ["Skills\n\nAll learned the hard way:\n\n* Dodge 3\n* Juggling 2", ["Dodge", "Juggling"]],
    ["Skills\nDodge 3 <!-- was 2, check -->\n<!-- Guns 4,\nNotice 1 -->\nJuggling 2", ["Dodge", "Juggling"]],
    [
      "Spells\nOwl Sight 2\nSees 900 feet by moon, 500 feet in starlight\nEmber Ward\nRange: 10 yards\nTurns aside small flames for up to\n3 turns\n\nHush 1",
      ["Owl Sight", "Ember Ward", "Hush"],
    ],
    ["Spells\n* Owl Sight 2\n* Sees 900 feet by moon, 500 feet in starlight.\n* Hush 1", ["Owl Sight", "Hush"]],
    ["Skills: She learned these at sea, mostly, from Bo.\nDodge 3\nJuggling 2", ["Dodge", "Juggling"]],
    ["Gear\nLamp\nLights 20 yards for 6 hours.\nRope", ["Lamp", "Rope"]],
    ["Spells: Owl Sight 2 - far by moon, 500 feet in starlight", ["Owl Sight"]],
  ])("makes no item of the prose in %j", (text, listed) =>
    expect(names(read(`Cy\n${SIX}\n${text}`)[0])).toEqual(listed),
  );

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

  it("Dead Points give a zombie, with its bite", async () => {
    const { gm } = await openTable();
    await gm.set("ruleset", "classic");
    const text = `Walker\n${SIX}\nDead Points 15\nWeak Spot: Brain\nAttack: Bite damage D4 x 2`;
    const [{ type, system, items: held }] = await gm.api.importText({ text });
    expect([type, system.life.max]).toEqual(["npc", 15]);
    expect(system.traits).toMatchObject({ painless: true, weakSpot: "head", plainBullets: true });
    expect(held.getName("Bite").system).toMatchObject({
      natural: true,
      scale: "",
      dice: { count: 1, faces: 4, multiplier: 2 },
    });
  });

  it("Paste and Import match the same names, the world's own among them", async () => {
    const { gm } = await openTable();
    await gm.set("ruleset", "classic");
    await gm.run(() => Item.implementation.create({ name: "Eel Prod", type: "weapon", system: { base: 17 } }));
    const { loadMatchers, readFile, createFrom } = await gm.load("features/importing/create");
    const skills = ["Climbing", "Doctor", "Guns (Rifle)"];
    const exported = {
      name: "Filed",
      type: "character",
      system: { strength: { value: 2 } },
      items: [
        ...skills.map((name) => ({ name, type: "skill", system: { level: 2 } })),
        { name: "Feels No Pain", type: "aspect", system: {} },
        { name: "eel prod", type: "weapon", system: { damage: 0 } },
      ],
    };
    await createFrom(
      await readFile({ size: 1, text: async () => JSON.stringify(exported) }, (await loadMatchers()).all),
    );
    await gm.api.importText({
      text: `Typed\n${SIX}\nSkills: ${skills.join(" 2, ")} 2\nQualities: Feels No Pain\nGear: eel prod`,
    });
    for (const actor of [gm.who("Filed"), gm.who("Typed")]) {
      const held = actor.items.filter(({ system }) => ["climbing", "doctor", "guns"].includes(system.key));
      expect(held.map(({ name, system }) => [name, system.type, system.level, system.special])).toEqual([
        ["Climbing", "", 2, false],
        ["Medicine", "", 2, true],
        ["Guns", "Rifle", 2, false],
      ]);
      expect([
        actor.system.traits.painless,
        actor.items.getName(actor.name === "Filed" ? "eel prod" : "Eel Prod").system.base,
      ]).toEqual([true, 17]);
    }
  });

  it("markup on an Exactly line is cleaned like any other", async () => {
    const { gm } = await openTable();
    const exact = { type: "actor", name: "Cy", system: { ties: '<p onclick="alert(1)">Bo</p>' } };
    const [cy] = await gm.api.importText({ text: `${SIX}\nExactly: ${JSON.stringify(exact)}` });
    expect(cy.system.ties).toBe("<p>Bo</p>");
  });

  it("a copy's spent experience still names the skill that it raised", async () => {
    const { gm } = await openTable();
    const { id } = gm.who(HERO).items.getName("Guns");
    await gm.update(HERO, { "system.history": [{ id: "a", subject: id, level: 2, points: 4 }] });
    const text = await (await gm.load("features/importing/copy")).textOf(gm.who(HERO));
    const [back] = await gm.api.importText({ text });
    expect(back.items.get(back.system.history[0].subject)?.name).toBe("Guns");
  });

  it("Copy as text pastes back every field of a character and its items, but those listed", async () => {
    const { gm } = await openTable();
    const { textOf } = await gm.load("features/importing/copy");
    const { ACTOR_MODELS, ITEM_MODELS } = await gm.load("models/index");
    const exceptions = [
      "started",
      "formerOwners",
      "steps",
      "pending",
      "receipts",
      "books",
      "wounds",
      "old",
      "effects",
      "clock",
      "castings",
      "gathered",
      "ticked",
    ];
    const copied = (fields) => Object.fromEntries(Object.entries(fields).filter(([key]) => !exceptions.includes(key)));
    const held = (actor) =>
      actor.toObject().items.map(({ name, type, system }) => JSON.stringify([type, name, system]));
    const holds = async (actor) => {
      const text = await textOf(actor);
      const [back, ...more] = await gm.api.importText({ text });
      expect([back.name, back.type, more], text).toEqual([actor.name, actor.type, []]);
      expect(copied(back.toObject().system), text).toEqual(copied(actor.toObject().system));
      // A starting skill that the character lacks is added, untrained.
      const added = (item) =>
        item.type === "skill" &&
        item.system.starting &&
        item.system.level === 0 &&
        !actor.items.some(({ system }) => system.key === item.system.key);
      const kept = held(back).filter((_, at) => !added(back.items.contents[at]));
      expect(kept.sort(), text).toEqual(held(actor).sort());
      expect(text).not.toMatch(/^(Story|Note): .*informer/m);
    };
    expect(await textOf(gm.who(HERO))).toMatch(/^Name: .*\nSheet: Character\n/);
    for (const actor of gm.game.actors.contents.filter((each) => each.isPerson())) await holds(actor);

    const awkward = [
      "Hard to Kill",
      "Guns",
      "Pistol",
      "Area 51",
      "Str 3, Dex 2",
      "**x**",
      "A (b",
      "Skills: 2",
      "Zoë’s",
      "<!-- a -->",
    ];
    const words = fc.oneof(
      fc.constantFrom(...awkward),
      fc.string().map((each) => `x${each}`.trim()),
    );
    const prose = fc.constantFrom(
      "",
      "<p>Attack: Bite 3</p>",
      '<p><em>Tall</em></p><section class="secret"><p>An informer.</p></section>',
    );
    const record = (fields) =>
      fc.record(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, valueOf(field)])));
    function valueOf(field) {
      const { min = -9, max = Infinity, choices, nullable } = field;
      const values = {
        NumberField: () => fc.integer({ min: Math.max(min, -9), max: Math.min(max, Math.max(min, 0) + 12) }),
        StringField: () => (choices ? fc.constantFrom(...choices) : words),
        HTMLField: () => prose,
        BooleanField: () => fc.boolean(),
        ObjectField: () => fc.dictionary(fc.constantFrom("a", "b"), fc.nat(3)),
        ArrayField: () => fc.array(valueOf(field.element), { maxLength: 2 }),
        SchemaField: () => record(field.fields),
        TypedSchemaField: () => fc.oneof(...Object.values(field.types).map(valueOf)),
      }[field.constructor.name]();
      return nullable ? fc.option(values) : values;
    }
    const documentOf = (type, fields, more) =>
      fc.record({ name: words, type: fc.constant(type), system: record(fields), ...more });
    const everyType = fc.tuple(
      ...Object.entries(ITEM_MODELS)
        .filter(([type]) => type !== "effect")
        .map(([type, model]) => documentOf(type, model.schema.fields)),
    );
    const person = fc.oneof(
      ...["character", "npc"].map((type) =>
        documentOf(type, copied(ACTOR_MODELS[type].schema.fields), { items: everyType }),
      ),
    );
    const property = fc.asyncProperty(person, async (data) =>
      holds(await gm.run(() => Actor.implementation.create(JSON.parse(JSON.stringify(data))))),
    );
    await fc.assert(property, { seed: 15, numRuns: 30, endOnFailure: true });
  });
});
