import { type Attribute, type Scores, byAttribute } from "../rules/core/attributes";
import { flatValue } from "../rules/core/dice";
import { STARTING_DRAMA } from "../rules/core/drama";
import { INITIATIVE } from "../rules/core/initiative";
import { type Luck, luckLeft } from "../rules/core/luck";
import { type Bonus, bonusesOf, standing } from "../rules/core/modifiers";
import { type Pool, enduranceParts, essenceParts, lifeParts, speedParts } from "../rules/core/pools";
import { type QuickScore, quickScores } from "../rules/core/quick-scores";
import { NO_CHOICES, type Roller, type Skill, rollTerms } from "../rules/core/roll";
import type { Ruleset } from "../rules/core/rulesets";
import { type Term, named, nonZero, term, total } from "../rules/core/terms";
import { type Armour, bestWorn } from "../rules/core/weapons";
import { rankLuck } from "../rules/divine/ranks";
import type { Vow } from "../rules/house/pacifism";
import type { Ledger } from "../rules/ledger";
import { scoreParts } from "../rules/scores";
import type { Defender } from "../rules/strike";
import { type PersonSchema, personSchema } from "./person-schema";
import { lost, toStored } from "./pools";

type Figure = "life" | "essence" | "endurance" | "speed" | "worn" | "natural" | "luck" | "badLuck";

export class CharacterModel extends foundry.abstract.TypeDataModel<PersonSchema, Actor.Implementation> {
  static override defineSchema(): PersonSchema {
    return personSchema(STARTING_DRAMA);
  }

  declare life: Pool & { bonus: number };
  declare essence: Pool & { bonus: number };
  declare endurance: Pool & { bonus: number };
  declare drama: Pool;
  declare luck: Pool & Luck;
  declare badLuck: Pool & Luck;

  /** The attributes as they are played. */
  declare scores: Scores;
  /** Where each derived number came from. */
  declare parts: Record<Attribute | Figure, Term[]>;
  declare skills: Skill[];
  declare bonuses: Bonus[];
  declare wornArmour: Armour | undefined;
  declare rank: number;
  declare vow: Vow | "";

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.readItems();
    const attributes = byAttribute((key) => scoreParts(key, this.attributes[key], this.divine, this.bonuses));
    this.scores = byAttribute((key) => total(attributes[key]));
    this.parts = { ...attributes, ...this.figureParts() };

    for (const key of ["life", "essence", "endurance"] as const) {
      const max = total(this.parts[key]);
      Object.assign(this[key], { max, value: max - lost(this[key].value, max, key === "essence") });
    }
    for (const key of ["luck", "badLuck"] as const) {
      this[key].max = Math.max(0, total(this.parts[key]));
      this[key].value = luckLeft(this[key]);
    }
    // Drama has no cap, but a token bar needs a length.
    this.drama.max = Math.max(STARTING_DRAMA, this.drama.value);
  }

  private readItems(): void {
    const actor = this.parent;
    const qualities = actor.itemsOf("quality");
    this.skills = actor
      .itemsOf("skill")
      .map(({ label, system }) => ({ name: label, key: system.key, level: system.level }));
    this.bonuses = qualities.flatMap(({ id, name, system }) =>
      bonusesOf(id ?? name, name, system.level, system.modifiers),
    );
    this.vow = qualities.find(({ system }) => system.vow)?.system.vow ?? "";
    this.rank = Math.max(0, ...actor.itemsOf("rank").map(({ system }) => system.level));
    this.wornArmour = bestWorn(
      actor.itemsOf("armour").map(({ name, system: { value, dice, worn } }) => ({ name, value, dice, worn })),
    );
  }

  private figureParts(): Record<Figure, Term[]> {
    const { scores, bonuses, wornArmour } = this;
    const extras = (key: "life" | "essence" | "endurance"): Term[] =>
      nonZero([...standing(bonuses, key), term("adjustment", this[key].bonus)]);
    return {
      life: [...lifeParts(scores), ...extras("life")],
      essence: [...essenceParts(scores), ...extras("essence")],
      endurance: [...enduranceParts(scores), ...extras("endurance")],
      speed: [...speedParts(scores), ...standing(bonuses, "speed")],
      worn: wornArmour ? [named(wornArmour.name, flatValue(wornArmour.value, wornArmour.dice))] : [],
      natural: standing(bonuses, "naturalArmour"),
      luck: nonZero([...standing(bonuses, "luck"), term("divine", rankLuck(this.rank))]),
      badLuck: standing(bonuses, "badLuck"),
    };
  }

  get roller(): Roller {
    const { scores, skills, bonuses, stun, essence, fury } = this;
    return { scores, skills, bonuses, stun, essence, fury, life: this.life.value, endurance: this.endurance.value };
  }

  get defender(): Defender {
    const { statuses } = this.parent;
    return {
      living: true,
      life: this.life.value,
      stun: this.stun,
      conscious: !statuses.has("unconscious"),
      dead: statuses.has("dead"),
      constitution: this.scores.constitution,
      worn: total(this.parts.worn),
      natural: Math.max(0, total(this.parts.natural)),
      shields: this.shields,
      defence: null,
      consents: false,
    };
  }

  /** To spend from or add to: as it is stored, without any Active Effect. */
  get heldEssence(): number {
    return this._source.essence.value ?? this.essence.max;
  }

  quickScore(score: QuickScore): number {
    return this.quickScores[score] ?? quickScores(this)[score];
  }

  initiativeTerms(ruleset: Ruleset): Term[] {
    return rollTerms(this.roller, INITIATIVE, NO_CHOICES, ruleset);
  }

  /** Read from the source, so that no Active Effect is ever saved back. */
  get ledger(): Ledger {
    const { life, essence, stun, shields, attributes } = this._source;
    return {
      lifeLost: lost(life.value, this.life.max),
      essenceLost: lost(essence.value, this.essence.max, true),
      stun,
      shields,
      drained: byAttribute((key) => attributes[key].drained),
      receipts: this.receipts,
      forgotten: this.forgotten,
    };
  }

  /** The `system` of an update that stores a ledger. A drain moves the maxima that the pools are stored against. */
  store({ lifeLost, essenceLost, stun, shields, drained, receipts, forgotten }: Ledger): object {
    const scores = byAttribute((key) => this.scores[key] + this._source.attributes[key].drained - drained[key]);
    const moved = (parts: (scores: Scores) => Term[]): number => total(parts(scores)) - total(parts(this.scores));
    return {
      life: { value: toStored(lifeLost, this.life.max + moved(lifeParts)) },
      essence: { value: toStored(essenceLost, this.essence.max + moved(essenceParts)) },
      attributes: byAttribute((key) => ({ drained: drained[key] })),
      stun,
      shields,
      receipts,
      forgotten,
    };
  }

  /** The pools that are stored as null while they are full. */
  get pools(): Record<string, Pool> {
    return { life: this.life, essence: this.essence, endurance: this.endurance };
  }
}

export class NpcModel extends CharacterModel {
  static override defineSchema(): PersonSchema {
    return personSchema(0);
  }
}
