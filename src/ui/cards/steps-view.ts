// Where the damage went, for someone who may know the target's armour.
import { t } from "../../platform/text";
import { sum } from "../../rules/core/terms";
import { SHIELDS } from "../../rules/divine/shields";
import type { Hit, Losses, Run } from "../../rules/hit";
import { LAYERS } from "../../rules/strike";
import { type Labelled, figure, signed } from "../wording";

/** More runs than this are folded away. */
const RUNS_SHOWN = 4;

function runLine({ count, outcome, damage, through }: Run): string {
  const times = count > 1 ? `${count} × ` : "";
  if (outcome !== "hit") return times + t(`Outcome.${outcome}`);
  return times + (damage === through ? String(damage) : `${damage} → ${through}`);
}

/** `before` is the Life that the hit would be taken from, while it has yet to be applied. */
function lossLines(
  { life, stun, essence, drained, attribute, shields }: Losses,
  living: boolean,
  before?: number,
): Labelled[] {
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

/** `through` names what the damage that gets through is taken from. */
export function stepsView({ steps, losses }: Hit, through: string, living: boolean, before?: number): object {
  const { runs, layers, multiplied, harm, stopped } = steps;
  const used = LAYERS.filter((layer) => layers[layer] > 0);
  const several = sum(runs.map(({ count }) => count)) > 1;
  return {
    runs: several && t("Card.runs", { runs: runs.map(runLine).join(", ") }),
    folded: runs.length > RUNS_SHOWN,
    layers: used.map((layer) => ({
      layer,
      value: layers[layer],
      label: layer === "through" ? through : t(`Layer.${layer}`),
    })),
    split: used.length > 1,
    remarks: [
      multiplied > 0 && t("Card.multiplied", { extra: multiplied }),
      stopped && t("Card.stopped"),
      harm !== layers.through && t("Card.overridden", { harm, was: figure(layers.through) }),
    ].filter(Boolean),
    losses: lossLines(losses, living, before),
  };
}
