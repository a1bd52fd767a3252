// The fields are described in src/rules/core/books.ts.
import { LINE_KINDS, PERIODS } from "../rules/core/books";
import { type Schema, choice, flag, group, list, tally, text, whole } from "./fields";

export const lineList = () =>
  list(group({ kind: choice(LINE_KINDS), detail: text(), amount: tally(), undoes: flag(), balance: tally() }));

export const costList = () => list(group({ name: text(), amount: whole(), per: choice(PERIODS) }));

export const chargeSchema = () => ({ names: text(), amount: tally() }) satisfies Schema;
