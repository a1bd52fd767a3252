import type { Card } from "../../chat/post";
import type { Target } from "../../documents/actor";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { limitTargets } from "../../rules/combat/shooting";
import { ask } from "../../ui/dialog";
import { checkbox, numberField } from "../../ui/fields";
import { currentTargets, retarget } from "./targets";

/** Offers the card's targets and whatever is targeted now. */
export async function askTargets(card: Card<"attack">): Promise<void> {
  const { shots, area } = card.system;
  const named = card.system.targets.filter((target) => target.shots > 0);
  const kept = named
    .map(({ actorUuid }) => actorAt(actorUuid))
    .filter((actor): actor is Target => actor?.isTarget() ?? false);
  const added = currentTargets().filter(({ uuid }) => !kept.some((target) => target.uuid === uuid));
  const targets = [...kept, ...added];
  if (added.length === 0 && kept.length < 2) throw new Problem("targetFirst");
  limitTargets(targets.length);
  if (kept.length === 0 && (area || targets.length === 1)) {
    return retarget(
      card,
      targets.map((target) => ({ target, shots: shots.length })),
    );
  }

  // A lone shot moves to the new target; several stay where they were until they are moved.
  const moves = shots.length === 1 && added.length > 0;
  const share = (target: Target): number =>
    moves ? Number(target === added[0]) : (named.find(({ actorUuid }) => actorUuid === target.uuid)?.shots ?? 0);
  await ask({
    title: t("Card.targets"),
    verb: t("Common.save"),
    lead: area ? t("Card.caught") : t("Card.deal", { count: shots.length }),
    fields: targets.map((target, index) =>
      area
        ? checkbox(`target-${index}`, target.tableName, true)
        : numberField(`target-${index}`, target.tableName, share(target), { min: 0, max: shots.length }),
    ),
    answer: (form) => {
      const given = (name: `target-${number}`): number =>
        area ? Number(form.checked(name)) : (form.number(name) ?? 0);
      return retarget(
        card,
        targets.map((target, index) => ({ target, shots: given(`target-${index}`) })),
      );
    },
  });
}
