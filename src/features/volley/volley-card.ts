// One line for each attack, which unfolds into that attack's whole card.
import type { Renderer, Look } from "../../chat/renderer";
import { messageAt, partsOf } from "../../chat/parts";
import { type Card, isCard } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import type { Click, Commands } from "../../ui/commands";
import { applyRows, attackRenderer, attackLook, rowsOf, waitingRows } from "../attack";

type VolleyCard = Card<"volley">;

function attacksOn(card: VolleyCard): Card<"attack">[] {
  return partsOf(card).filter((part) => isCard(part, "attack"));
}

function look(card: VolleyCard): Look {
  const parts = attacksOn(card).map((part) => ({ part, ...attackLook(part) }));
  const view = {
    title: t("Volley.count", { count: parts.length }),
    attacks: parts.map(({ part, view: attack }) => ({ id: part.id, attacker: part.alias, ...attack })),
    settled: parts.every((each) => each.view.settled),
    canApplyAll: parts.flatMap(({ part }) => waitingRows(rowsOf(part))).length > 1,
  };
  return {
    template: "cards/volley",
    view,
    names: parts.flatMap(({ part, names = [] }) => [part.system.actor, ...names]),
    waitsOn: parts.flatMap(({ waitsOn = [] }) => waitsOn),
  };
}

/** Every button of an attack's card, sent on to the attack that it stands in. */
function forwarded(): Commands<VolleyCard> {
  return Object.fromEntries(
    Object.entries(attackRenderer.commands ?? {}).map(([name, command]) => [
      name,
      (_card: VolleyCard, click: Click): unknown => {
        const part = messageAt(click.data.attack ?? "");
        if (!isCard(part, "attack")) throw new Problem("cardGone");
        return command(part, click);
      },
    ]),
  );
}

export const volleyRenderer: Renderer<"volley"> = {
  type: "volley",
  look,
  commands: {
    ...forwarded(),
    // One after another, since each hit meets what the last one left.
    applyVolley: async (card) => {
      for (const part of attacksOn(card)) await applyRows(part, rowsOf(part));
    },
  },
};
