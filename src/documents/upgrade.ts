// Brings a world that was saved by 0.1.0 up to date, once. It opens and plays before this too: see src/models/migrations.ts.
import { FALL_EFFECTS } from "../models/person";
import { packItems } from "../platform/compendia";
import { setting } from "../platform/settings";
import { everyActor } from "../platform/world";
import { FAILED_STATUS, type WoundTest } from "../rules/combat/wounds";
import { keysOf } from "../rules/core/keys";
import type { Ledger } from "../rules/state/ledger";
import { settle, vitalsOf } from "../rules/state/owed";
import type { Person, Target } from "./actor";
import { isKeeper } from "./keeper";
import { ledgerOf } from "./ledger";
import { CHARACTER_TOKEN } from "./new-actor";
import { lossesFor } from "./pools";
import { showState, unmark } from "./statuses";
import { placedTokensOf, updateTokens } from "./tokens";
import { rewrite, write } from "./write";

const FORMAT = "0.2.0";

/** A failed test used to set its status as the GM does by hand. One that still stands becomes the actor's own record. */
function withFalls(actor: Person, ledger: Ledger): Ledger {
  const felledBy = (test: WoundTest): string => {
    const status = FAILED_STATUS[test];
    const failure = ledger.receipts.findLast(
      (receipt) => receipt.type === "woundTest" && receipt.test === test && !receipt.passed,
    );
    return ledger.wounds[status] || (failure && actor.statuses.has(status) ? failure.id : "");
  };
  const wounds = {
    ...ledger.wounds,
    ...vitalsOf(ledger),
    watched: true,
    dead: felledBy("survival"),
    unconscious: felledBy("consciousness"),
  };
  return settle({ ...ledger, wounds });
}

async function unmarkFalls(actor: Person, { wounds }: Ledger): Promise<void> {
  // The new icon goes on first, so that a run which is cut short leaves no corpse without one.
  await showState(actor);
  for (const status of keysOf(FALL_EFFECTS)) if (wounds[status]) await unmark(actor, status);
}

function holdsOldData(actor: Actor.Implementation | undefined): boolean {
  return (
    actor !== undefined &&
    actor.isTarget() &&
    (actor.system.receipts.length > 0 || Object.keys(lossesFor(actor)).length > 0)
  );
}

async function upgradeActor(actor: Target): Promise<void> {
  if (!actor.isPerson()) return rewrite(actor, actor.system.store(ledgerOf(actor)));
  const ledger = withFalls(actor, ledgerOf(actor));
  const { life, essence, endurance } = actor.system;
  await rewrite(actor, {
    "life.lost": life.lost,
    "essence.lost": essence.lost,
    "endurance.lost": endurance.lost,
    wounds: ledger.wounds,
    receipts: [...ledger.receipts],
  });
  await unmarkFalls(actor, ledger);
}

async function giveSight(): Promise<void> {
  const characters = game.actors.filter(({ type }) => type === "character");
  for (const character of characters) await character.update({ prototypeToken: CHARACTER_TOKEN });
  await updateTokens(placedTokensOf(characters), () => CHARACTER_TOKEN);
}

/** A shipped weapon gets its skill's type, and a gun its dice unless it has some or its damage was changed. */
async function completeWeapons(): Promise<void> {
  const packs = await Promise.all(["guns", "hand-weapons", "ship-weapons"].map(packItems));
  const shipped = new Map(
    packs
      .flat()
      .filter((item) => item.is("weapon"))
      .map(({ key, system }) => [key, system._source]),
  );
  // Base actors go first, so that their tokens inherit the change and need no copy of their own.
  const holders = [game, ...game.actors, ...everyActor().filter(({ isToken }) => isToken)];
  for (const holder of holders) {
    const items: Item.Implementation[] = holder.items.contents;
    for (const item of items.filter((each) => each.is("weapon"))) {
      const [own, ours] = [item.system._source, shipped.get(item.key)];
      if (!ours) continue;
      const lacksDice = ours.ranged && own.dice.count === 0 && own.base === ours.base && own.scale === ours.scale;
      const lacksType = !own.skillType && own.skill === ours.skill;
      await write(item, {
        ...(lacksDice && { dice: { ...ours.dice } }),
        ...(lacksType && { skillType: ours.skillType }),
      });
    }
  }
}

/** A token goes before its base actor, whose losses it would otherwise inherit. A run that is cut short is safely run again. */
export async function upgradeWorld(): Promise<void> {
  if (!isKeeper(null) || setting("format") === FORMAT) return;
  for (const actor of everyActor()) {
    if (actor.isTarget() && (holdsOldData(actor) || holdsOldData(game.actors.get(actor.id ?? ""))))
      await actor.exclusively(() => upgradeActor(actor));
  }
  await giveSight();
  await completeWeapons();
  await game.settings.set("unisystem", "format", FORMAT);
}
