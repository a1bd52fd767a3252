// A purse and the lines that explain it.
import { addTo } from "./money";
import { pay } from "./refusal";
import { sum } from "./terms";

export const LINE_KINDS = [
  "typed",
  "award",
  "pay",
  "episode",
  "given",
  "received",
  "purchase",
  "sale",
  "bill",
  "costs",
  "debt",
] as const;

export interface Entry {
  kind: (typeof LINE_KINDS)[number];
  /** A name, or a reason in someone's own words. */
  detail: string;
  /** Negative for what is paid out. */
  amount: number;
  /** It takes back an earlier line. */
  undoes?: boolean;
}

export interface Line extends Required<Entry> {
  /** What the purse held afterwards. */
  balance: number;
}

export interface Books {
  credits: number;
  books: Line[];
}

export const MOST_LINES = 200;

/** What the purse held before its oldest line. A purse that has no lines is all brought forward. */
export function broughtForward({ credits, books }: Books): number {
  return credits - sum(books.map(({ amount }) => amount));
}

/** The entry itself, or with -1 its Undo. */
export function directed(entry: Entry, sign: 1 | -1): Entry {
  return { ...entry, amount: sign * entry.amount, undoes: sign < 0 };
}

/** Refuses to overdraw or overfill. Undoing the last line removes it, and undoing an earlier one adds a line. */
export function entered(name: string, { credits, books }: Books, entry: Entry): Books {
  const { kind, detail, amount, undoes = false } = entry;
  if (amount === 0) return { credits, books };
  const balance = amount < 0 ? pay("credits", credits, -amount) : addTo(name, credits, amount, "creditsHeld");
  const last = books.at(-1);
  if (undoes && last?.kind === kind && last.detail === detail && last.amount === -amount)
    return { credits: balance, books: books.slice(0, -1) };
  return { credits: balance, books: [...books, { kind, detail, amount, undoes, balance }].slice(-MOST_LINES) };
}

export const PERIODS = ["episode", "day"] as const;

export interface RunningCost {
  name: string;
  amount: number;
  per: (typeof PERIODS)[number];
}

/** The costs that fall due together. */
export interface Charge {
  names: string;
  amount: number;
}

/** Null where nothing is due. */
export function chargeFor(costs: readonly RunningCost[], period: RunningCost["per"], times: number): Charge | null {
  const due = costs.filter(({ per, amount }) => per === period && amount > 0);
  const amount = times * sum(due.map((cost) => cost.amount));
  return amount > 0 ? { names: due.map(({ name }) => name).join(", "), amount } : null;
}

/** The part of a charge that a purse cannot pay. */
export function shortfall(credits: number, { amount }: Charge): number {
  return Math.max(0, amount - credits);
}

export interface ShipBooks extends Books {
  debt: number;
  forgiven: number;
}

export function charged(name: string, held: ShipBooks, charge: Charge): ShipBooks {
  const owed = shortfall(held.credits, charge);
  const entry: Entry = { kind: "costs", detail: charge.names, amount: owed - charge.amount };
  return { ...entered(name, held, entry), debt: held.debt + owed, forgiven: held.forgiven };
}

/** `owed` is what the charge added to the debt. Any of that which has been paid off since comes back as credits, and any that was forgiven does not. */
export function refunded(name: string, held: ShipBooks, charge: Charge, owed: number): ShipBooks {
  const struck = Math.min(owed, held.debt);
  const unpaid = Math.min(owed - struck, held.forgiven);
  const entry: Entry = { kind: "costs", detail: charge.names, amount: charge.amount - struck - unpaid, undoes: true };
  return { ...entered(name, held, entry), debt: held.debt - struck, forgiven: held.forgiven - unpaid };
}
