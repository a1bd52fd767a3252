import type { Person } from "../../documents/actor";
import { correctRank } from "../../documents/ranks";
import { settings } from "../../platform/settings";
import { pair, t } from "../../platform/text";
import { unmakeRanks } from "../../rules/divine/ranks";
import { ask } from "../../ui/dialog";
import { numberField } from "../../ui/fields";

export function askRankCorrection(actor: Person): Promise<unknown> {
  const { rank, highestRank: highest } = actor.system;
  const likely = Math.max(0, Math.min(rank, highest - 1));
  return ask({
    title: pair(actor.tableName, t("Divine.correct")),
    verb: t("Common.confirm"),
    lead: t("Divine.correctLead"),
    fields: [numberField("truly", t("Divine.truly"), likely, { min: 0, max: highest, autofocus: true, wide: true })],
    preview: (answers) => {
      const { drama, highestRank } = actor.system._source;
      const after = unmakeRanks({ drama: drama.value, highestRank }, answers.required("truly"), settings());
      const lines = [
        after.drama !== drama.value && t("Divine.dramaBack", { from: drama.value, to: after.drama }),
        after.highestRank === 0 && t("Divine.mortalAgain"),
      ];
      return { template: "dialogs/lines", view: { lines: lines.filter(Boolean) } };
    },
    answer: (answers) => correctRank(actor, answers.required("truly")),
  });
}
