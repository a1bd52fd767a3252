/** The documents that need only a few members each. */
import { targets } from "../client/canvas.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { manifest } from "../client/manifest.ts";
import { client } from "../client/options.ts";
import type { Data } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import { transport } from "../world/link.ts";
import { ask } from "../world/queries.ts";
import type { Operation } from "../world/state.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { currentUser, world } from "./registry.ts";
import type { Placeable } from "./scene.ts";

/** Whether a player has each permission, unless their own `permissions` say otherwise. */
const PLAYERS_MAY: Record<string, boolean> = { ACTOR_CREATE: false, MACRO_SCRIPT: true, QUERY_USER: true };

export class User extends Document {
  static override documentName = "User" as const;

  declare _source: Data & { character: string | null };
  declare isGM: boolean;
  declare permissions: Record<string, boolean>;
  declare hotbar: Record<string, string | null>;

  get active(): boolean {
    return transport().isPresent(this.id);
  }

  get isActiveGM(): boolean {
    return this.isGM && this.active;
  }

  get character(): Actor | null {
    return world.Actor.get(this._source.character) ?? null;
  }

  get targets(): Set<Placeable> {
    return this.id === client.userId ? targets : new Set();
  }

  hasPermission(permission: string): boolean {
    const byDefault = PLAYERS_MAY[permission];
    if (byDefault === undefined) throw new Error(`The practice table has no permission "${permission}".`);
    return this.permissions[permission] ?? (this.isGM || byDefault);
  }

  can(permission: string): boolean {
    return this.hasPermission(permission);
  }

  async query(name: string, data: unknown, options: { timeout?: number } = {}): Promise<unknown> {
    checkOptions("User#query", options, ["timeout"]);
    if (!currentUser().hasPermission("QUERY_USER")) throw new Error("You lack permission to query users.");
    return ask(this.id, name, data, options.timeout);
  }

  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<Document | undefined> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }

  getPackLevel(collection: string): number {
    const ownership = manifest.packs.find(({ name }) => `${manifest.id}.${name}` === collection)?.ownership;
    return OWNERSHIP[ownership ? (ownership.PLAYER ?? "NONE") : "OBSERVER"];
  }

  override getUserLevel(user: User): number {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }
}

const AsyncFunction = (async (): Promise<void> => {}).constructor;

export class Macro extends Document {
  static override documentName = "Macro" as const;

  declare command: string;

  override canUserModify(user: User, action: Operation["action"]): boolean {
    return action === "create" || this.testUserPermission(user, "OWNER");
  }

  async execute(): Promise<unknown> {
    return Reflect.apply(Reflect.construct(AsyncFunction, [this.command]), this, []);
  }
}

export class Setting extends Document {
  static override documentName = "Setting" as const;
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;

  declare text: { content: string };
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;

  declare pages: Collection<JournalEntryPage>;
}
