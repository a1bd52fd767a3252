import english from "../../lang/en.json";
import { outcomeOf } from "../../src/rules/combat/hit";
import { readShots, strikesOf } from "../../src/rules/combat/shots";
import { blowOf, sureStrike } from "../../src/rules/core/blow";
import { successLevels } from "../../src/rules/core/ladder";
import { LARGEST, wholeNumber } from "../../src/rules/core/refusal";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { sum } from "../../src/rules/core/terms";
import { convertFlux, primalBlast, spendFlux } from "../../src/rules/divine/flux";
import { NEW_DAY, available, tapPlace } from "../../src/rules/divine/places";
import { takeRank, tierOf } from "../../src/rules/divine/ranks";
import { character, item, packed, person, struck } from "./world.ts";

/** The field in which a case gives an attack's size, where it is not `damage`. */
const SIZES = { essence: "amount", drain: "amount" };

function pools({ shields, life, essence, stun }, { kind }) {
  return { shield: shields[kind] ?? 0, lp: life.value, essence: essence.value, stun };
}

function blowFrom(attack) {
  const { type = "physical", damageType = "blunt", cost = 0, level = 0, isStun = false, stun = isStun } = attack;
  const { ignoreWorn: ignoresWorn = false, ignoreNatural: ignoresNatural = false } = attack;
  const base = attack[SIZES[type] ?? "damage"] ?? 0;
  // A case names no attribute, so its drains fall on one that Life does not follow.
  return blowOf({ kind: type, damageType, base, cost, level, stun, ignoresWorn, ignoresNatural, drains: "willpower" });
}

function tap(place, action, amount) {
  if (action === "newDay") return { change: NEW_DAY };
  if (action !== "draw" || amount !== undefined) return tapPlace(place, action, amount);
  // A draw of no stated amount only asks whether the place would give any.
  tapPlace(place, action, 1);
  return {};
}

export const divine = {
  setRank({ from = 0, to, highest = from, dp, boughtLuck = 0, luckSpent = 0 }, settings) {
    const { drama, highestRank } = takeRank({ drama: dp, highestRank: highest }, to, settings);
    const items = [item("rank", { level: to }), packed("Good Luck", { level: boughtLuck })];
    const { luck } = character({ luck: { spent: luckSpent } }, items);
    return { luckMax: luck.max, luckLeft: luck.value, dp: drama, highest: highestRank };
  },

  attribute({ base, divine: isDivine = false, percents = [] }) {
    const percent = sum(percents.map((each) => wholeNumber(each, "percent", -LARGEST)));
    return {
      value: character({ divine: isDivine, attributes: { strength: { value: base, percent } } }).scores.strength,
    };
  },

  tier: ({ points }) => english.UNISYSTEM.Tier[tierOf(points)],

  blast({ flux, spend, target }, settings) {
    const left = spendFlux(flux, spend);
    const attack = { blow: primalBlast(spend), mode: "single", shots: [1], recoil: 0, aim: 0, need: 0 };
    const strikes = strikesOf(readShots(attack, null, rulesetOf(settings)));
    return { flux: left, ...pools(struck(person(target), { blow: attack.blow, strikes }, settings).after, target) };
  },

  shieldHit({ target, attack }, settings) {
    const { total = null, defence = null, consents = false } = attack;
    const blow = blowFrom(attack);
    const strike = total === null ? sureStrike(blow.base) : { total, levels: successLevels(total), damage: blow.base };
    const { hit, after } = struck(person(target), { blow, strikes: [strike] }, settings, { defence, consents });
    const { avoided, worn, natural, spared, through, [target.kind]: shield = 0 } = hit.steps.layers;
    return {
      ...pools(after, target),
      outcome: outcomeOf(hit.steps),
      stopped: hit.steps.stopped,
      layers: { avoided, worn, natural, shield, spared, lp: through },
    };
  },

  shieldVolley({ target, damages, attack = {} }, settings) {
    const incoming = { blow: blowFrom(attack), strikes: damages.map((damage) => sureStrike(damage)) };
    return pools(struck(person(target), incoming, settings).after, target);
  },

  convert: ({ flux, essence = 0, spend }) => convertFlux(flux, essence, spend),

  place({ action, output, drawnToday = 0, bled = false, destroyed = false, amount }) {
    const before = { output, drawn: drawnToday, bled, destroyed };
    const { change, gain } = tap(before, action, amount);
    const place = { ...before, ...change };
    return { essence: 0, flux: 0, base: 0, ...gain, ...place, available: available(place) };
  },
};
