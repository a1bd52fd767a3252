import { type Dice, MOST_DICE, MOST_FACES } from "../../../rules/core/dice";
import { LARGEST } from "../../../rules/core/refusal";
import { toNumber } from "./record";

/** A plain figure, or dice. */
export interface Formula {
  figure: number;
  dice?: Dice;
}

const DICE = String.raw`(?<count>\d*)d(?<faces>\d+)`;
const SHAPES = [
  String.raw`(?:(?<times>\d+)\*)?${DICE}(?<add>[+-]\d+)?`,
  String.raw`${DICE}\*(?<times>\d+)(?<add>[+-]\d+)?`,
  String.raw`\(${DICE}\*(?<times>\d+)\)(?<add>[+-]\d+)?`,
  String.raw`\(${DICE}(?<inner>[+-]\d+)?\)(?:\*(?<times>\d+))?(?<add>[+-]\d+)?`,
].map((shape) => new RegExp(`^${shape}$`));

/** Reads "12", "1d6*4", "D8(4) x 5" and "(1d6+1)*2". Text is never kept as a formula, so anything else is not read. */
export function readFormula(text: string): Formula | undefined {
  const figure = toNumber(text || "0");
  if (figure !== undefined)
    return Number.isInteger(figure) && figure >= 0 && figure <= LARGEST ? { figure } : undefined;
  const plain = text
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[x×]/g, "*")
    .replaceAll("−", "-")
    // The books print a fixed value in brackets after the dice.
    .replace(/(?<=[\d)])\(\d+\)/g, "");
  const parts = SHAPES.map((shape) => shape.exec(plain)?.groups).find(Boolean);
  if (!parts) return undefined;
  const [count, faces, multiplier] = [Number(parts.count || 1), Number(parts.faces), Number(parts.times ?? 1)];
  const add = Number(parts.inner ?? 0) * multiplier + Number(parts.add ?? 0);
  const fits =
    count <= MOST_DICE && faces >= 2 && faces <= MOST_FACES && Math.max(multiplier, Math.abs(add)) <= LARGEST;
  return fits ? { figure: 0, dice: { count, faces, multiplier, add } } : undefined;
}
