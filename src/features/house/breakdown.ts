import { chosenAudience } from "../../chat/audience";
import { post } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Person } from "../../documents/actor";
import { bill, payFor } from "../../documents/write";
import { requireGM } from "../../platform/world";
import { breakdownDays } from "../../rules/house/pacifism";

export function breakDown(actor: Person): Promise<unknown> {
  requireGM();
  return actor.exclusively(async () => {
    const audience = chosenAudience();
    const roll = await rollDice({ count: 1, faces: 10 }, audience.blind);
    const amount = breakdownDays(roll.total, actor.system._source.breakdown);
    return payFor([bill(actor, { breakdown: amount })], () =>
      post(
        "note",
        { kind: "breakdown", amount, names: [], overrule: null },
        { speaker: actor, audience, rolls: [roll] },
      ),
    );
  });
}
