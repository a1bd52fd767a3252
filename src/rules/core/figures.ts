// The unconfirmed figures that a table can set for itself.

/** What each adds to a roll. A location's figure is for a shot that is called there. */
export const DEFAULT_PENALTIES = {
  cover: -2,
  heavyCover: -4,
  furtherAttack: -2,
  furtherDefence: -2,
  head: -4,
  neck: -5,
  heart: -3,
  vitals: -2,
  arm: -2,
  leg: -2,
  knockout: -2,
};
export type Penalties = typeof DEFAULT_PENALTIES;

/** In experience. `skillRate` is multiplied by the new level. */
export const DEFAULT_PRICES = { newSkill: 5, skillRate: 2, speciality: 2, drama: 2, sidekickDrama: 1 };
export type Prices = typeof DEFAULT_PRICES;

export const PENALTY_RANGE = { min: -20, max: 0 };
export const PRICE_RANGE = { min: 1, max: 100 };
