import { aimBonus, fire, modesOf } from "../../src/rules/combat/shooting";
import { dealShots, readShots, strikesOf } from "../../src/rules/combat/shots";
import { weaponBlow } from "../../src/rules/combat/weapons";
import { rareCost } from "../../src/rules/core/budget";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { sum } from "../../src/rules/core/terms";
import { character, eachThrough, packed, person, struck } from "./world.ts";

/** Fires a gun in `mode`, or in the one that the dialog starts on. */
function shoot(input, mode, count, settings) {
  const { gun: name, ammo = null, total, aimPer = 0, needSL: need = 0, av = 0, natural, defence = null } = input;
  const gun = packed(name, { rounds: { value: ammo } }).system;
  const attack = { mode: mode ?? modesOf(gun)[0], recoil: gun.recoil, aim: aimBonus(aimPer), need };
  const volley = fire(gun, attack.mode, count);
  const blow = weaponBlow(gun, character().scores, null);
  return {
    gun,
    volley,
    shots: readShots({ ...attack, blow, shots: volley.shots }, total, rulesetOf(settings)),
    hitBy: (shots, worn = av) =>
      struck(person({ worn, natural }), { blow, strikes: strikesOf(shots) }, settings, { defence }).hit,
  };
}

export const guns = {
  gunRow({ gun: name }) {
    const gun = packed(name).system;
    const { base, bonus, rounds, recoil, rare, area, stun } = gun;
    return { base, bonus, shots: rounds.max, recoil, modes: modesOf(gun), rare, area, stun };
  },

  wornArmour({ worn }) {
    const pieces = worn.map((name) => packed(name));
    return { av: character({}, pieces).defender.worn };
  },

  rareCost: ({ items }) => ({ points: rareCost(items.map((name) => packed(name).system)) }),

  /** One bullet's damage, from a machine gun too. */
  gunDamage(input, settings) {
    const { shots, hitBy } = shoot(input, null, 1, settings);
    return { sl: shots[0].levels, damage: eachThrough(hitBy(shots))[0] };
  },

  areaDamage({ avs, ...input }, settings) {
    const { gun, volley, shots, hitBy } = shoot(input, null, 1, settings);
    const shares = avs.map(() => 1);
    return {
      damages: dealShots(shots, shares, gun.area).map((dealt, target) => hitBy(dealt, avs[target]).steps.harm),
      ammoUsed: sum(volley.shots),
    };
  },

  multiShot({ shots: count = 1, ...input }, settings) {
    const { volley, shots, hitBy } = shoot(input, "single", count, settings);
    return { totals: shots.map(({ total }) => total), damages: eachThrough(hitBy(shots)), ammo: volley.roundsLeft };
  },

  autoFire({ bursts = 1, ...input }, settings) {
    const { volley, shots, hitBy } = shoot(input, "auto", bursts, settings);
    return { hits: shots.map(({ hits }) => hits), damage: hitBy(shots).steps.harm, ammo: volley.roundsLeft };
  },
};
