import { documentClass } from "../client/config.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { type Data, getProperty } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import { applyDelta } from "../world/state.ts";
import { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import type { User } from "./minor.ts";
import { world } from "./registry.ts";

/** What the canvas would draw for a token. */
export interface Placeable {
  readonly document: TokenDocument;
  readonly name: string;
  readonly actor: Actor | null;
}

export interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
}

function placeable(document: TokenDocument): Placeable {
  return strict("Token", {
    document,
    get name(): string {
      return document.name;
    },
    get actor(): Actor | null {
      return document.actor;
    },
  });
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;

  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare hidden: boolean;
  declare delta: Data;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  readonly object = placeable(this);
  #synthetic?: Actor;

  get actor(): Actor | null {
    const base = world.Actor.get(this.actorId);
    if (!base || this.actorLink) return base ?? null;
    if (!this.#synthetic) {
      const actor = new (documentClass("Actor"))(applyDelta(base._source, this.delta), { parent: this });
      if (!(actor instanceof Actor)) throw new Error("CONFIG.Actor.documentClass must extend Actor.");
      this.#synthetic = actor;
    }
    return this.#synthetic;
  }

  /** Brings an unlinked token's actor up to date with its base and its delta. */
  _resetActor(render: boolean): void {
    const base = world.Actor.get(this.actorId);
    if (base && !this.actorLink) {
      this.#synthetic?._reset(applyDelta(base._source, this.delta));
      if (render) this.#synthetic?.render();
    } else {
      this._closeSheets();
      this.#synthetic = undefined;
    }
  }

  override _closeSheets(): void {
    this.#synthetic?._closeSheets();
  }

  override getEmbeddedDocument(documentName: string, id: string): Document | undefined {
    if (this.actorLink) throw new Error(`A linked token embeds no ${documentName}.`);
    return documentName === "Actor" && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  getBarAttribute(bar: "bar1" | "bar2"): Bar | null {
    const { attribute } = this[bar];
    const [value, max] = ["value", "max"].map((key) => getProperty(this.actor?.system, `${attribute}.${key}`));
    return attribute && typeof value === "number" && typeof max === "number"
      ? { type: "bar", attribute, value, max }
      : null;
  }
}

export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare tokens: Collection<TokenDocument>;
}
