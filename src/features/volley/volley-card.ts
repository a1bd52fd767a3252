// One line for each attack, which unfolds into that attack's whole card.
import { nameOn } from "../../chat/names";
import { attacksOn } from "../../chat/parts";
import type { Renderer, Look } from "../../chat/renderer";
import type { Card } from "../../models/cards";
import { t } from "../../platform/text";
import { applyAll, ATTACK_COMMANDS, attackLook, rowsOf, waitingRows } from "../attack";

type VolleyCard = Card<"volley">;

function look(card: VolleyCard): Look {
  const parts = attacksOn(card).map((part) => ({ part, ...attackLook(part) }));
  const view = {
    title: t("Volley.count", { count: parts.length }),
    attacks: parts.map(({ part, view: attack }) => ({
      index: part.index,
      attacker: nameOn(part, part.system.actor, card.alias),
      ...attack,
    })),
    settled: parts.every((each) => each.view.settled),
    canApplyAll: parts.flatMap(({ part }) => waitingRows(rowsOf(part))).length > 1,
  };
  return {
    template: "cards/volley",
    view,
    isHistory: true,
    except: parts.flatMap(({ except = [] }) => except),
  };
}

export const volleyRenderer: Renderer<"volley"> = {
  type: "volley",
  look,
  commands: {
    ...ATTACK_COMMANDS,
    applyVolley: (card) => applyAll(attacksOn(card)),
  },
};
