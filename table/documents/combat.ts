import { OWNERSHIP } from "../client/constants.ts";
import { manifest } from "../client/manifest.ts";
import { Roll } from "../client/roll.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import type { User } from "./minor.ts";
import { world } from "./registry.ts";
import type { TokenDocument } from "./scene.ts";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare sceneId: string | null;
  declare tokenId: string | null;
  declare actorId: string | null;
  declare initiative: number | null;

  get token(): TokenDocument | null {
    return world.Scene.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? world.Actor.get(this.actorId) ?? null;
  }

  /** Every combatant is listed: the table has no combatant that is hidden apart from its token. */
  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.name = this.token?.name ?? this.actor?.name ?? "";
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }
}

export class Combat extends Document {
  static override documentName = "Combat" as const;

  declare combatants: Collection<Combatant>;

  get turns(): Combatant[] {
    return this.combatants.contents.toSorted(this._sortCombatants);
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.map(({ id }) => id));
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    const rolling = this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id));
    const updates = rolling.map(async ({ id, actor }) => {
      const roll = actor && (await new Roll(manifest.initiative, actor.getRollData()).evaluate());
      return { _id: id, initiative: roll?.total ?? null };
    });
    await this.updateEmbeddedDocuments("Combatant", await Promise.all(updates));
    return this;
  }
}
