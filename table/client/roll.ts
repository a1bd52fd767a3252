/** Sums of dice, numbers and @paths: no more of Foundry's dice grammar than that. */
import { type Data, getProperty } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";

interface Die {
  sign: number;
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
}

type Term = Die | { sign: number; number: number };

export interface RollData {
  class: string;
  options: Data;
  formula: string;
  terms: Term[];
  total?: number;
  evaluated: boolean;
}

function substitute(formula: string, data: object): string {
  return formula.replaceAll(/@([\w.]+)/g, (_reference, path: string) => {
    const value = getProperty(data, path);
    if (typeof value !== "number") throw new Error(`The roll data has no number at @${path}.`);
    return String(value);
  });
}

function parse(formula: string): Term[] {
  const text = `+${formula.replaceAll(/\s*([+-])\s*/g, "$1").trim()}`;
  const matches = [...text.matchAll(/([+-]+)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))/gy)];
  if (matches.map(([match]) => match).join("") !== text)
    throw new Error(`"${formula}" is not a sum of dice and numbers.`);
  return matches.map(([, signs = "", count, faces, constant]) => {
    const sign = signs.replaceAll("+", "").length % 2 ? -1 : 1;
    return faces
      ? { sign, number: Number(count || 1), faces: Number(faces), results: [] }
      : { sign, number: Number(constant) };
  });
}

export class Roll {
  readonly data: object;
  readonly options: Data;
  readonly formula: string;
  terms: Term[];
  _total?: number;
  _evaluated = false;

  constructor(formula: string, data: object = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    this.formula = substitute(formula, data);
    this.terms = parse(this.formula);
  }

  static fromData(saved: RollData): Roll {
    const RollClass = dice.rolls.find((candidate) => candidate.name === saved.class);
    if (!RollClass) throw new Error(`CONFIG.Dice.rolls has no class named ${saved.class}.`);
    const { formula, options, terms, total, evaluated } = structuredClone(saved);
    return Object.assign(new RollClass(formula, {}, options), { terms, _total: total, _evaluated: evaluated });
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): Die[] {
    return this.terms.filter((term) => "faces" in term);
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    checkOptions("Roll#evaluate", options, ["allowInteractive"]);
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    this._evaluated = true;
    await Promise.resolve();
    for (const die of this.dice) {
      const face = (): number => Math.ceil((1 - dice.randomUniform()) * die.faces);
      die.results = Array.from({ length: die.number }, () => ({ result: face(), active: true }));
    }
    const value = (term: Term): number =>
      "faces" in term ? term.results.reduce((sum, { result }) => sum + result, 0) : term.number;
    this._total = this.terms.reduce((sum, term) => sum + term.sign * value(term), 0);
    return this;
  }

  toJSON(): RollData {
    const { options, formula, terms } = this;
    return { class: this.constructor.name, options, formula, terms, total: this._total, evaluated: this._evaluated };
  }
}

/** `CONFIG.Dice`. */
export const dice: { rolls: (typeof Roll)[]; randomUniform: () => number } = {
  rolls: [Roll],
  randomUniform: Math.random,
};
