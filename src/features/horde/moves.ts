// The moves that a horde's card keeps, and taking them back.
import { commit } from "../../documents/change";
import { exclusively } from "../../documents/exclusively";
import type { Card } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import { requireGM, tokenAt } from "../../platform/world";
import { samePlace } from "../../rules/combat/flight-line";

export interface MovesView {
  text: string;
  canUndo: boolean;
}

/** Null where nobody moved that this user may know of. */
export function movesView({ system: { moves, movedBack } }: Card<"volley">): MovesView | null {
  const { isGM } = game.user;
  const count = moves.filter(({ hidden }) => isGM || !hidden).length;
  if (count === 0) return null;
  return { text: t(movedBack ? "Horde.movedBack" : "Horde.moved", { count }), canUndo: isGM && !movedBack };
}

/** All or none. A token that is back already is passed over, so an Undo that was cut short can be finished. */
export async function undoMoves(card: Card<"volley">): Promise<void> {
  requireGM();
  const actors = card.system.moves.flatMap(({ tokenUuid }) => tokenAt(tokenUuid)?.actor?.uuid ?? []);
  await exclusively([card.uuid, ...actors], async () => {
    if (card.system.movedBack) return;
    const away = card.system.moves.flatMap(({ tokenUuid, from, to }) => {
      const token = tokenAt(tokenUuid);
      if (!token?.actor || samePlace(token._source, from)) return [];
      if (!samePlace(token._source, to)) throw new Problem("movedSince", { name: token.name });
      return { actor: token.actor, tokenUuid, from: to, to: from };
    });
    await Promise.all(
      away.map(({ actor, ...move }) => commit(actor, { fields: {}, pending: [{ type: "move", ...move }] })),
    );
    await card.update({ system: { movedBack: true } });
  });
}
