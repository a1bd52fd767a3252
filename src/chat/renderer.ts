import type { Card, CardType } from "../models/cards";
import type { Commands } from "../ui/commands";
import type { Drawing } from "../ui/templates";

/** A card as one user is shown it just now. */
export interface Look<View extends object = object> extends Drawing<View> {
  /** The UUIDs of the actors on it, besides its speaker. It is looked at again if one goes, or changes hands. */
  names?: string[];
  /** Those that it is still waiting on. It is looked at again whenever their state changes. */
  waitsOn?: string[];
}

/** How one type of chat message is drawn, and what its buttons do. */
export interface Renderer<Type extends CardType> {
  type: Type;
  /** It holds only what this user may see. */
  look: (card: Card<Type>) => Look;
  commands?: Commands<Card<Type>>;
}
