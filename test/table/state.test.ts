import { beforeEach, describe, expect, it } from "vitest";
import { asData, asDataList, type Data } from "../../table/data/objects.ts";
import { applyDelta, type DocumentName, type Operation, WorldState } from "../../table/world/state.ts";

const FIRST_THUG = "Scene.s.Token.t1.Actor.thug";

let state: WorldState;

function write(action: Operation["action"], documentName: DocumentName, parent: string, entry: Data): void {
  const path = parent ? parent.split(".") : [];
  state.plan({ action, documentName, parent: path, entries: [entry], options: {}, userId: "gm" })();
}

function tokenActors(): Data[] {
  const base = asData(state.get("Actor", "thug"));
  return asDataList(state.get("Scene", "s")?.tokens).map((token) => applyDelta(base, asData(token.delta)));
}

beforeEach(() => {
  state = new WorldState({
    actors: [{ _id: "thug", system: { life: 20, drama: 0 }, items: [{ _id: "gun", rounds: 6 }] }],
    scenes: [{ _id: "s", tokens: ["t1", "t2"].map((_id) => ({ _id, actorId: "thug", delta: {} })) }],
  });
});

describe("an unlinked token", () => {
  it("is hurt alone, and still follows its base actor in all else", () => {
    write("update", "Actor", "Scene.s.Token.t1", { _id: "thug", system: { life: 5 } });
    write("update", "Actor", "", { _id: "thug", system: { drama: 1 } });
    expect(tokenActors().map((actor) => actor.system)).toEqual([
      { life: 5, drama: 1 },
      { life: 20, drama: 1 },
    ]);
  });

  it("spends its own rounds", () => {
    write("update", "Item", FIRST_THUG, { _id: "gun", rounds: 5 });
    expect(tokenActors().map((actor) => actor.items)).toMatchObject([[{ rounds: 5 }], [{ rounds: 6 }]]);
  });

  it("loses an item alone", () => {
    write("delete", "Item", FIRST_THUG, { _id: "gun" });
    expect(tokenActors().map((actor) => asDataList(actor.items).length)).toEqual([0, 1]);
  });
});

describe("the world", () => {
  it("refuses a duplicate id", () => {
    expect(() => write("create", "Item", FIRST_THUG, { _id: "gun" })).toThrow("already exists");
  });

  it("refuses a write to a document that has gone", () => {
    write("delete", "Actor", "", { _id: "thug" });
    expect(() => write("update", "Item", "Actor.thug", { _id: "gun", rounds: 0 })).toThrow("does not exist");
  });
});
