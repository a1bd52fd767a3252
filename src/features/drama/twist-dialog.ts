import type { Person } from "../../documents/actor";
import { t } from "../../platform/text";
import { requirePresent } from "../../platform/world";
import { ask } from "../../ui/dialog";
import { LONGEST_TWIST, propose } from "./proposals";

export function askTwist(actor: Person): Promise<unknown> {
  return ask({
    title: t("Drama.plotTwist.name"),
    verb: t("Proposal.propose"),
    lead: t("Drama.plotTwist.hint"),
    requires: () => requirePresent(actor),
    fields: [
      {
        name: "twist",
        label: t("Proposal.twist"),
        type: "textarea",
        value: "",
        max: LONGEST_TWIST,
        autofocus: true,
        wide: true,
      },
    ],
    answer: (answers) => propose(actor, "plotTwist", answers.text("twist")),
  });
}
