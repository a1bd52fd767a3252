import type { Card } from "../../chat/post";
import { t } from "../../platform/text";
import { Refusal } from "../../rules/core/refusal";
import { PRESETS, hasThickness, rate } from "../../rules/house/barriers";
import { MOST_BARRIERS, UNROLLED_DIE, fly } from "../../rules/house/knockback";
import type { Answers } from "../../ui/answers";
import { oneOf } from "../../ui/commands";
import { type FormDialog, ask } from "../../ui/dialog";
import { type Field, numberField, optionsOf, select } from "../../ui/fields";
import { flightView } from "./flight-view";
import { type Obstacle, ruleFlight } from "./replies";
import { liveRow, requireRow } from "./rows";

type FlightName = "die" | `${keyof Obstacle}-${number}`;

const KINDS = [...PRESETS, "custom"] as const;

const NEW_BARRIER: Obstacle = { preset: "brick", inches: 2, gap: 0, armour: 0, capacity: null };

/** As typed. A preset's figures are looked up only when they are needed, so that a bad thickness can be mended. */
function typed(answers: Answers<FlightName>, index: number): Obstacle {
  return {
    preset: oneOf(KINDS, answers.text(`preset-${index}`)),
    inches: answers.required(`inches-${index}`),
    gap: answers.required(`gap-${index}`),
    armour: answers.required(`armour-${index}`),
    capacity: answers.number(`capacity-${index}`),
  };
}

function rated(barrier: Obstacle): Obstacle {
  const { preset, inches } = barrier;
  if (preset === "custom") return { ...barrier, inches: 0 };
  return { ...barrier, ...rate(preset, inches), inches: hasThickness(preset) ? inches : 0 };
}

/** Every field is there for every barrier; the styles show those that its kind uses. */
function rowFields(
  { preset, inches, gap, armour, capacity }: Obstacle,
  index: number,
): Record<keyof Obstacle, Field<FlightName>> {
  return {
    preset: select(
      `preset-${index}`,
      t("Flight.barrier"),
      optionsOf(KINDS, (kind) => `Barrier.${kind}`),
      preset,
    ),
    gap: numberField(`gap-${index}`, t(index === 0 ? "Flight.firstGap" : "Flight.gap"), gap, { min: 0 }),
    inches: numberField(`inches-${index}`, t("Flight.inches"), inches || NEW_BARRIER.inches, { min: 1 }),
    armour: numberField(`armour-${index}`, t("Flight.armour"), armour, { min: 0 }),
    capacity: numberField(`capacity-${index}`, t("Flight.capacity"), capacity, { min: 0, placeholder: "∞" }),
  };
}

export function askFlight(card: Card<"attack">, uuid: string): Promise<unknown> {
  const { name, distance, ruling } = liveRow(card, uuid);
  const earlier = ruling?.system;
  let barriers = earlier ? [...earlier.barriers] : [{ ...NEW_BARRIER, gap: Math.floor(distance / 2) }];
  let die = String(earlier?.die ?? UNROLLED_DIE);
  const dice = [...new Set([UNROLLED_DIE, earlier?.die ?? UNROLLED_DIE])].map((face) => ({
    value: String(face),
    label: t("Flight.take", { die: face }),
  }));
  const read = (answers: Answers<FlightName>): Obstacle[] => barriers.map((_, index) => typed(answers, index));
  const rearrange = (
    dialog: FormDialog<void, FlightName>,
    change: (rows: Obstacle[]) => Obstacle[],
  ): Promise<unknown> => {
    barriers = change(read(dialog.answers));
    die = dialog.answers.text("die");
    return dialog.render();
  };

  return ask<void, FlightName>({
    title: t("Flight.title", { name, distance }),
    verb: t("Flight.throw"),
    width: 520,
    requires: () => requireRow(card, uuid),
    body: () => ({
      template: "dialogs/barriers",
      view: {
        rows: barriers.map(rowFields),
        die: select("die", t("Flight.die"), [...dice, { value: "roll", label: t("Flight.roll") }], die),
      },
    }),
    preview: (answers) => {
      const obstacles = read(answers).map(rated);
      const face = answers.text("die") === "roll" ? UNROLLED_DIE : answers.required("die");
      return { template: "parts/flight", view: flightView(fly(distance, face, obstacles), obstacles, face) };
    },
    commands: {
      addBarrier: (dialog) => {
        if (barriers.length >= MOST_BARRIERS) throw new Refusal("tooManyBarriers", { max: MOST_BARRIERS });
        return rearrange(dialog, (rows) => [...rows, rows.at(-1) ?? NEW_BARRIER]);
      },
      removeBarrier: (dialog, { data }) => rearrange(dialog, (rows) => rows.toSpliced(Number(data.key), 1)),
    },
    answer: (answers) =>
      ruleFlight(
        card,
        uuid,
        read(answers).map(rated),
        answers.text("die") === "roll" ? "roll" : answers.required("die"),
      ),
  });
}
