import { type Obstacle, ruleFlight } from "../../documents/hits";
import type { Card } from "../../documents/messages";
import { liveRow } from "../../documents/rows";
import { t } from "../../platform/text";
import { Refusal } from "../../rules/core/refusal";
import { PRESETS, hasThickness, rate } from "../../rules/house/barriers";
import { MOST_BARRIERS, UNROLLED_DIE, fly } from "../../rules/house/knockback";
import { oneOf } from "../commands";
import { type Field, numberField, optionsOf, select } from "../fields";
import { flightView } from "../flight-view";
import type { Entries } from "./entries";
import { type FormDialog, ask } from "./form-dialog";

const KINDS = [...PRESETS, "custom"] as const;

const NEW_BARRIER: Obstacle = { preset: "brick", inches: 2, gap: 0, armour: 0, capacity: null };

/** As typed. A preset's figures are looked up only when they are needed, so that a bad thickness can be mended. */
function typed(entries: Entries, index: number): Obstacle {
  return {
    preset: oneOf(KINDS, entries.text(`preset-${index}`)),
    inches: entries.required(`inches-${index}`),
    gap: entries.required(`gap-${index}`),
    armour: entries.required(`armour-${index}`),
    capacity: entries.number(`capacity-${index}`),
  };
}

function rated(barrier: Obstacle): Obstacle {
  const { preset, inches } = barrier;
  if (preset === "custom") return { ...barrier, inches: 0 };
  return { ...barrier, ...rate(preset, inches), inches: hasThickness(preset) ? inches : 0 };
}

/** Every field is there for every barrier; the styles show those that its kind uses. */
function rowFields({ preset, inches, gap, armour, capacity }: Obstacle, index: number): Record<string, Field> {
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
  const { name, struck } = liveRow(card, uuid);
  const earlier = struck.flight?.ruling.system;
  let barriers = earlier ? [...earlier.barriers] : [{ ...NEW_BARRIER, gap: Math.floor(struck.distance / 2) }];
  let die = String(earlier?.die ?? UNROLLED_DIE);
  const dice = [...new Set([UNROLLED_DIE, earlier?.die ?? UNROLLED_DIE])].map((face) => ({
    value: String(face),
    label: t("Flight.take", { die: face }),
  }));
  const read = (entries: Entries): Obstacle[] => barriers.map((_, index) => typed(entries, index));
  const rearrange = (dialog: FormDialog<void>, change: (rows: Obstacle[]) => Obstacle[]): Promise<unknown> => {
    barriers = change(read(dialog.entries));
    die = dialog.entries.text("die");
    return dialog.render();
  };

  return ask<void>({
    title: t("Flight.title", { name, distance: struck.distance }),
    verb: t("Flight.throw"),
    width: 520,
    body: () => ({
      template: "dialogs/barriers",
      view: {
        rows: barriers.map(rowFields),
        die: select("die", t("Flight.die"), [...dice, { value: "roll", label: t("Flight.roll") }], die),
      },
    }),
    preview: (entries) => {
      const obstacles = read(entries).map(rated);
      const face = entries.text("die") === "roll" ? UNROLLED_DIE : entries.required("die");
      return { template: "parts/flight", view: flightView(fly(struck.distance, face, obstacles), obstacles, face) };
    },
    commands: {
      addBarrier: (dialog) => {
        if (barriers.length >= MOST_BARRIERS) throw new Refusal("tooManyBarriers", { max: MOST_BARRIERS });
        return rearrange(dialog, (rows) => [...rows, rows.at(-1) ?? NEW_BARRIER]);
      },
      removeBarrier: (dialog, { data }) => rearrange(dialog, (rows) => rows.toSpliced(Number(data.key), 1)),
    },
    answer: (entries) =>
      ruleFlight(
        card,
        uuid,
        read(entries).map(rated),
        entries.text("die") === "roll" ? "roll" : entries.required("die"),
      ),
  });
}
