// Reshapes what 0.1.0 stored. Foundry also passes partial updates through here, so only keys that are present are touched.
// What needs derived figures or effects is in src/documents/upgrade.ts.
import { WOUND_TESTS } from "../rules/combat/wounds";
import { LARGEST } from "../rules/core/refusal";
import { UNWOUNDED, type Wounds } from "../rules/state/owed";
import { childId } from "../rules/state/receipts";

type Source = Record<string, unknown>;

function isSource(value: unknown): value is Source {
  return typeof value === "object" && value !== null;
}

function rows(value: unknown): Source[] {
  return Array.isArray(value) ? value.filter(isSource) : [];
}

/** A wound test was a receipt with no strikes, whose basis was its roll and whose status was what a failure added. */
function typedReceipt({ tests: _tests, status, ...receipt }: Source): Source {
  if ("type" in receipt) return receipt;
  const { id, posted, basis } = receipt;
  const test = WOUND_TESTS.find((each) => String(id).endsWith(`/${each}`));
  return test ? { type: "woundTest", id, posted, test, roll: basis, passed: !status } : { type: "hit", ...receipt };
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

export function migrateTarget<T extends Source>(source: T, living: boolean): T {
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
