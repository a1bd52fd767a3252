import type { Attack } from "../../chat/parts";
import { requireVisible } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import { ask } from "../../ui/dialog";
import { type Field, checkbox, fieldKey, numberField } from "../../ui/fields";
import { isUnseen } from "./rows";
import { type OverruleName, coverField, reachField, readOverrule } from "./sighting-view";
import { currentTargets, oneEach, retarget, surveyAdded } from "./targets";

/** The card's own targets that are still in the world, and the others that are targeted now. */
function candidates(card: Attack): Record<"kept" | "added" | "targets", Target[]> {
  const kept = card.system.targets
    .filter((target) => target.shots > 0 && !target.sighting?.covers && !isUnseen(card, target))
    .map(({ actorUuid }) => actorAt(actorUuid))
    .filter((actor): actor is Target => actor?.isTarget() ?? false);
  const added = currentTargets().filter(({ uuid }) => !kept.some((target) => target.uuid === uuid));
  return { kept, added, targets: [...kept, ...added] };
}

/** A lone shot moves to the new target; several stay where they were until they are moved. */
function shareFields(card: Attack): Field<`target-${string}`>[] {
  const { shots, area, targets: dealt } = card.system;
  const { added, targets } = candidates(card);
  const moves = shots.length === 1 && added.length > 0;
  const share = (target: Target): number =>
    moves ? Number(target === added[0]) : (dealt.find(({ actorUuid }) => actorUuid === target.uuid)?.shots ?? 0);
  return targets.map((target) =>
    area
      ? checkbox(`target-${fieldKey(target)}`, target.tableName, true)
      : numberField(`target-${fieldKey(target)}`, target.tableName, share(target), { min: 0, max: shots.length }),
  );
}

/** A new target with no line of fire needs a cover chosen by hand, and one that is out of reach needs a tick. */
function overruleFields(card: Attack): Field<OverruleName>[] {
  return surveyAdded(card, oneEach(candidates(card).added)).flatMap(({ target, sighting }) => {
    if (!sighting || sighting.caughtWith || sighting.covers) return [];
    const subject = { key: `-${fieldKey(target)}`, name: target.tableName, sighting };
    if (sighting.outOfReach) return reachField(subject, false);
    return sighting.cover === "full" ? coverField(subject, "") : [];
  });
}

export async function askTargets(card: Attack): Promise<void> {
  const { shots, area } = card.system;
  const { kept, added, targets } = candidates(card);
  if (added.length === 0 && kept.length < 2) throw new Problem("targetFirst");
  limitTargets(targets.length);
  if (kept.length === 0 && (area || targets.length === 1) && overruleFields(card).length === 0) {
    return retarget(
      card,
      targets.map((target) => ({ target, shots: shots.length })),
    );
  }

  await ask<void, `target-${string}` | OverruleName>({
    title: t("Card.targets"),
    verb: t("Common.save"),
    lead: area ? t("Card.caught") : t("Card.deal", { count: shots.length }),
    requires: () => requireVisible(card),
    fields: () => [...shareFields(card), ...overruleFields(card)],
    answer: (form) => {
      const given = (name: `target-${string}`): number =>
        area ? Number(form.checked(name)) : (form.number(name) ?? 0);
      return retarget(
        card,
        candidates(card).targets.map((target) => ({
          target,
          shots: given(`target-${fieldKey(target)}`),
          ...readOverrule(form, `-${fieldKey(target)}`),
        })),
      );
    },
  });
}
