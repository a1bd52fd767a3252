// What 0.1.0 stored, as 0.2.0 would have stored it.
import { packItems } from "../../platform/compendia";
import { settings } from "../../platform/settings";
import { everyActor } from "../../platform/world";
import { FAILED_STATUS, WOUND_TESTS, type WoundTest } from "../../rules/combat/wounds";
import { LOSS_POOLS } from "../../rules/core/pools";
import { LARGEST } from "../../rules/core/refusal";
import type { Ledger } from "../../rules/state/ledger";
import { UNWOUNDED, type Wounds, settle, vitalsOf } from "../../rules/state/owed";
import { childId } from "../../rules/state/receipts";
import { type Person, type Source, type Tools, isSource, rows } from "./stored";

export const NOTES = ["imOk"] as const;
export const GM_NOTES = ["award"] as const;

/** A wound test was a receipt with no strikes, whose basis was its roll and whose status was what a failure added. */
function typedReceipt({ tests: _tests, status, ...receipt }: Source): Source {
  if ("type" in receipt) return receipt;
  const { id, basis } = receipt;
  const test = WOUND_TESTS.find((each) => String(id).endsWith(`/${each}`));
  return test ? { type: "woundTest", id, test, roll: basis, passed: !status } : { type: "hit", ...receipt };
}

/** A hit listed its own tests. Those that were never rolled are still due, and no others. */
function woundsFrom(receipts: readonly Source[], { life, stun }: Source): Wounds {
  const due = receipts.flatMap(({ id, tests }) =>
    WOUND_TESTS.filter((test) => Array.isArray(tests) && tests.includes(test))
      .filter((test) => !receipts.some((other) => other.id === childId(String(id), test)))
      .map((test) => ({ test, cause: String(id) })),
  );
  const value = isSource(life) && typeof life.value === "number" ? life.value : -LARGEST;
  return { ...UNWOUNDED, due, watched: true, life: value, stun: Number(stun ?? 0) };
}

export function migrateActor<T extends Source>(source: T, living: boolean): T {
  const receipts = rows(source.receipts);
  if (receipts.every((receipt) => "type" in receipt)) return source;
  return Object.assign(
    source,
    { receipts: receipts.map(typedReceipt) },
    living && { wounds: woundsFrom(receipts, source) },
  );
}

/** A target was known by its actor alone. */
export function migrateAttack<T extends Source>(source: T): T {
  for (const target of rows(source.targets).filter((each) => "uuid" in each)) {
    const actorUuid = String(target.uuid);
    delete target.uuid;
    Object.assign(target, { actorUuid, tokenUuid: /^Scene\.\w+\.Token\.\w+/.exec(actorUuid)?.[0] ?? "" });
  }
  return source;
}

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

/** A pool stored what was left of it. */
function holdsOldData(actor: Actor.Implementation | undefined): boolean {
  if (!actor?.isTarget()) return false;
  const values = LOSS_POOLS.map((pool): unknown => foundry.utils.getProperty(actor._source, `system.${pool}.value`));
  return actor.system.receipts.length > 0 || values.some((value) => typeof value === "number");
}

async function upgradeActor(actor: Actor.Implementation, { rewrite, showState, unmark }: Tools): Promise<void> {
  if (actor.isVehicle()) return rewrite(actor, actor.system.store(actor.system.ledger()));
  if (!actor.isPerson()) return;
  const { wounds, receipts } = withFalls(actor, actor.system.ledger(settings()));
  const losses = Object.fromEntries(LOSS_POOLS.map((pool) => [`${pool}.lost`, actor.system[pool].lost]));
  await rewrite(actor, { ...losses, wounds, receipts });
  // The new icon goes on first, so that a run which is cut short leaves no corpse without one.
  await showState(actor);
  for (const status of Object.values(FAILED_STATUS)) if (wounds[status]) await unmark(actor, status);
}

/** A shipped weapon gets its skill's type, and a gun its dice unless it has some or its damage was changed. */
async function completeWeapons({ write }: Tools): Promise<void> {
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

/** A token goes before its base actor, whose losses it would otherwise inherit. */
export async function upgrade(tools: Tools): Promise<void> {
  for (const actor of everyActor())
    if (holdsOldData(actor) || holdsOldData(game.actors.get(actor.id ?? ""))) await upgradeActor(actor, tools);
  await tools.giveSight(game.actors.filter(({ type }) => type === "character"));
  await completeWeapons(tools);
}
