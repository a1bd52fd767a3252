import { dieValue, rollsAgain } from "../rules/core/d10";
import { type Grade, gradeOf } from "../rules/core/ladder";
import { type Reading, readRoll } from "../rules/core/roll";
import { type Term, total } from "../rules/core/terms";

/** Only a roll's options are saved with it, so everything else is worked out from them and the die. */
interface LadderOptions extends Roll.Options {
  terms?: Term[];
  need?: number;
  /** The faces rolled after the first, by the Rules of 10 and 1. */
  later?: number[];
}

/** A d10 and labelled terms, read on the success ladder. Saved rolls are revived by this name: never change it. */
export class LadderRoll extends Roll {
  declare options: LadderOptions;

  /** The formula holds numbers alone, so no user's text can reach the dice parser. */
  static of(terms: Term[], need: number, rollsDie: boolean): LadderRoll {
    const bonus = total(terms);
    const formula = rollsDie ? `1d10 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : String(bonus);
    const options: LadderOptions = { terms, need };
    return new this(formula, {}, options);
  }

  /** Empty where a score stood in for the die. */
  get faces(): number[] {
    const first = this.dice.flatMap((die) => die.results.map(({ result }) => result));
    return [...first, ...(this.options.later ?? [])];
  }

  get labelledTerms(): Term[] {
    return this.options.terms ?? [];
  }

  get need(): number {
    return this.options.need ?? 0;
  }

  /** `spent` is what was added after the roll, which itself never changes. */
  read(spent: readonly Term[] = []): Reading {
    return readRoll(dieValue(this.faces), [...this.labelledTerms, ...spent], this.need);
  }

  /** The die is thrown before the roller is locked, and what they add to it may have changed meanwhile. */
  restate(terms: Term[]): this {
    this.options.terms = terms;
    this._total = this.read().total;
    return this;
  }

  get levels(): number {
    return this.read().levels;
  }

  get grade(): Grade {
    return gradeOf(this.levels);
  }

  /** What belongs in `message.rolls`, where Dice So Nice looks. */
  get everyRoll(): Roll[] {
    return [this];
  }
}

/** Classic's die. Each follow-up is a plain d10 of its own, so it works with physical dice too. */
export class OpenEndedRoll extends LadderRoll {
  readonly #followUps: Roll[] = [];

  override async evaluate(options?: Roll.Options): Promise<Roll.Evaluated<this>> {
    const evaluated = await super.evaluate(options);
    while (rollsAgain(this.faces)) {
      const followUp = await new Roll("1d10").evaluate(options);
      this.#followUps.push(followUp);
      this.options.later = [...(this.options.later ?? []), followUp.total];
    }
    this._total = this.read().total;
    return evaluated;
  }

  override get everyRoll(): Roll[] {
    return [this, ...this.#followUps];
  }
}
