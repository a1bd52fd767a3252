import { viewedScene } from "../client/canvas.ts";
import { CONFIG } from "../client/config.ts";
import { generation } from "../client/options.ts";
import { asData, type Data, getProperty } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { type ActiveEffect, statusEffectData } from "./effect.ts";
import type { User } from "./minor.ts";
import { world } from "./registry.ts";

export class Item extends Document {
  static override documentName = "Item" as const;

  declare effects: Collection<ActiveEffect>;

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  static override migrateData(data: Data): Data {
    return { ...data, img: data.img || this.getDefaultArtwork(data).img };
  }

  get actor(): Document | null {
    return this.parent;
  }
}

export class Actor extends Document {
  static override documentName = "Actor" as const;

  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: {
    name: string;
    appendNumber: boolean;
    width: number;
    height: number;
    texture: { src: string | null };
  };

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: "icons/svg/mystery-man.svg", texture: { src: "icons/svg/mystery-man.svg" } };
  }

  static override migrateData(data: Data): Data {
    return { ...data, img: data.img || this.getDefaultArtwork(data).img };
  }

  get token(): Document | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get hasPlayerOwner(): boolean {
    return world.User.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    // V14 gathers roll data for "@" in effects here: before anything is derived, and even with no effect.
    if (generation === 14) this.getRollData();
    for (const effect of this.allApplicableEffects()) if (effect.active) effect.applyTo(this);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  /** Only as the system calls it: the documents of its tokens on the viewed scene, or of the linked ones alone. */
  getActiveTokens(linked: boolean, document: boolean): Document[] {
    if (!document) throw new Error("The practice table has only getActiveTokens(linked, true).");
    return viewedScene()?.tokens.filter((token) => (token.actorLink || !linked) && token.actorId === this.id) ?? [];
  }

  /** The live model, not a copy: a caller that adds to it changes the actor. */
  getRollData(): object {
    return this.system;
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    return this.update({ [`system.${path}`]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted });
  }

  async toggleStatusEffect(
    id: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    checkOptions("toggleStatusEffect", options, ["active", "overlay"]);
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`CONFIG.statusEffects has no "${id}".`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length > 0) {
      if (options.active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map((effect) => effect.id),
      );
      return false;
    }
    if (options.active === false) return undefined;
    return (
      await this.createEmbeddedDocuments("ActiveEffect", [statusEffectData(status, options.overlay)], { keepId: true })
    )[0];
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if (changes.ownership && !user.isGM) throw new Error("Only a GM may change an actor's ownership.");
    // A token that still wears the portrait follows it.
    if (changes.img && !this.isToken && this.prototypeToken.texture.src === this.img) {
      changes.prototypeToken = { texture: { src: changes.img }, ...asData(changes.prototypeToken) };
    }
    return super._preUpdate(changes, options, user);
  }
}
