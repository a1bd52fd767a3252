import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readPack } from "../../tools/packs/sources.ts";
import { PAGES } from "../../tools/packs/manual.ts";
import { scratch } from "./scratch.ts";

const entry = (type, key, fields = {}) => ({ name: key, type, icon: "dot", key, description: "Text.", ...fields });
const PISTOL = entry("weapon", "pistol", { ammo: { value: 8, max: 8 } });
const SKILLS = [
  entry("skill", "guns", { starting: true }),
  entry("skill", "notice", { starting: true }),
  entry("skill", "magic"),
];

function read(name, tables) {
  const all = Object.entries({ guns: [PISTOL], skills: SKILLS, ...tables });
  const files = Object.fromEntries(all.map(([pack, rows]) => [`packs/${pack}.yaml`, stringify(rows)]));
  return readPack(name, scratch({ "icons/dot.svg": "", ...files }));
}

const actor = (type, fields) => read("crew", { crew: [entry(type, "al", fields)] })[0];

describe("items", () => {
  test("an entry becomes a document", () => {
    expect(read("guns", { guns: [{ ...PISTOL, description: "*Loud* & proud." }] })[0]).toMatchObject({
      img: "systems/unisystem/icons/dot.svg",
      system: { key: "pistol", description: "<p><em>Loud</em> &amp; proud.</p>", ammo: { max: 8 } },
    });
  });

  test("an id depends on the pack and the key alone, and never changes", () => {
    const [, pistol] = read("guns", { guns: [entry("weapon", "rifle"), { ...PISTOL, name: "Renamed" }] });
    expect(pistol._id).toBe("11c887f4ba2d2980");
  });

  test.each([
    [[{ ...PISTOL, icon: "nope" }], 'packs/guns.yaml: "pistol": there is no icons/nope.svg'],
    [[{ ...PISTOL, type: "npc" }], '"npc" is not an Item type'],
    [[{ ...PISTOL, description: "" }], '"pistol" needs text for "description"'],
    [[PISTOL, { ...PISTOL, name: "Twin" }], '"Twin" repeats the key "pistol"'],
    [["pistol"], "entry 1 must be a set of fields"],
    [PISTOL, "must be a list"],
  ])("bad table %# is refused by name", (guns, message) => {
    expect(() => read("guns", { guns })).toThrow(message);
  });
});

describe("actors", () => {
  test("a person has every starting skill, and any other named", () => {
    const { items, system } = actor("npc", { skills: { magic: 1, guns: 3 } });
    expect(items.map((item) => `${item.system.key} ${item.system.level}`)).toEqual(["guns 3", "notice 0", "magic 1"]);
    expect(system).toEqual({ description: "<p>Text.</p>", started: true });
  });

  test("a vehicle has no skills", () => {
    expect(actor("vehicle").items).toEqual([]);
  });

  test("an owned item can be changed, and owned twice", () => {
    const { items } = actor("vehicle", {
      items: [{ from: "guns/pistol", name: "Spare", ammo: { value: 2 } }, "guns/pistol"],
    });
    expect(items).toMatchObject([
      { name: "Spare", system: { ammo: { value: 2, max: 8 } } },
      { name: "pistol", system: { ammo: { value: 8, max: 8 } } },
    ]);
    expect(items[0]._id).not.toBe(items[1]._id);
  });

  test.each([
    ["character", { actorLink: true, disposition: 1, bar1: { attribute: "life" }, bar2: { attribute: "drama" } }],
    ["npc", { actorLink: false, appendNumber: true, disposition: -1, bar2: { attribute: null } }],
    ["place", { actorLink: true, disposition: 0, bar1: { attribute: null } }],
  ])("the token of a %s", (type, expected) => {
    const { prototypeToken, img } = actor(type, { token: { texture: { scaleX: 2 } } });
    expect(prototypeToken).toMatchObject({ ...expected, texture: { src: img, scaleX: 2 } });
  });

  test.each([
    [{ items: ["guns/cannon"] }, "guns/cannon"],
    [{ items: [{ from: "crew/al" }] }, "crew/al"],
    [{ items: ["pistol"] }, "pistol"],
    [{ skills: { juggling: 1 } }, "skills/juggling"],
  ])("the bad reference in %j is refused by name", (fields, name) => {
    expect(() => actor("npc", fields)).toThrow(`packs/crew.yaml: "al": "${name}" names no item`);
  });
});

describe("the manual", () => {
  function pages(text) {
    const files = Object.fromEntries(PAGES.map((file) => [file, `# About ${file}\n\n${text}`]));
    return readPack("manual", scratch(files))[0].pages;
  }

  test("a page is named by its heading", () => {
    expect(pages("").map(({ name }) => name)).toEqual(PAGES.map((file) => `About ${file}`));
  });

  test("links lead to pages or the web, and images are left out", () => {
    const [players, gm] = pages("[`GM`](gm.md#top), [readme](../README.md), [web](https://example.com)\n\n![x](x.png)");
    const uuid = `Compendium.unisystem.manual.JournalEntry.unisystemManual0.JournalEntryPage.${gm._id}`;
    expect(players.text.content).toBe(`<p>@UUID[${uuid}]{GM}, readme, <a href="https://example.com">web</a></p>\n`);
  });

  test("only code is hidden from Foundry's enrichers", () => {
    const { content } = pages("`[[/test a]]` [[/test b]]\n\n```\n@UUID[c]\n```")[0].text;
    expect(content.match(/\[\[.*?\]\]|@UUID\[/g)).toEqual(["[[/test b]]"]);
    expect(content.replaceAll(/<.*?>/g, "")).toBe("[[/test a]] [[/test b]]\n@UUID[c]\n\n");
  });
});
