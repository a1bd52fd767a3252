import english from "../../lang/en.json";
import { charge } from "../../src/documents/ledger";
import { outcomeOf } from "../../src/rules/combat/hit";
import { sureWeapon } from "../../src/rules/combat/weapons";
import { POWER_KINDS } from "../../src/rules/core/blow";
import { LARGEST, wholeNumber } from "../../src/rules/core/refusal";
import { sum } from "../../src/rules/core/terms";
import { convertFlux, primalBlast } from "../../src/rules/divine/flux";
import { NEW_DAY, available, tapPlace } from "../../src/rules/divine/places";
import { takeRank, tierOf } from "../../src/rules/divine/ranks";
import { attack, wielded } from "./attack.ts";
import { changed, character, item, packed, person } from "./world.ts";

/** The field in which a case gives an attack's size, where it is not `damage`. */
const SIZES = { essence: "amount", drain: "amount" };

function pools({ shields, life, essence, stun }, { kind }) {
  return { shield: shields[kind] ?? 0, lp: life.value, essence: essence.value, stun };
}

function weaponFrom(figures) {
  const { type: kind = "physical", damageType = "blunt", cost = 0, level = 0, isStun = false, stun = isStun } = figures;
  const { ignoreWorn: ignoresWorn = false, ignoreNatural: ignoresNatural = false } = figures;
  const base = figures[SIZES[kind] ?? "damage"] ?? 0;
  const harm = { base, ignoresWorn, ignoresNatural };
  // A case names no attribute, so its drains fall on one that Life does not follow.
  const held = POWER_KINDS.includes(kind)
    ? item("power", { ...harm, kind, cost, level, drains: "willpower" })
    : item("weapon", { ...harm, ranged: false });
  return wielded(held, { kind, damageType, stun, base });
}

/** One attack by someone who can pay for anything. */
function strike(target, figures, settings) {
  const { total = null, defence = null, consents = false } = figures;
  const attacker = character({ essence: { value: LARGEST }, flux: { value: LARGEST } });
  return attack(
    { attacker, weapon: weaponFrom(figures), total, targets: [target], reply: { defence, consents } },
    settings,
  );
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
    const attacker = character({ flux: { value: flux } });
    const weapon = sureWeapon("", "", primalBlast(wholeNumber(spend, "flux", 1)), false);
    const { costs, after } = attack({ attacker, weapon, targets: [person(target)] }, settings);
    return { flux: changed(attacker, charge({ system: attacker }, costs)).flux.value, ...pools(after, target) };
  },

  shieldHit({ target, attack: figures }, settings) {
    const { record, hit, after } = strike(person(target), figures, settings);
    const outcome = outcomeOf(hit.steps);
    const { avoided, worn, natural, spared, through, [target.kind]: shield = 0 } = hit.steps.layers;
    return {
      ...pools(after, target),
      outcome,
      stopped: hit.steps.stopped,
      // A card gives a miss no damage at all, where a case files the whole blow under "avoided".
      layers: { avoided: outcome === "miss" ? record.blow.base : avoided, worn, natural, shield, spared, lp: through },
    };
  },

  shieldVolley({ target, damages, attack: figures = {} }, settings) {
    const struck = (victim, damage) =>
      strike(victim, { ...figures, total: null, damage, amount: damage }, settings).after;
    return pools(damages.reduce(struck, person(target)), target);
  },

  convert: ({ flux, essence = 0, spend }) => convertFlux(flux, essence, spend),

  place({ action, output, drawnToday = 0, bled = false, destroyed = false, amount }) {
    const before = { output, drawn: drawnToday, bled, destroyed };
    const { change, gain } = tap(before, action, amount);
    const place = { ...before, ...change };
    return { essence: 0, flux: 0, base: 0, ...gain, ...place, available: available(place) };
  },
};
