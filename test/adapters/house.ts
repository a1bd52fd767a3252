import { ageingOf } from "../../src/features/house/ageing";
import { blowOf } from "../../src/rules/core/blow";
import { lowestTotal } from "../../src/rules/core/ladder";
import { ageing } from "../../src/rules/house/ageing";
import { UNROLLED_DIE, fly, impactsOf } from "../../src/rules/house/knockback";
import { breakdownDays, violenceTask } from "../../src/rules/house/pacifism";
import { rolled } from "./rolls.ts";
import { character, eachThrough, packed, person, qualities, struck } from "./world.ts";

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
    const blow = blowOf({ damageType: type, knocksBack });
    const strikes = [{ total: lowestTotal(sl), levels: sl, damage: 0 }];
    const flight = fly(
      struck(victim, { blow, strikes, strength: str }, settings).hit.knockback,
      die,
      barriers.map(({ gap, av, dc = null }) => ({ gap, armour: av, capacity: dc })),
    );
    const { hit } = struck(victim, impactsOf(flight), settings);
    return {
      distance: flight.distance,
      pool: flight.force,
      impacts: flight.impacts.map(({ absorbed, broken, capacityLeft, distanceLeft }, index) => ({
        absorbed,
        broken,
        dcLeft: capacityLeft,
        taken: eachThrough(hit)[index],
        distanceLeft,
      })),
      travelled: flight.travelled,
      damage: hit.steps.harm,
    };
  },
};
