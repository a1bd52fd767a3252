// A volley's attacks, gathered by whom they were aimed at.
import { nameOn } from "../../chat/names";
import type { Attack } from "../../chat/parts";
import { t } from "../../platform/text";
import { sum } from "../../rules/core/terms";
import { targetAt } from "../../ui/lookup";
import { type AttackView, type RowView, type Verdict, poolName, rowView, rowsInTurn } from "../attack";
import type { OwedView } from "../rolls";

/** One attack, with only one victim's row. It has none where the attack has no target left. */
interface Line {
  part: Attack;
  view: AttackView;
  row: RowView | undefined;
}

interface LineView extends AttackView {
  index: number | null;
  attacker: string;
}

export interface VictimView {
  uuid: string;
  name: string;
  weapons: string;
  outcomes: Verdict[];
  losses: string[];
  remarks: string[];
  owed: { index: number | null; test: OwedView } | undefined;
  awaitsApproval: boolean;
  canDefend: boolean;
  canApply: boolean;
  canUpdate: boolean;
  canUndo: boolean;
  attacks: LineView[];
}

function counted(name: string, { length: count }: readonly unknown[]): string {
  return t("Volley.times", { name, count });
}

/** A row that this user may not read has no figure, and so adds nothing. */
function lossesOf(uuid: string, lines: readonly Line[]): string[] {
  const actor = targetAt(uuid);
  if (!actor) return [];
  const parts = lines.filter(({ row }) => row?.hit).map(({ part }) => part);
  const rows = rowsInTurn(actor, parts);
  const costs = parts.map((part, at) => ({ part, damage: (rows[at] && rowView(part, rows[at]).damage) ?? 0 }));
  return [...Map.groupBy(costs, ({ part }) => poolName(part.system.blow, actor))].flatMap(([name, own]) => {
    const amount = sum(own.map(({ damage }) => damage));
    return amount > 0 ? t("Volley.lost", { amount, name }) : [];
  });
}

function lineView({ part, view, row }: Line): LineView {
  return {
    ...view,
    rows: row ? [row] : [],
    index: part.index,
    attacker: nameOn(part, part.system.actor, part.message.alias),
  };
}

function victimView(uuid: string, lines: readonly Line[]): VictimView {
  const rows = lines.flatMap(({ row }) => row ?? []);
  const hits = rows.flatMap(({ hit }) => hit || []);
  const outcomes = Map.groupBy(
    rows.flatMap(({ verdict }) => verdict ?? []),
    ({ key }) => key,
  );
  const [owed] = lines.flatMap(({ part, row }) =>
    [row?.hit, row?.knockback?.hit].flatMap((hit) => (hit && hit.owed ? { index: part.index, test: hit.owed } : [])),
  );
  return {
    uuid,
    name: rows[0]?.name ?? t("Volley.nobody"),
    weapons: [...Map.groupBy(lines, ({ view }) => view.name)].map(([name, own]) => counted(name, own)).join(", "),
    outcomes: [...outcomes]
      .toSorted(([a], [b]) => Number(b === "hit") - Number(a === "hit"))
      .map(([key, own]) => ({ key, label: counted(t(`Outcome.${key}`), own) })),
    losses: lossesOf(uuid, lines),
    remarks: [
      ...new Set(rows.flatMap(({ state, sighting }) => [state || [], sighting?.warning || []].flat())),
      ...hits.flatMap(({ tested }) => tested),
    ],
    owed,
    awaitsApproval: lines.some(({ view }) => view.approvals.length > 0),
    canDefend: rows.some(({ defences = [], verdict }) => defences.length > 0 && verdict?.key !== "unharmed"),
    canApply: hits.some(({ canApply }) => canApply),
    canUpdate: rows.some(({ canUpdate }) => canUpdate),
    canUndo: hits.some(({ canUndo }) => canUndo),
    attacks: lines.map(lineView),
  };
}

/** In the order in which they were first attacked. An attack on several is listed under each. */
export function victimViews(attacks: readonly Omit<Line, "row">[]): VictimView[] {
  const lines = attacks.flatMap(({ part, view }): Line[] =>
    view.rows.length > 0 ? view.rows.map((row) => ({ part, view, row })) : [{ part, view, row: undefined }],
  );
  return [...Map.groupBy(lines, ({ row }) => row?.uuid ?? "")].map(([uuid, own]) => victimView(uuid, own));
}
