// A purse changes in the same write as the line that explains it.
import { type Books, type Entry, entered } from "../rules/core/books";
import type { Target } from "./actor";
import type { Change } from "./change";

export function booksOf({ system: { _source } }: Target): Books {
  return { credits: _source.credits, books: _source.books };
}

export function purseChange(actor: Target, entry: Entry): Change {
  return { fields: entered(actor.tableName, booksOf(actor), entry), pending: [] };
}

/** A change that comes with no line, from a sheet's box or a macro, is given one. */
export function explainCredits(actor: Target, changed: Actor.UpdateData): void {
  if (foundry.utils.getProperty(changed, "system.credits") === undefined) return;
  // The copy rounds and limits the figure as the update will.
  const copy: Actor.Implementation = new Actor.implementation(actor.toObject());
  copy.updateSource({ system: changed.system });
  if (!copy.isTarget()) return;
  const [held, next] = [booksOf(actor), booksOf(copy)];
  if (next.credits === held.credits || JSON.stringify(next.books) !== JSON.stringify(held.books)) return;
  const { books } = entered(actor.tableName, held, { kind: "typed", detail: "", amount: next.credits - held.credits });
  foundry.utils.setProperty(changed, "system.books", books);
}
