/** No canvas is drawn: this is only the viewed scene, and which of its tokens are selected or targeted. */
import { strict } from "../data/strict.ts";
import { world } from "../documents/registry.ts";
import type { Placeable, Scene } from "../documents/scene.ts";
import { Hooks } from "./hooks.ts";

const VIEWED = "viewedScene";
const NO_SCENE = "";

export const controlled = new Set<Placeable>();
export const targets = new Set<Placeable>();

export function viewedScene(): Scene | undefined {
  const id = sessionStorage.getItem(VIEWED);
  return id === NO_SCENE ? undefined : (world.Scene.get(id) ?? world.Scene.contents[0]);
}

export function viewScene(id: string): void {
  sessionStorage.setItem(VIEWED, id);
  releaseAbsentTokens();
}

export function releaseAbsentTokens(): void {
  const present = viewedScene()?.tokens.map((token) => token.object) ?? [];
  for (const set of [controlled, targets]) for (const token of set) if (!present.includes(token)) set.delete(token);
}

export function watchCanvas(): void {
  for (const hook of ["deleteToken", "deleteScene"]) Hooks.on(hook, releaseAbsentTokens);
}

const tokens = strict("canvas.tokens", {
  get controlled(): Placeable[] {
    return [...controlled];
  },
});

export const canvas = strict("canvas", {
  get ready(): boolean {
    return viewedScene() !== undefined;
  },
  get scene(): Scene | null {
    return viewedScene() ?? null;
  },
  tokens,
});
