import { roundsLeft } from "../../src/rules/combat/plan-attack";
import { protectionOf } from "../../src/rules/combat/resolve-attack";
import { modesOf } from "../../src/rules/combat/shooting";
import { rareCost } from "../../src/rules/core/budget";
import { costIn } from "../../src/rules/core/costs";
import { attack, eachThrough, wielded } from "./attack.ts";
import { character, packed, person } from "./world.ts";

/** Fires a gun. What `choices` leaves out is as the dialog starts. */
function shoot(input, choices, settings) {
  const { gun: name, ammo = null, total, aimPer = null, needSL: need = 0, natural, defence = null } = input;
  const { av = 0, avs = [av] } = input;
  const gun = packed(name, { rounds: { value: ammo } });
  const attacker = character(aimPer === null ? {} : { aiming: true, attributes: { perception: { value: aimPer } } });
  const targets = avs.map((worn) => person({ worn, natural }));
  const fired = attack(
    { attacker, weapon: wielded(gun), choices: { ...choices, need }, total, targets, reply: { defence } },
    settings,
  );
  return { ...fired, ammo: roundsLeft(gun.system, fired.costs) };
}

export const guns = {
  gunRow({ gun: name }) {
    const gun = packed(name).system;
    const { base, bonus, rounds, recoil, rare, area, stun } = gun;
    return { base, bonus, shots: rounds.max, recoil, modes: modesOf(gun), rare, area, stun };
  },

  wornArmour({ worn }) {
    const pieces = worn.map((name) => packed(name));
    return { av: protectionOf(character({}, pieces).asTarget, null).worn };
  },

  rareCost: ({ items }) => ({ points: rareCost(items.map((name) => packed(name).system)) }),

  /** One bullet's damage, from a machine gun too. */
  gunDamage(input, settings) {
    const { shots, hit } = shoot(input, {}, settings);
    return { sl: shots[0].levels, damage: eachThrough(hit)[0] };
  },

  areaDamage(input, settings) {
    const { rows, costs } = shoot(input, {}, settings);
    return { damages: rows.map(({ hit }) => hit.steps.harm), ammoUsed: costIn(costs, "rounds") };
  },

  multiShot({ shots: count = 1, ...input }, settings) {
    const { shots, hit, ammo } = shoot(input, { mode: "single", count }, settings);
    return { totals: shots.map(({ total }) => total), damages: eachThrough(hit), ammo };
  },

  autoFire({ bursts: count = 1, ...input }, settings) {
    const { shots, hit, ammo } = shoot(input, { mode: "auto", count }, settings);
    return { hits: shots.map(({ hits }) => hits), damage: hit.steps.harm, ammo };
  },
};
