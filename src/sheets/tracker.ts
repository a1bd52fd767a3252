// Folds each group in Foundry's tracker into one row, and adds the GM's buttons.
import { groupKey, groupOf, joinGroup, splitGroup } from "../documents/groups";
import { hordeTurn } from "../features/volley";
import { Problem, attempt, t } from "../platform/text";
import { requireGM, selectedTokens } from "../platform/world";
import { whilePressed } from "../ui/waiting";

type Entrant = Combatant.Implementation;

function selectedIn(combat: Combat.Implementation): Entrant[] {
  requireGM();
  const selected = selectedTokens();
  const members = combat.turns.filter(({ token }) => token && selected.includes(token));
  if (members.length === 0) throw new Problem("selectCombatants");
  return members;
}

function playTurn(head: Entrant): Promise<unknown> {
  const standing = groupOf(head).filter(({ isDefeated }) => !isDefeated);
  const tokens = standing.flatMap(({ token }) => token ?? []);
  return hordeTurn(
    tokens.flatMap(({ actor }) => actor ?? []),
    tokens,
  );
}

function part(tag: "span" | "div" | "button", text: string = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className: "unisystem unisystem-group", textContent: text });
}

function button(label: string, command: () => Promise<unknown>): HTMLElement {
  const element = part("button", label);
  element.setAttribute("type", "button");
  // A click on Foundry's row selects its token, and a double click opens its sheet.
  element.addEventListener("dblclick", (event) => event.stopPropagation());
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.detail <= 1) void whilePressed(element, () => attempt(command));
  });
  return element;
}

function fold(combat: Combat.Implementation, rows: readonly { row: HTMLElement; member: Entrant }[]): void {
  const standing = rows.filter(({ member }) => !member.isDefeated);
  const head = rows.find(({ member }) => member === combat.combatant) ?? standing[0] ?? rows[0];
  if (!head) return;
  // The group's turn may rest on a member who has no row, since they are hidden.
  const { combatant } = combat;
  if (combatant && combatant !== head.member && groupKey(combatant) === groupKey(head.member)) {
    head.row.classList.add("active");
    head.row.setAttribute("aria-current", "true");
  }
  if (rows.length < 2) return;
  for (const { row } of rows) if (row !== head.row) row.remove();
  const line = part("div");
  line.append(part("span", t("Horde.standing", { count: standing.length, all: rows.length })));
  if (game.user.isGM && standing.length > 0) line.append(button(t("Horde.turn"), () => playTurn(head.member)));
  // The row is Foundry's, so no style of ours reaches it.
  Object.assign(head.row.style, { flexWrap: "wrap", height: "auto" });
  head.row.append(line);
}

/** Only the rows that Foundry drew are counted, so a hidden member stays a secret. */
export function extendTracker(combat: Combat.Implementation | null | undefined, element: HTMLElement): void {
  element.querySelector(".unisystem-grouping")?.remove();
  if (!combat) return;
  const rows = [...element.querySelectorAll<HTMLElement>("li[data-combatant-id]")].flatMap((row) => {
    const member = combat.combatants.get(row.dataset.combatantId ?? "");
    return member ? { row, member } : [];
  });
  for (const group of Map.groupBy(rows, ({ member }) => groupKey(member)).values()) fold(combat, group);
  if (!game.user.isGM) return;
  const tools = part("div");
  tools.classList.add("unisystem-grouping");
  tools.append(
    button(t("Horde.group"), async () => joinGroup(combat, selectedIn(combat))),
    button(t("Horde.split"), async () => splitGroup(combat, selectedIn(combat))),
  );
  element.querySelector("ol")?.after(tools);
}
