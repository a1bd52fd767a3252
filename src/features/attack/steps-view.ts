// Where the damage went, for someone who may know the target's armour.
import type { Attack } from "../../chat/parts";
import { effectName, effectNamed, findEffect } from "../../documents/library";
import { pair, t } from "../../platform/text";
import type { Hit, Run } from "../../rules/combat/hit";
import { LAYERS, type Layer } from "../../rules/combat/strike";
import { sum } from "../../rules/core/terms";
import { SHIELDS } from "../../rules/divine/shields";
import type { EffectRule } from "../../rules/effects/effect";
import { type Labelled, figure, signed } from "../../ui/wording";

/** More runs than this are folded away. */
const RUNS_SHOWN = 4;

function runLine({ count, outcome, damage, through }: Run): string {
  const times = count > 1 ? `${count} × ` : "";
  if (outcome !== "hit") return times + t(`Outcome.${outcome}`);
  return times + (damage === through ? String(damage) : `${damage} → ${through}`);
}

/** `before` is the Life that the hit would be taken from, while it has yet to be applied. */
function lossLines({ losses, steps: { sapped } }: Hit, living: boolean, before?: number): Labelled[] {
  const { stun, drained, attribute, shields } = losses;
  const [life, essence] = [losses.life + sapped.life, losses.essence + sapped.essence];
  const line = (label: string, change: number, value: string = signed(change)): Labelled[] =>
    change === 0 ? [] : [{ label, value }];
  return [
    ...SHIELDS.flatMap((shield) => line(t(`Layer.${shield}`), -shields[shield])),
    ...line(
      t(living ? "Field.life" : "Field.hull"),
      -life,
      before === undefined ? undefined : `${figure(before)} → ${figure(before - life)}`,
    ),
    ...line(t("Field.stunTaken"), stun),
    ...line(t("Field.essence"), -essence),
    ...line(t(`Attribute.${attribute}`), -drained),
  ];
}

/** What the card keeps of the attack that a hit came of. */
export type Cause = Pick<Attack["system"], "location" | "effect">;

/** The card's `own` copy of an effect comes first, since suppressing fire adds a test to it. */
function leavesLines(conditions: Hit["conditions"], own?: EffectRule): string[] {
  const known = conditions.flatMap((key) => (own?.key === key ? own : findEffect(key)) ?? []).filter(effectName);
  return [...Map.groupBy(known, ({ resist }) => t(resist.first ? "Called.unlessResisted" : "Called.leaves"))].map(
    ([lead, rules]) => pair(lead, rules.map(effectName).join(", ")),
  );
}

/** What some hits do that their figure for damage does not say. */
export function besidesDamage(hits: readonly Hit[]): string[] {
  const shields = SHIELDS.map((shield) => {
    const lost = sum(hits.map(({ losses }) => losses.shields[shield]));
    return lost > 0 && `${t(`Layer.${shield}`)} ${signed(-lost)}`;
  });
  return [
    ...shields,
    ...leavesLines([...new Set(hits.flatMap(({ conditions }) => conditions))]),
    hits.some(({ destroys }) => destroys) && t("Called.destroys"),
  ].flatMap((line) => line || []);
}

/** What Update would make of a hit. It names only what differs. */
export function changeLine(applied: Hit, preview: Hit): string {
  const rest = (hit: Hit): string =>
    [...besidesDamage([hit]), ...(hit.knockback > 0 ? [t("Flight.distance", { distance: hit.knockback })] : [])].join(
      " · ",
    ) || t("Card.nothing");
  const [was, now] = [applied.steps.harm, preview.steps.harm];
  const lead = was === now ? t("Card.awaitsUpdate") : t("Card.changed", { was, now });
  if (rest(applied) === rest(preview)) return lead;
  return `${lead} ${t("Card.changedBesides", { was: rest(applied), now: rest(preview) })}`;
}

export interface StepsView {
  runs: string | false;
  folded: boolean;
  layers: { layer: Layer; value: number; label: string }[];
  split: boolean;
  /** What the damage type or the location adds. */
  multiplied: string | false;
  remarks: string[];
  losses: Labelled[];
}

/** `through` names what the damage that gets through is taken from. */
export function stepsView(hit: Hit, through: string, living: boolean, before?: number, cause?: Cause): StepsView {
  const { runs, layers, multiplied, harm, stopped, shrugged } = hit.steps;
  const ended = effectNamed(hit.ends);
  const used = LAYERS.filter((layer) => layers[layer] > 0);
  const several = sum(runs.map(({ count }) => count)) > 1;
  const labelOf = (layer: Layer): string => {
    if (layer === "through") return through;
    if (layer === "spared" && shrugged) return t("Called.shrugged");
    // A vehicle's plating is counted as this layer, but it wears nothing.
    return layer === "worn" && !living ? t("Field.armour") : t(`Layer.${layer}`);
  };
  return {
    runs: several && t("Card.runs", { runs: runs.map(runLine).join(", ") }),
    folded: runs.length > RUNS_SHOWN,
    layers: used.map((layer) => ({ layer, value: layers[layer], label: labelOf(layer) })),
    split: used.length > 1,
    multiplied:
      multiplied > 0 &&
      !shrugged &&
      t(cause?.location ? "Called.multiplied" : "Card.multiplied", { extra: multiplied }),
    remarks: [
      multiplied < 0 && t("Called.halved", { less: -multiplied }),
      ...leavesLines(hit.conditions, cause?.effect[0]),
      hit.destroys && t("Called.destroys"),
      ended !== "" && t("Effect.ended", { name: ended }),
      hit.knocksOut && t("Called.knocksOut"),
      stopped && t("Card.stopped"),
      harm !== layers.through && t("Card.overridden", { harm, was: figure(layers.through) }),
    ].flatMap((remark) => remark || []),
    losses: lossLines(hit, living, before),
  };
}
