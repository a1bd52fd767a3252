// One line for each victim, which unfolds into their attacks, and each of those into its whole card.
import { attacksOn } from "../../chat/parts";
import type { Renderer, Look } from "../../chat/renderer";
import type { Card } from "../../models/cards";
import { t } from "../../platform/text";
import { ATTACK_COMMANDS, applyAll, attackLook, defendAll, undoAll, updateAll } from "../attack";
import { movesView, undoMoves } from "../horde";
import { victimViews } from "./victims";

type VolleyCard = Card<"volley">;

function look(card: VolleyCard): Look {
  const parts = attacksOn(card).map((part) => ({ part, ...attackLook(part) }));
  const victims = victimViews(parts);
  const view = {
    title: t("Volley.count", { count: parts.length }),
    moves: movesView(card),
    victims,
    settled: parts.length > 0 && parts.every((each) => each.view.settled),
    canApplyAll: victims.filter(({ canApply }) => canApply).length > 1,
  };
  return {
    template: "cards/volley",
    view,
    isHistory: true,
    except: parts.flatMap(({ except = [] }) => except),
    atStake: parts.flatMap(({ atStake = [] }) => atStake),
  };
}

export const volleyRenderer: Renderer<"volley"> = {
  type: "volley",
  look,
  commands: {
    ...ATTACK_COMMANDS,

    defendVictim: (card, { data }) => defendAll(attacksOn(card), data.row ?? ""),
    applyVictim: (card, { data }) => applyAll(attacksOn(card), data.row ?? ""),
    updateVictim: (card, { data }) => updateAll(attacksOn(card), data.row ?? ""),
    undoVictim: (card, { data }) => undoAll(attacksOn(card), data.row ?? ""),
    undoMoves,
    applyVolley: (card) => applyAll(attacksOn(card)),
  },
};
