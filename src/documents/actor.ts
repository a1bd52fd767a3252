import { icon } from "../platform/assets";
import { ruleset } from "../platform/settings";
import { Problem, actorLabel, attempt, translated } from "../platform/text";
import { requirePresent } from "../platform/world";
import { total } from "../rules/core/terms";
import { exclusively } from "./exclusively";
import { sendHurt } from "./hurt";
import { isPlayersIncome } from "./income";
import { followMuscle } from "./muscle";
import { start } from "./new-actor";
import { rememberOwners } from "./owners";
import { BARS, lossesFor, setPool, valuesToLosses } from "./pools";
import { explainCredits } from "./purse";
import { secrets } from "./secrets";
import { nameDuplicate, rememberName, renamePrototype, renameTokens } from "./tokens";

export type Person = Actor.OfType<"character" | "npc">;
export type Vehicle = Actor.OfType<"vehicle">;
export type PlaceOfPower = Actor.OfType<"place">;
/** Anything that can be hit. */
export type Target = Person | Vehicle;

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

  /** What this user calls it: "Thug 2" rather than "Thug", and a disguise rather than the truth. Not for others' eyes. */
  get tableName(): string {
    return secrets().nameOf(this);
  }

  /** Its true name, in the reader's language if it is one of ours. */
  get shownName(): string {
    return actorLabel(this.type, this.name);
  }

  get shownDescription(): string {
    return translated(this.type, String(foundry.utils.getProperty(this.system, "description")));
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

  /** For an owner's command: see src/documents/exclusively.ts. `others` are locked too. */
  async exclusively<T>(command: () => Promise<T>, ...others: { uuid: string }[]): Promise<T> {
    this.requireOwner();
    if (this.pack) throw new Problem("inCompendium", { name: this.name });
    return exclusively(
      [this, ...others].map(({ uuid }) => uuid),
      () => {
        requirePresent(this);
        this.requireOwner();
        return command();
      },
    );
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
    const bar = BARS.find((each) => each === attribute);
    if (!isBar || !bar || !this.isTarget()) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await attempt(() => setPool(this, bar, value, isDelta));
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    await start(this, data);
    nameDuplicate(this);
    this.updateSource({ system: lossesFor(this) });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (isPlayersIncome(this, changed)) return false;
    rememberName(this);
    if (this.isTarget()) sendHurt(this, changed, options);
    // An update that is not recursive would replace all of `system`, or of the token, with whatever was added to it.
    if (options.recursive !== false) {
      valuesToLosses(this, changed);
      if (this.isPerson()) followMuscle(this, changed);
      if (this.isTarget()) explainCredits(this, changed);
      renamePrototype(this, changed);
    }
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) await rememberOwners(this);
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (userId === game.user.id) void attempt(() => renameTokens(this));
    else rememberName(this);
  }
}

function inOrder(a: Item.Implementation, b: Item.Implementation): number {
  return a.sort - b.sort || a.label.localeCompare(b.label);
}
