import { ageingOf } from "../../src/features/house/ageing";
import { lowestTotal } from "../../src/rules/core/ladder";
import { ageing } from "../../src/rules/house/ageing";
import { UNROLLED_DIE, fly } from "../../src/rules/house/knockback";
import { breakdownDays, violenceTask } from "../../src/rules/house/pacifism";
import { attack, eachThrough, wielded } from "./attack.ts";
import { rolled } from "./rolls.ts";
import { character, item, packed, person, qualities } from "./world.ts";

export const house = {
  ageing({ age, resistance = 0, taken = 0, ageless = false }) {
    const source = { age, ageless, attributes: { strength: { aged: taken } } };
    const system = character(source, [packed("Resistance (Age)", { level: resistance })]);
    // The sheet of the ageless shows nothing at all, which a case writes as an age at which nothing is due.
    return ageingOf({ system }) ?? ageing(0, resistance, taken);
  },

  pacifismValue: ({ vow }) => ({ points: qualities().find((quality) => quality.vow === vow).cost }),

  breakdown: ({ die, daysLeft = 0 }) => ({ days: breakdownDays(die, daysLeft) }),

  violenceTest({ daysLeft = 0, will, ...input }, settings) {
    const task = violenceTask(daysLeft);
    if (!task) return { testNeeded: false, allowed: true };
    return { testNeeded: true, allowed: rolled(person(input, { willpower: will }), task, input, settings).success };
  },

  knockback(input, settings) {
    const { str, con, sl, type = "blunt", knocksBack = false, die = UNROLLED_DIE, barriers = [] } = input;
    const victim = person({ ...input, worn: input.av, ...input.target }, { constitution: con });
    const attacker = character({ attributes: { strength: { value: str } } });
    const weapon = wielded(item("weapon", { ranged: false, knocksBack }), { damageType: type });
    const inTheWay = barriers.map(({ gap, av, dc = null }) => ({ gap, armour: av, capacity: dc }));
    const reply = { flight: { id: "ruling", d6: die, barriers: inTheWay } };
    const {
      distance,
      path,
      flight: landing,
    } = attack({ attacker, weapon, total: lowestTotal(sl), targets: [victim], reply }, settings);
    // A card shows no flight of 0, but a case gives its figures.
    const flight = path ?? fly(distance, die, inTheWay);
    return {
      distance: flight.distance,
      pool: flight.force,
      impacts: flight.impacts.map(({ absorbed, broken, capacityLeft, distanceLeft }, index) => ({
        absorbed,
        broken,
        dcLeft: capacityLeft,
        taken: eachThrough(landing.preview)[index],
        distanceLeft,
      })),
      travelled: flight.travelled,
      damage: landing?.preview.steps.harm ?? 0,
    };
  },
};
