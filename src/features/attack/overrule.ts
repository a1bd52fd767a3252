// The GM's word on one row's range and cover.
import type { Attack } from "../../chat/parts";
import { announce, requireVisible } from "../../chat/post";
import { Problem, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { type Overrule, sightingOf } from "../../rules/combat/sighting";
import { ask } from "../../ui/dialog";
import { type LiveRow, liveRow, requireRow } from "./rows";
import { coverField, rangeField, readOverrule } from "./sighting-view";

/** Once a hit is applied, this changes its row, and Update applies the difference. */
export function canOverrule(card: Attack, { blow }: LiveRow): boolean {
  return game.user.isGM && card.system.ranged && card.rolls.length > 0 && blow.state !== "forgotten";
}

async function overruleRow(card: Attack, uuid: string, overrule: Overrule): Promise<void> {
  requireGM();
  requireVisible(card);
  const row = liveRow(card, uuid);
  if (!canOverrule(card, row)) throw new Problem("noOverrule");
  await announce("overrule", row.actor, { overrule, replyTo: card, exception: "gmOnly" });
}

export function askOverrule(card: Attack, uuid: string): Promise<unknown> {
  const { name, target, overrule } = liveRow(card, uuid);
  const stored = card.system.targets.find(({ actorUuid }) => actorUuid === uuid) ?? target;
  const subject = { key: "", name: "", sighting: sightingOf(stored) };
  return ask({
    title: t("Map.overrule", { name }),
    verb: t("Common.save"),
    requires: () => requireRow(card, uuid),
    fields: [
      rangeField(subject, card.system.bands, overrule?.range ?? ""),
      coverField(subject, overrule?.cover ?? "", card.system.settings.penalties),
    ],
    answer: (answers) => overruleRow(card, uuid, readOverrule(answers, "")),
  });
}
