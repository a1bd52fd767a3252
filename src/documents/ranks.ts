import { settings } from "../platform/settings";
import { takeRank } from "../rules/divine/ranks";
import type { Person } from "./actor";
import { write } from "./write";

/** A new rank replaces the old. Its luck is derived from the item; only what outlasts it is written. */
export function settleRank(actor: Person, rank: Item.OfType<"rank">): Promise<void> {
  return actor.exclusively(async () => {
    const ranks = actor.itemsOf("rank");
    if (!ranks.some(({ id }) => id === rank.id)) return;
    const replaced = ranks.flatMap(({ id }) => (id && id !== rank.id ? id : []));
    if (replaced.length > 0) await actor.deleteEmbeddedDocuments("Item", replaced);
    const source = actor.system._source;
    const standing = { drama: source.drama.value, highestRank: source.highestRank };
    const { drama, highestRank } = takeRank(standing, rank.system.level, settings());
    const first = source.highestRank === 0 && highestRank > 0;
    await write(actor, { "drama.value": drama, highestRank, divine: first || undefined });
  });
}
