// The fields that several types of item share.
import { type Schema, decimal, flag, group, list, prose, text, whole } from "./fields";
import { withOld } from "./migrations";

/** Items are matched by `key`, because users rename and translate them. */
export const described = () => ({ key: text(), description: prose() }) satisfies Schema;

export const carried = () =>
  ({
    ...described(),
    ...withOld({ quantity: whole(1) }),
    weight: decimal(),
    price: whole(),
  }) satisfies Schema;

/** The fields are described in src/rules/core/approval.ts. */
export const approval = () =>
  group({ made: flag(), was: list(group({ path: text(), value: text() })), times: whole() });

export const equipment = () =>
  ({ ...carried(), approval: approval(), note: text(), rare: whole(), loot: flag() }) satisfies Schema;

export const harmful = () =>
  ({
    base: whole(),
    bonus: whole(),
    area: flag(),
    ignoresWorn: flag(),
    ignoresNatural: flag(),
    knocksBack: flag(),
  }) satisfies Schema;
