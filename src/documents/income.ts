import { notify, t } from "../platform/text";

/** A god's own sources of flux, and whom a Place of Power pays and how much. */
const INCOME = ["system.sources", "system.patron", "system.tribute"];

/** A god's income is the GM's to set. Says so, too, since a cancelled write is otherwise silent. */
export function isPlayersIncome(actor: Actor.Implementation, changed: Actor.UpdateData): boolean {
  const { getProperty } = foundry.utils;
  const isChanged = (path: string): boolean => {
    const given = getProperty(changed, path);
    return given !== undefined && JSON.stringify(given) !== JSON.stringify(getProperty(actor._source, path));
  };
  if (game.user.isGM || !INCOME.some(isChanged)) return false;
  notify("warn", t("Problem.gmIncome"));
  return true;
}
