import { describe, expect, it } from "vitest";
import { fields, TypeDataModel } from "../../table/data/index.ts";
import { expandObject } from "../../table/data/objects.ts";
import { checkOptions, strict } from "../../table/data/strict.ts";

const { ArrayField, NumberField, SchemaField, StringField, TypedSchemaField } = fields;

class Gun extends TypeDataModel {
  static override defineSchema(): ReturnType<typeof TypeDataModel.defineSchema> {
    return {
      rounds: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 6 }),
      kind: new StringField({ required: true, choices: ["pistol", "rifle"], initial: "pistol" }),
      modifiers: new ArrayField(new SchemaField({ value: new NumberField({ initial: 1 }) })),
    };
  }
}

describe("a model", () => {
  it("fills in initial values", () => {
    expect(new Gun({ modifiers: [{}] }).toObject()).toEqual({ rounds: 6, kind: "pistol", modifiers: [{ value: 1 }] });
  });

  it.each([
    [{ round: 1 }, "system.round is not in the schema"],
    [{ modifiers: [{ bonus: 1 }] }, "system.modifiers.0.bonus is not in the schema"],
    [{ rounds: null }, "may not be empty"],
    [{ rounds: "many" }, "must be a number"],
    [{ rounds: -1 }, "must be at least 0"],
    [{ kind: "cannon" }, "must be one of"],
  ])("refuses %j", (source, message) => {
    expect(() => new Gun(source)).toThrow(message);
  });

  it.each(["parent", "invalid", "toObject", "total"])("refuses a field named %s, which it has already", (name) => {
    class Clashing extends TypeDataModel {
      static override defineSchema = () => ({ [name]: new NumberField() });

      get total(): number {
        return 0;
      }
    }
    expect(() => new Clashing()).toThrow(`"${name}" is both a field and a member`);
  });

  it("refuses a field that another schema holds", () => {
    const shared = new NumberField();
    expect(() => new SchemaField({ a: shared, b: shared })).toThrow("one schema only");
  });
});

describe("a field of several types", () => {
  const typed = (type: string) => new StringField({ required: true, choices: [type], initial: type });

  class Log extends TypeDataModel {
    static override defineSchema = () => ({
      entries: new ArrayField(
        new TypedSchemaField({
          hit: { type: typed("hit"), life: new NumberField({ min: 0, initial: 0 }) },
          payment: { type: typed("payment"), drama: new NumberField({ initial: 1 }) },
        }),
      ),
    });
  }

  it("fills in each entry from the schema of its own type", () => {
    const { entries } = new Log({ entries: [{ type: "hit", life: 4 }, { type: "payment" }] }).toObject();
    expect(entries).toEqual([
      { type: "hit", life: 4 },
      { type: "payment", drama: 1 },
    ]);
  });

  it.each([
    [{}, "does not have a valid type"],
    [{ type: "healing" }, "does not have a valid type"],
    [{ type: "toString" }, "does not have a valid type"],
    ["hit", "does not have a valid type"],
    [{ type: "hit", drama: 1 }, "system.entries.0.drama is not in the schema"],
    [{ type: "hit", life: -1 }, "must be at least 0"],
  ])("refuses %j", (entry, message) => {
    expect(() => new Log({ entries: [entry] })).toThrow(message);
  });
});

describe("an update from a form", () => {
  const clean = (form: Record<string, unknown>): unknown =>
    Gun.schema.clean(expandObject(form), "system", { partial: true, clamp: true });

  it("is cast and clamped, and gains no other keys", () => {
    expect(clean({ rounds: -2.4, "modifiers.0.value": "2" })).toEqual({ rounds: 0, modifiers: [{ value: 2 }] });
  });

  it("may not skip rows of a list", () => {
    expect(() => clean({ "modifiers.1.value": 2 })).toThrow("must be a whole list");
  });
});

describe("the API", () => {
  it("throws on an unknown member", () => {
    expect(() => Reflect.get(strict("game", { ready: true }), "socket")).toThrow("no game.socket");
  });

  it("throws on an unknown option", () => {
    expect(() => checkOptions("update", { recursive: false }, ["diff"])).toThrow('no option "recursive"');
  });
});
