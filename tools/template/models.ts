import { join } from "node:path";
import { ROOT } from "../paths.ts";

/** Throws on a key or a value that the schema does not allow. */
export type Model = new (source: object) => { toObject(): object };

export type Models = Record<"Actor" | "Item" | "ChatMessage", Record<string, Model>>;

/** By a computed path, so that the tools type-check without Foundry's types. */
const load = (path: string) => import(/* @vite-ignore */ join(ROOT, path));

/** The system's data models, running in Node on the practice table's fields. */
export async function loadModels(): Promise<Models> {
  const { TypeDataModel, fields } = await load("table/data/index.ts");
  Object.assign(globalThis, { foundry: { abstract: { TypeDataModel }, data: { fields } } });
  const { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } = await load("src/models/index.ts");
  return { Actor: ACTOR_MODELS, Item: ITEM_MODELS, ChatMessage: MESSAGE_MODELS };
}
