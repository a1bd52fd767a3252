import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { Changes } from "../platform/paths";
import { ruleset } from "../platform/settings";
import { t } from "../platform/text";
import { type Armour, bestWorn } from "../rules/combat/armour";
import { INITIATIVE } from "../rules/combat/initiative";
import type { Attacker } from "../rules/combat/plan-attack";
import type { TargetState } from "../rules/combat/resolve-attack";
import { type Attribute, type Scores, byAttribute } from "../rules/core/attributes";
import type { Purse } from "../rules/core/costs";
import { flatValue } from "../rules/core/dice";
import { STARTING_DRAMA } from "../rules/core/drama";
import { type Luck, luckLeft } from "../rules/core/luck";
import { type Bonus, bonusesOf, flatTerms } from "../rules/core/modifiers";
import {
  LOSS_POOLS,
  type LossPool,
  type Pool,
  enduranceParts,
  essenceParts,
  lifeParts,
  sappedBy,
  speedParts,
} from "../rules/core/pools";
import { type QuickScore, quickScores, scoreFor } from "../rules/core/quick-scores";
import { NO_CHOICES, type Roller, type Skill, type Task, rollTerms, specialityBonuses } from "../rules/core/roll";
import { type Ruleset, type Settings, rulesetOf } from "../rules/core/rulesets";
import { type Term, named, nonZero, term, total } from "../rules/core/terms";
import { type Traits, traitsOf } from "../rules/core/traits";
import { rankLuck } from "../rules/divine/ranks";
import { type EffectRule, effectBonuses, inForce } from "../rules/effects/effect";
import type { Vow } from "../rules/house/pacifism";
import type { Ledger } from "../rules/state/ledger";
import { type Body, downOf, settle } from "../rules/state/owed";
import { droppedMarks } from "../rules/state/receipts";
import { scoreParts } from "../rules/state/scores";
import { migrateActor } from "./migrations";
import { type PersonSchema, personSchema } from "./person-schema";
import { lossOf } from "./target";

type Figure = "life" | "essence" | "endurance" | "speed" | "worn" | "natural" | "luck" | "badLuck";

type PersonPool = Pool & { bonus: number; lost: number };

/** The ids of the effects that show a failed wound test. Any other effect with the status was given by hand. */
export const FALL_EFFECTS = { dead: "unisystemDead000", unconscious: "unisystemUncon00" };

export class CharacterModel extends foundry.abstract.TypeDataModel<PersonSchema, Actor.Implementation> {
  static override defineSchema(): PersonSchema {
    return personSchema(STARTING_DRAMA);
  }

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateActor(source, true));
  }

  declare life: PersonPool;
  declare essence: PersonPool;
  declare endurance: PersonPool;
  declare drama: Pool;
  declare luck: Pool & Luck;
  declare badLuck: Pool & Luck;

  /** The attributes as they are played. */
  declare scores: Scores;
  /** Where each derived number came from. */
  declare parts: Record<Attribute | Figure, Term[]>;
  declare skills: Skill[];
  declare bonuses: Bonus[];
  declare armour: Armour[];
  declare rank: number;
  declare traits: Traits;
  /** What their worn armour and gear give. */
  declare wornEffects: EffectRule[];
  declare vow: Vow | "";

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.readItems();
    const attributes = byAttribute((key) => scoreParts(key, this.attributes[key], this.divine, this.bonuses));
    this.scores = byAttribute((key) => total(attributes[key]));
    this.parts = { ...attributes, ...this.figureParts() };

    for (const key of LOSS_POOLS) {
      const max = total(this.parts[key]);
      const lost = lossOf(key, this._source[key], max);
      Object.assign(this[key], { max, lost, value: max - lost });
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
    this.skills = actor.itemsOf("skill").map(({ label, system }) => ({
      name: label,
      key: system.key,
      level: system.level,
      type: system.type,
      speciality: system.speciality.trim(),
    }));
    this.wornEffects = [
      ...actor.itemsOf("armour"),
      ...actor.itemsOf("gear").filter(({ system }) => system.givesWhen === "worn"),
    ].flatMap(({ system: { effect, worn, quantity } }) => (worn && quantity > 0 && effect) || []);
    this.bonuses = [
      ...qualities.flatMap(({ id, name, system }) => bonusesOf(id ?? name, name, system.level, system.modifiers)),
      ...effectBonuses(this.effectsInForce),
    ];
    this.vow = qualities.find(({ system }) => system.vow && system.level > 0)?.system.vow ?? "";
    this.traits = traitsOf(qualities.map(({ system }) => system));
    this.rank = Math.max(0, ...actor.itemsOf("rank").map(({ system }) => system.level));
    this.armour = actor
      .itemsOf("armour")
      .map(({ name, system: { value, dice, worn, quantity, covers, againstBullets, againstBlades } }) => ({
        name,
        value,
        dice,
        covers,
        againstBullets,
        againstBlades,
        worn: worn && quantity > 0,
      }));
  }

  /** One for each key, worn or given. */
  get effectsInForce(): EffectRule[] {
    return [...new Map([...this.wornEffects, ...inForce(this.effects)].map((rule) => [rule.key, rule])).values()];
  }

  private figureParts(): Record<Figure, Term[]> {
    const { scores, bonuses } = this;
    const wornArmour = bestWorn(this.armour);
    const extras = (key: LossPool): Term[] =>
      nonZero([...flatTerms(bonuses, key), term("adjustment", this[key].bonus)]);
    return {
      life: [...lifeParts(scores), ...extras("life")],
      essence: [...essenceParts(scores), ...extras("essence")],
      endurance: [...enduranceParts(scores), ...extras("endurance")],
      speed: [...speedParts(scores), ...flatTerms(bonuses, "speed")],
      worn: wornArmour ? [named(wornArmour.name, flatValue(wornArmour.value, wornArmour.dice))] : [],
      natural: flatTerms(bonuses, "naturalArmour"),
      luck: nonZero([...flatTerms(bonuses, "luck"), term("divine", rankLuck(this.rank))]),
      badLuck: flatTerms(bonuses, "badLuck"),
    };
  }

  get roller(): Roller {
    return this.rollerUnder(ruleset(), t("Field.speciality"));
  }

  /** `speciality` is the word that labels a speciality's bonus. */
  rollerUnder({ detailedSkills, dodgeSkill }: Ruleset, speciality: string): Roller {
    const specialities = detailedSkills ? specialityBonuses(this.skills, speciality) : [];
    return { ...this.bareRoller, dodgeSkill, bonuses: [...this.bonuses, ...specialities] };
  }

  /** Without what the rule set says of skills, which no wound test rolls. */
  private get bareRoller(): Roller {
    const { scores, skills, bonuses, stun, essence } = this;
    const [life, endurance] = [this.life.value, this.endurance.value];

    return {
      scores,
      skills,
      bonuses,
      stun,
      essence,
      life,
      endurance,
      penalties: [],
      traits: this.traits,
    };
  }

  get isDeity(): boolean {
    return this.divine || this.rank > 0;
  }

  get asTarget(): TargetState {
    const { scores, stun, armour, shields, traits, receipts, steps } = this;
    const natural = Math.max(0, total(this.parts.natural));
    return {
      living: true,
      life: this.life.value,
      lifeMax: this.life.max,
      scores,
      stun,
      armour,
      natural,
      shields,
      traits,
      receipts,
      steps,
      dropped: [],
    };
  }

  /** As it is stored, so that no Active Effect is ever saved back. */
  get purse(): Purse {
    return { drama: this._source.drama.value, luck: { max: this.luck.max, spent: this._source.luck.spent } };
  }

  asAttacker(name: string, settings: Settings): Attacker {
    const { scores, aiming, essence } = this;
    const down = downOf(this.ledger(settings));
    return {
      ...this.purse,
      name,
      down,
      scores,
      aiming,
      essence: essence.value,
      flux: this._source.flux.value,
      boosts: flatTerms(this.bonuses, "damage"),
    };
  }

  quickScore(score: QuickScore): number {
    return this.quickScores[score] ?? quickScores(this)[score];
  }

  /** What a quick NPC has in place of an action's roll. */
  standIn(task: Task): Term | null {
    const score = scoreFor(task);
    return this.quick && task.action ? term(score, this.quickScore(score)) : null;
  }

  initiativeTerms(ruleset: Ruleset): Term[] {
    return rollTerms(this.roller, INITIATIVE, NO_CHOICES, ruleset);
  }

  private body(ruleset: Ruleset, drained: Scores): Body {
    const { statuses, effects } = this.parent;
    const marked = (status: keyof typeof FALL_EFFECTS): boolean =>
      statuses.has(status) && !effects.has(FALL_EFFECTS[status]);
    const scores = byAttribute((key) => this.scores[key] + drained[key]);
    return {
      ruleset,
      deity: this.isDeity,
      roller: { ...this.bareRoller, scores },
      lifeMax: this.life.max + sappedBy(scores, drained).life,
      marked: { dead: marked("dead"), unconscious: marked("unconscious") },
    };
  }

  /** Settled, so it is right even before the follow-up to someone else's write has been saved. */
  ledger(settings: Settings): Ledger {
    const { stun, shields, attributes, drama } = this._source;
    const { wounds, receipts, steps } = this;
    const drained = byAttribute((key) => attributes[key].drained);
    const body = this.body(rulesetOf(settings), drained);
    const pools = { lifeLost: this.life.lost, essenceLost: this.essence.lost, stun, drama: drama.value };
    return settle({
      ...pools,
      enduranceLost: this.endurance.lost,
      effects: this.effects,
      flux: this._source.flux.value,
      body,
      shields,
      drained,
      wounds,
      receipts,
      steps,
      dropped: [],
    });
  }

  /** The changes that store a ledger. */
  store(ledger: Ledger): Changes<CharacterModel["_source"]> {
    const { stun, shields, drained, wounds } = ledger;
    return {
      "life.lost": ledger.lifeLost,
      "essence.lost": ledger.essenceLost,
      "endurance.lost": ledger.enduranceLost,
      effects: [...ledger.effects],
      "flux.value": ledger.flux,
      "drama.value": ledger.drama,
      attributes: byAttribute((key) => ({ drained: drained[key] })),
      stun,
      shields,
      wounds,
      steps: droppedMarks(ledger),
      receipts: [...ledger.receipts],
    };
  }
}

export class NpcModel extends CharacterModel {
  static override defineSchema(): PersonSchema {
    return personSchema(0);
  }
}
