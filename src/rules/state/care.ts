// Treatment, repair, healing powers and rest: who can have them, and how much they give.
import { ATTRIBUTES, type Attribute, byAttribute } from "../core/attributes";
import { Refusal, wholeNumber } from "../core/refusal";
import type { Skill, Task } from "../core/roll";
import { skillFor } from "../core/skills";
import { sum } from "../core/terms";
import { type Healing, heal } from "./healing";
import type { Ledger } from "./ledger";
import { undo } from "./undo";
import { hasStatus } from "./owed";
import { type Rested, findReceipt } from "./receipts";

/** `given` is healing that nobody rolled for. */
export const CARE_KINDS = ["treatment", "repair", "power", "given", "rest", "imOk"] as const;
export type CareKind = (typeof CARE_KINDS)[number];

/** What each success level heals. */
export const PER_LEVEL = { treatment: 1, repair: 5 };
export const LONGEST_REST = 365;

/** Treatment takes the better of Doctor and First Aid. */
export function careTask(kind: keyof typeof PER_LEVEL, skills: readonly Skill[]): Task {
  const level = (skill: string): number => skillFor(skills, skill)?.level ?? 0;
  const medicine = level("firstAid") > level("doctor") ? "firstAid" : "doctor";
  return { attributes: ["intelligence"], skill: kind === "repair" ? "mechanics" : medicine, action: true };
}

/** A failed roll heals nothing. `levels` is null where nothing was rolled. */
export function healedBy({ base, perLevel }: { base: number; perLevel: number }, levels: number | null): number {
  return levels === 0 ? 0 : base + perLevel * (levels ?? 0);
}

/** Whether they have lost no Life since their last treatment. Life that was taken by hand leaves no receipt, but a gap. */
export function isTreated({ receipts, lifeLost }: Ledger): boolean {
  const last = receipts.findLastIndex((receipt) => receipt.type === "healing" && receipt.treats);
  if (last < 0) return false;
  let left = Infinity;
  for (const receipt of receipts.slice(last)) {
    if ("losses" in receipt && receipt.losses.life > 0) return false;
    if (receipt.type !== "healing") continue;
    if (receipt.found > left) return false;
    left = receipt.found + receipt.losses.life;
  }
  return lifeLost <= left;
}

function isTreatment(kind: CareKind): boolean {
  return kind === "treatment" || kind === "repair";
}

export type NoCare = "isDead" | "nothingToHeal" | "treated" | "repaired";

export function whyNoCare(ledger: Ledger, kind: CareKind): NoCare | null {
  if (hasStatus(ledger, "dead")) return "isDead";
  if (kind === "rest") return null;
  if (ledger.lifeLost === 0) return "nothingToHeal";
  if (!isTreatment(kind) || !isTreated(ledger)) return null;
  return kind === "repair" ? "repaired" : "treated";
}

export function requireCare(ledger: Ledger, kind: CareKind, name: string): void {
  const reason = whyNoCare(ledger, kind);
  if (reason) throw new Refusal(reason, { name });
}

type Entry = Pick<Healing, "id">;

function nothing(entry: Entry): Healing {
  return { ...entry, life: 0, stun: 0, drama: 0, wakes: true };
}

/** Each day heals Constitution in Life, at least 1, and then gives back a level of the attribute that is most drained. */
function restFor(ledger: Ledger, entry: Entry, days: number, restful: readonly boolean[] = []): Ledger {
  const rest: Rested = { endurance: ledger.enduranceLost, drained: byAttribute(() => 0), daily: [] };
  const owed = (key: Attribute): number => ledger.drained[key] - rest.drained[key];
  for (let day = 0; day < days; day++) {
    if (restful[day] === false) continue;
    const life = Math.max(1, (ledger.body?.roller.scores.constitution ?? 0) - owed("constitution"));
    const run = rest.daily.at(-1);
    if (run?.life === life) run.days++;
    else rest.daily.push({ days: 1, life });
    const worst = ATTRIBUTES.reduce((most, key) => (owed(key) > owed(most) ? key : most));
    if (owed(worst) > 0) rest.drained[worst]++;
  }
  const life = sum(rest.daily.map((run) => run.days * run.life));
  return heal(ledger, { ...nothing(entry), life, stun: ledger.stun, essence: Infinity, rest });
}

export interface Care extends Entry {
  kind: CareKind;
  /** Life, or for a rest its days. */
  amount: number;
  /** For a rest, the days on which an effect lets it heal. */
  restful?: readonly boolean[];
}

/** Applies care, or the difference if it was applied before. `name` is the patient's, for a refusal. */
export function giveCare(ledger: Ledger, { kind, amount, restful, ...entry }: Care, name: string): Ledger {
  const earlier = findReceipt(ledger, "healing", entry.id);
  if (earlier && (kind === "rest" || amount === earlier.offered)) return ledger;
  if (amount === 0) return undo(ledger, entry.id);
  if (!earlier || hasStatus(ledger, "dead")) requireCare(ledger, kind, name);
  if (kind === "rest") return restFor(ledger, entry, wholeNumber(amount, "days", 1, LONGEST_REST), restful);
  return heal(ledger, {
    ...nothing(entry),
    life: wholeNumber(amount, "healing", 1, Infinity),
    treats: isTreatment(kind),
  });
}
