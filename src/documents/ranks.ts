import { icon } from "../platform/assets";
import { settings } from "../platform/settings";
import { requireGM } from "../platform/world";
import { rankName, takeRank, unmakeRanks } from "../rules/divine/ranks";
import { SHIELDS } from "../rules/divine/shields";
import { dropShield } from "../rules/state/ledger";
import type { Person } from "./actor";
import { ledgerOf, writeLedger } from "./ledger";
import { write } from "./write";

/** A new rank replaces the old. Its luck is derived from the item; only what outlasts it is written. */
export function settleRank(actor: Person, rank: Item.OfType<"rank">): Promise<void> {
  return actor.exclusively(async () => {
    const ranks = actor.itemsOf("rank");
    if (!ranks.some(({ id }) => id === rank.id)) return;
    const replaced = ranks.flatMap(({ id }) => (id && id !== rank.id ? id : []));
    if (replaced.length > 0) await actor.deleteEmbeddedDocuments("Item", replaced);
    const source = actor.system._source;
    const record = { drama: source.drama.value, highestRank: source.highestRank };
    const { drama, highestRank } = takeRank(record, rank.system.level, settings());
    const first = source.highestRank === 0 && highestRank > 0;
    await write(actor, { "drama.value": drama, highestRank, divine: first || undefined });
  });
}

/** Leaves an actor as if no rank above `truly` had ever been given. A rank that is lost in play is only lowered or deleted. */
export function correctRank(actor: Person, truly: number): Promise<void> {
  requireGM();
  return actor.exclusively(async () => {
    const source = actor.system._source;
    const record = { drama: source.drama.value, highestRank: source.highestRank };
    const { drama, highestRank } = unmakeRanks(record, truly, settings());
    // The item goes first, so that a correction which is cut short can be made again.
    for (const rank of actor.itemsOf("rank").filter(({ system }) => system.level > truly))
      await (truly === 0 ? rank.delete() : write(rank, { level: truly }));
    if (truly === 0) await writeLedger(actor, SHIELDS.reduce(dropShield, ledgerOf(actor)));
    await write(actor, {
      "drama.value": drama,
      highestRank,
      "flux.value": truly === 0 ? 0 : undefined,
      divine: truly > 0 && source.divine,
    });
  });
}

/** The ranks that have a numbered picture. */
const PICTURED = [1, 2, 3, 4, 5];

function rankIcon(rank: number): string {
  return icon(PICTURED.includes(rank) ? `rank-${rank}` : "rank");
}

/** A rank's name and picture follow its number, unless the GM chose them. */
export function followLevel({ name, img }: Item.OfType<"rank">, changed: Item.UpdateData, level: number): void {
  changed.name = rankName(changed.name ?? name, level);
  if ([0, ...PICTURED].map(rankIcon).includes(changed.img ?? img ?? "")) changed.img = rankIcon(level);
}
