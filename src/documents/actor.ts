import type { CharacterModel } from "../models/person";
import { keepFull } from "../models/pools";
import { icon } from "../platform/assets";
import { ruleset } from "../platform/settings";
import { writeSystem } from "../platform/system-data";
import { type Paths, Problem } from "../platform/text";
import { requirePresent } from "../platform/world";
import { total } from "../rules/core/terms";
import { start } from "./new-actor";
import { mirrorStatuses } from "./statuses";

export type Person = Actor.OfType<"character" | "npc">;
export type Vehicle = Actor.OfType<"vehicle">;
export type PlaceOfPower = Actor.OfType<"place">;
/** Anything that can be hit. */
export type Target = Person | Vehicle;

export type PersonChanges = Partial<Record<Paths<CharacterModel["_source"]>, unknown>>;

/** By UUID, since Foundry may rebuild an unlinked token's actor at any time. */
const queues = new Map<string, Promise<unknown>>();

/** Bars that Foundry would hold between 0 and the maximum, and the least that each may really be. */
const FLOORS: Record<string, number> = { life: -Infinity, essence: -Infinity, endurance: -Infinity, drama: 0, flux: 0 };

export class UnisystemActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = icon(type ?? "character");
    return { img, texture: { src: img } };
  }

  isPerson(): this is Person {
    return this.type === "character" || this.type === "npc";
  }

  isVehicle(): this is Vehicle {
    return this.type === "vehicle";
  }

  isPlace(): this is PlaceOfPower {
    return this.type === "place";
  }

  isTarget(): this is Target {
    return this.isPerson() || this.isVehicle();
  }

  /** Its token's name: "Thug 2" rather than "Thug", and a disguise rather than the truth. */
  get tableName(): string {
    return (this.token ?? this.getActiveTokens(true, true)[0] ?? this).name;
  }

  /** Whether this user may know its armour and Life. */
  get isObserved(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  get sortedItems(): Item.Implementation[] {
    return this.items.contents.toSorted(inOrder);
  }

  itemsOf<Type extends Item.ConfiguredSubType>(type: Type): Item.OfType<Type>[] {
    const items: Item.Implementation[] = this.items.contents;
    return items.filter((item) => item.is(type)).sort(inOrder);
  }

  requireOwner(): void {
    if (!this.isOwner) throw new Problem("notOwner", { name: this.tableName });
  }

  /** Runs this client's commands on the actor one at a time. Read the actor inside, and never nest two on one actor. */
  async inTurn<T>(command: () => Promise<T>): Promise<T> {
    const { uuid } = this;
    this.requireOwner();
    if (this.pack) throw new Problem("inCompendium", { name: this.name });
    const run = (): Promise<T> => {
      requirePresent(this);
      return command();
    };
    const turn = (queues.get(uuid) ?? Promise.resolve()).then(run, run);
    const leave = (): boolean => queues.get(uuid) === turn && queues.delete(uuid);
    queues.set(uuid, turn);
    turn.then(leave, leave);
    return turn;
  }

  edit(changes: PersonChanges): Promise<void> {
    return writeSystem(this, changes);
  }

  /** A copy: Foundry's own is the live data model. */
  override getRollData(): Record<string, unknown> {
    const data = { ...super.getRollData() };
    // V14 asks for it while applying effects, before anything has been derived.
    if (!this.isPerson() || !Object.hasOwn(this.system, "parts")) return { ...data, initiative: 0 };
    return { ...data, ...this.system.scores, initiative: total(this.system.initiativeTerms(ruleset())) };
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta: boolean = false,
    isBar: boolean = true,
  ): Promise<this | undefined> {
    const floor = FLOORS[attribute];
    if (!isBar || floor === undefined) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const path = `${attribute}.value`;
    await this.inTurn(() => {
      const from = isDelta ? Number(foundry.utils.getProperty(this.system, path)) : 0;
      return writeSystem(this, { [path]: Math.max(floor, Math.round(from + value)) });
    });
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    await start(this, data);
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    // An update that is not recursive would replace all of `system` with whatever was added to it.
    if (this.isTarget() && options.recursive !== false) keepFull(changed, this._source, this.system.pools);
    return super._preUpdate(changed, options, user);
  }

  protected override _onCreate(
    data: Actor.CreateData,
    options: Actor.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    if (userId === game.user.id) void mirrorStatuses(this);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (userId === game.user.id) void mirrorStatuses(this);
  }
}

function inOrder(a: Item.Implementation, b: Item.Implementation): number {
  return a.sort - b.sort || a.label.localeCompare(b.label);
}
