import { resultOf } from "../../documents/rolls";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { taskName, termName } from "../wording";
import type { Face } from "./face";
import { SPEND_COMMANDS, rollView } from "./roll-view";

export const testFace: Face<"test"> = {
  view: (card) => {
    const { purpose, attributes, skill } = card.system;
    const result = resultOf(card);
    if (!result) return { unreadable: true };
    const [standIn] = result.roll.faces.length === 0 ? result.terms : [];
    const task = standIn ? termName(standIn) : taskName(attributes, skill);
    const plain = purpose === "test" || purpose === "answer";
    // These are measured against another roll, and not against the ladder.
    const opposed = purpose === "initiative" || purpose === "dodge" || purpose === "parry";
    return {
      img: icon("test"),
      title: plain ? task : t(`Purpose.${purpose}`),
      subtitle: plain ? "" : task,
      roll: { ...rollView(card, result), opposed },
    };
  },
  commands: SPEND_COMMANDS,
};
