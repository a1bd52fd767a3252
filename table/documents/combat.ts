import { CONFIG } from "../client/config.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { Hooks } from "../client/hooks.ts";
import { manifest } from "../client/manifest.ts";
import { Roll } from "../client/roll.ts";
import { moveClock } from "../client/time.ts";
import { readSetting } from "../client/settings.ts";
import { asData, type Data } from "../data/objects.ts";
import type { Operation } from "../world/state.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import type { User } from "./minor.ts";
import { currentUser, world } from "./registry.ts";
import type { TokenDocument } from "./scene.ts";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare sceneId: string | null;
  declare tokenId: string | null;
  declare actorId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;

  get combat(): Document | null {
    return this.parent;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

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

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface TurnContext {
  round: number;
  turn: number;
  skipped: boolean;
}

export class Combat extends Document {
  static override documentName = "Combat" as const;

  declare combatants: Collection<Combatant>;
  declare round: number;
  declare turn: number | null;
  current = this.#moment();

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get turns(): Combatant[] {
    return this.combatants.contents.toSorted(this._sortCombatants);
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  /** A player may end their own turn. */
  override canUserModify(user: User, action: Operation["action"]): boolean {
    return user.isGM || (action === "update" && (this.combatant?.testUserPermission(user, "OWNER") ?? false));
  }

  get settings(): Data {
    return asData(readSetting("core.combatTrackerConfig"));
  }

  #nextStanding(after: number): number {
    const { skipDefeated } = this.settings;
    return this.turns.findIndex(({ isDefeated }, index) => index > after && !(skipDefeated && isDefeated));
  }

  async startCombat(): Promise<this> {
    await this.update({ round: 1, turn: 0 });
    return this;
  }

  /** No time passes between not having begun and round 1. */
  async #changeRound(round: number, turn: number | null): Promise<this> {
    const seconds = (Math.max(round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    await this.update({ round, turn });
    if (seconds !== 0) await moveClock(seconds);
    return this;
  }

  nextRound(): Promise<this> {
    return this.#changeRound(this.round + 1, Math.max(this.#nextStanding(-1), 0));
  }

  /** To the last turn of the round before. From round 1, the combat has not begun. */
  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#changeRound(this.round - 1, this.round > 1 ? Math.max(this.turns.length - 1, 0) : null);
  }

  /** Going back skips nobody. */
  async previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    await this.update({ turn: this.turn - 1 });
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = this.#nextStanding(this.turn ?? -1);
    if (!this.started || turn < 0) return this.nextRound();
    await this.update({ turn });
    return this;
  }

  async _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}

  async _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}

  #moment(): Moment {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  /** Ends the turn that was, passes through any that were skipped, and starts the one that is. */
  async #runTurns(prior: Moment, current: Moment): Promise<void> {
    const { turns } = this;
    const place = ({ round, turn }: Moment): number => (round - 1) * turns.length + (turn ?? 0);
    const [from, to] = [prior.round > 0 ? place(prior) : -1, place(current)];
    if (to < from) return;
    const ended = this.combatants.get(prior.combatantId);
    if (ended) await this._onEndTurn(ended, { round: prior.round, turn: prior.turn ?? 0, skipped: false });
    for (let step = Math.min(from + 1, to); step <= to; step++) {
      const context = { round: Math.floor(step / turns.length) + 1, turn: step % turns.length, skipped: step < to };
      const combatant = turns[context.turn];
      if (combatant) await this._onStartTurn(combatant, context);
      if (combatant && context.skipped) await this._onEndTurn(combatant, context);
    }
  }

  #noteTurn(): void {
    const [prior, current] = [this.current, this.#moment()];
    this.current = current;
    if (prior.round === current.round && prior.combatantId === current.combatantId) return;
    if (this.started && currentUser().isActiveGM) this.#runTurns(prior, current).catch(console.error);
    Hooks.callAll("combatTurnChange", this, prior, current);
  }

  /** The turn stays with whoever has it when others join, leave or roll. If they leave, it passes on. */
  #keepTurn(): void {
    if (!this.started || this.combatants.size === 0) return;
    const kept = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    const turn = kept < 0 ? (this.turn ?? 0) : kept;
    if (turn < this.combatants.size) this.turn = turn;
    this.#noteTurn();
    if (currentUser().isActiveGM)
      (turn < this.combatants.size ? this.update({ turn }) : this.nextRound()).catch(console.error);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#noteTurn();
  }

  override _onCreateDescendantDocuments(): void {
    this.#keepTurn();
  }

  override _onUpdateDescendantDocuments(): void {
    this.#keepTurn();
  }

  override _onDeleteDescendantDocuments(): void {
    this.#keepTurn();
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
