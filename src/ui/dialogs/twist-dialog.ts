import type { Person } from "../../documents/actor";
import { LONGEST_TWIST, propose } from "../../documents/spends";
import { t } from "../../platform/text";
import { ask } from "./form-dialog";

export function askTwist(actor: Person): Promise<unknown> {
  return ask({
    title: t("Drama.plotTwist.name"),
    verb: t("Proposal.propose"),
    lead: t("Drama.plotTwist.hint"),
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
    answer: (entries) => propose(actor, "plotTwist", entries.text("twist")),
  });
}
