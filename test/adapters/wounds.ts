import { woundTask } from "../../src/rules/combat/wounds";
import { sureWeapon } from "../../src/rules/combat/weapons";
import { blowOf } from "../../src/rules/core/blow";
import { HEROIC_FEAT_BONUS, imOk, spendDrama } from "../../src/rules/core/drama";
import { NO_CHOICES, rollTerms } from "../../src/rules/core/roll";
import { rulesetOf } from "../../src/rules/core/rulesets";
import { testsOwed } from "../../src/rules/state/owed";
import { attack } from "./attack.ts";
import { rolled } from "./rolls.ts";
import { furious, person } from "./world.ts";

const BONUSES = { heroicFeat: HEROIC_FEAT_BONUS, righteousFury: furious().modifiers[0].value };

export const wounds = {
  wound({ damage, isStun = false, ...input }, settings) {
    const weapon = sureWeapon("", "", blowOf({ base: damage, stun: isStun }), true);
    const { hit, after } = attack({ weapon, targets: [person(input)] }, settings);
    // A case asks what this hit calls for, and not what was owed before it.
    const tests = testsOwed(after.ledger(settings))
      .filter(({ cause }) => cause === hit.id)
      .map(({ test }) => test);
    const terms = rollTerms(
      after.rollerUnder(rulesetOf(settings), ""),
      { attributes: [], action: true },
      NO_CHOICES,
      rulesetOf(settings),
    );
    const penalty = terms.find(({ key }) => key === "wounds")?.value ?? 0;
    return { lp: after.life.value, stun: after.stun, penalty, tests };
  },

  woundTest({ test, will, con, ...input }, settings) {
    const victim = person(input, { willpower: will, constitution: con });
    return rolled(victim, woundTask(test, victim.asTarget, rulesetOf(settings), victim.isDeity), input, settings);
  },

  spendDrama: ({ use, dp, active, cost }, settings) => ({
    dp: spendDrama(dp, { use, active, price: cost }, settings),
    bonus: BONUSES[use] ?? 0,
  }),

  imOk({ dp, maxLp, lp, stun = 0, dead = false }, settings) {
    const healed = imOk({ drama: dp, life: lp, lifeMax: maxLp, stun, dead }, settings);
    return { dp: healed.drama, lp: healed.life, stun: healed.stun };
  },
};
