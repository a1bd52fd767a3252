import type { Card, CardType } from "../../documents/messages";
import type { Commands } from "../commands";

/** How one type of chat message is drawn, and what its buttons do. */
export interface Face<Type extends CardType> {
  /** For the template of the type's name. It holds only what this user may see. */
  view: (card: Card<Type>) => object;
  /** The UUIDs of the actors whose changes alter the view, besides the one that the card is about. */
  names?: (card: Card<Type>) => string[];
  commands: Commands<Card<Type>>;
}
