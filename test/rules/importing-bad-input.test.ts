import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSize, readActor } from "../../src/features/importing/reading/actor";
import { catalogue, fixture, mapLeaves, models, read, withSystem } from "./exported-actors.ts";

const refusal = (run) => {
  try {
    run();
  } catch (error) {
    return error.reason;
  }
};

test("what cannot be read is reported, and never guessed", () => {
  const items = [
    {
      name: "Odd",
      type: "weapon",
      system: { damage: "1d6*@str", damage_type: "9", encumbrance: "1,500" },
      effects: [{ label: "Glow" }],
    },
  ];
  const odd = withSystem({ perception: { value: "3 (5)" }, hp: { value: 900 }, age: "old" }, { items });
  expect(odd.leftovers.map(({ value }) => value)).toEqual([
    "3 (5)",
    "900",
    "old",
    "1d6*@str",
    "poison",
    "1,500",
    "Glow",
  ]);
});

test("a file that cannot be imported is refused with its cause", () => {
  const flat = fixture("flat");
  const deep = JSON.parse(`${"[".repeat(50)}1${"]".repeat(50)}`);
  expect(refusal(() => readActor("{ nope", catalogue))).toBe("notJson");
  expect(refusal(() => read({ ...flat, _stats: { systemId: "dnd5e" } }))).toBe("otherSystem");
  expect(refusal(() => read({ ...flat, _stats: { systemId: "unisystem" } }))).toBe("ownSystem");
  expect(refusal(() => read({ ...flat, items: Array(1001).fill({}) }))).toBe("tooManyItems");
  for (const data of [
    null,
    [flat],
    flat.items[0],
    { type: "character", system: { hp: 3 } },
    { ...flat, system: { deep } },
  ]) {
    expect(refusal(() => read(data))).toBe("notActor");
  }
  expect(() => checkSize(5 * 2 ** 20)).not.toThrow();
  expect(refusal(() => checkSize(5 * 2 ** 20 + 1))).toBe("tooLarge");
});

test("whatever is in its fields, a draft is valid for our models", () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer(),
    fc.constantFrom("constructor", "1d0", "1e9", -1, 2.5, 1_000_000, -1_000_000),
  );
  fc.assert(
    fc.property(fc.infiniteStream(fc.option(junk, { freq: 2, nil: undefined })), (values) => {
      const spoil = (system) => mapLeaves(system, (value) => values.next().value ?? value);
      const { items, system, ...rest } = fixture("flat");
      const draft = read({
        ...rest,
        system: { ...spoil(system), willpower: { value: 2 } },
        items: items.map((item) => ({ ...item, system: spoil(item.system) })),
      });
      expect(() => new models.Actor.character(draft.system)).not.toThrow();
      for (const item of draft.items) expect(() => new models.Item[item.type](item.system)).not.toThrow();
    }),
    { seed: 7, numRuns: 150 },
  );
});
