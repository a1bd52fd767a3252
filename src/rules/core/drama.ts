import { Refusal, pay, wholeNumber } from "./refusal";
import type { Settings } from "./rulesets";

export const STARTING_DRAMA = 10;
export const HEROIC_FEAT_BONUS = 10;

export const RETURNING_LIFE = 1;

export type DramaUse = "heroicFeat" | "imOk" | "righteousFury" | "plotTwist" | "backFromTheDead";

/** The other two uses cost whatever the GM says. */
const COSTS: Partial<Record<DramaUse, number>> = { heroicFeat: 1, imOk: 1, righteousFury: 2 };

export function isOffered(use: DramaUse, { useDrama, allowReturn }: Settings): boolean {
  return useDrama && (use !== "backFromTheDead" || allowReturn);
}

export interface Spend {
  use: DramaUse;
  /** Already running on this roll or in this scene. */
  active?: boolean;
  price?: number;
}

/** The Drama Points left after a spend. */
export function spendDrama(held: number, { use, active, price }: Spend, settings: Settings): number {
  if (!isOffered(use, settings)) throw new Refusal("disabled");
  if (active) throw new Refusal("alreadyActive");
  return pay("dp", held, COSTS[use] ?? wholeNumber(price, "price", 0));
}

export interface Patient {
  drama: number;
  life: number;
  lifeMax: number;
  stun: number;
  dead: boolean;
}

/** I Think I'm Ok halves lost Life and stun, each rounded in the patient's favour. */
export function imOk(patient: Patient, settings: Settings): Pick<Patient, "drama" | "life" | "stun"> {
  const lost = Math.max(0, patient.lifeMax - patient.life);
  if (!isOffered("imOk", settings)) throw new Refusal("disabled");
  if (patient.dead) throw new Refusal("dead");
  if (lost === 0 && patient.stun === 0) throw new Refusal("unhurt");
  return {
    drama: spendDrama(patient.drama, { use: "imOk" }, settings),
    life: patient.life + Math.ceil(lost / 2),
    stun: Math.floor(patient.stun / 2),
  };
}
