import type { Card, CardType } from "../models/cards";
import type { Commands } from "../ui/commands";
import type { Drawing } from "../ui/templates";
import type { Labelled } from "../ui/wording";

/** A card as one user is shown it just now. */
export interface Look<View extends object = object> extends Drawing<View> {
  /**
   * A card is looked at again whenever an actor that it read changes. One that is history is spared that, and follows
   * only its own receipts and who may read its actors, as src/chat/watch.ts says. Leave it out if in doubt.
   */
  isHistory?: boolean;
  /** UUIDs for whom it is not history yet. A hit that waits must follow its target, but not its attacker. */
  except?: string[];
  /** For a reply: how the card that it answers draws it. One that has no line keeps a card of its own. */
  line?: ReplyLine | false;
  /** The ids of the replies that a spend could still turn. Their buttons show even while this card is folded. */
  atStake?: string[];
}

/** A reply, as templates/cards/replies.hbs draws it. */
export interface ReplyLine {
  text: string;
  total?: string;
  terms?: Labelled[];
  spends?: { kind: string; label: string }[];
  /** It shows even while its card is folded. */
  isNews?: boolean;
}

/** A look, with the UUIDs of the actors that were read for it. */
export interface Seen extends Look {
  actors: Set<string>;
}

/** How one type of chat message is drawn, and what its buttons do. */
export interface Renderer<Type extends CardType> {
  type: Type;
  /** It holds only what this user may see. */
  look: (card: Card<Type>) => Look;
  commands?: Commands<Card<Type>>;
}
