import type { Attack } from "../../chat/parts";
import { t } from "../../platform/text";
import { tokenAt } from "../../platform/world";
import { type Obstacle, obstaclesOn, roomOn } from "../../rules/combat/flight-line";
import { Refusal } from "../../rules/core/refusal";
import { type Material, PRESETS, USUAL_WALL, rated } from "../../rules/house/barriers";
import { MOST_BARRIERS, UNROLLED_DIE, fly } from "../../rules/house/knockback";
import type { Answers } from "../../ui/answers";
import { oneOf } from "../../ui/commands";
import { type FormDialog, ask } from "../../ui/dialog";
import { type Field, numberField, optionsOf, select } from "../../ui/fields";
import { flightView } from "./flight-view";
import { ownMaterial, rememberMaterials, sceneMaterial } from "./flight-walls";
import { ruleFlight } from "./replies";
import { type Row, liveRow, requireRow } from "./rows";

/** A row of the dialog, or the scene's own choice. */
type Slot = number | "scene";
type FlightName = "die" | `${keyof Material | "gap"}-${Slot}`;

/** A barrier as it is typed. One of the map's walls may go by its scene, in place of a material of its own. */
interface Draft extends Obstacle {
  asScene: boolean;
}

const KINDS = [...PRESETS, "custom"] as const;
const AS_SCENE = "scene";

const NEW_BARRIER: Draft = { ...USUAL_WALL, gap: 0, wall: "", asScene: false };

/** A preset's figures are looked up only when they are needed, so that a bad thickness can be mended. */
function typed(answers: Answers<FlightName>, slot: Slot): Material {
  const kind = answers.text(`preset-${slot}`);
  return {
    preset: kind === AS_SCENE ? USUAL_WALL.preset : oneOf(KINDS, kind),
    inches: answers.required(`inches-${slot}`),
    armour: answers.required(`armour-${slot}`),
    capacity: answers.number(`capacity-${slot}`),
  };
}

/** Every field is there for every barrier; the styles show those that its kind uses. */
function materialFields(material: Material & Partial<Draft>, slot: Slot): Record<keyof Material, Field<FlightName>> {
  const { preset, inches, armour, capacity, wall, asScene } = material;
  const kinds = [
    ...(wall ? [{ value: AS_SCENE, label: t("Flight.asScene") }] : []),
    ...optionsOf(KINDS, (kind) => `Barrier.${kind}`),
  ];
  const label = t(slot === "scene" ? "Flight.sceneWalls" : wall ? "Flight.mapWall" : "Flight.barrier");
  return {
    preset: select(`preset-${slot}`, label, kinds, asScene ? AS_SCENE : preset),
    inches: numberField(`inches-${slot}`, t("Flight.inches"), inches || NEW_BARRIER.inches, { min: 1 }),
    armour: numberField(`armour-${slot}`, t("Flight.armour"), armour, { min: 0 }),
    capacity: numberField(`capacity-${slot}`, t("Flight.capacity"), capacity, { min: 0, placeholder: "∞" }),
  };
}

function rowFields(draft: Draft, index: number): Record<keyof Material | "gap", Field<FlightName>> {
  const gap = numberField(`gap-${index}`, t(index === 0 ? "Flight.firstGap" : "Flight.gap"), draft.gap, { min: 0 });
  return { ...materialFields(draft, index), gap };
}

/** The map's walls start from what is remembered on them now, which may be newer than the card. */
function firstDrafts({ ruling, target: { line }, distance }: Row, scene: Scene | undefined): Draft[] {
  const known = ruling?.system.barriers ?? (line && obstaclesOn(line));
  if (!known) return [{ ...NEW_BARRIER, gap: Math.floor(distance / 2) }];
  return known.map((barrier) => {
    const wall = scene?.walls.get(barrier.wall);
    const own = wall && ownMaterial(wall);
    return { ...barrier, ...own, asScene: own === null };
  });
}

/** The barriers behind it stay where they stand on the map. */
function without(drafts: readonly Draft[], index: number): Draft[] {
  const gap = drafts[index]?.gap ?? 0;
  return drafts
    .map((draft, at) => (at === index + 1 && draft.wall ? { ...draft, gap: draft.gap + gap } : draft))
    .toSpliced(index, 1);
}

export function askFlight(card: Attack, uuid: string): Promise<unknown> {
  const row = liveRow(card, uuid);
  const { line, tokenUuid } = row.target;
  const scene = (line && tokenAt(tokenUuid)?.parent) ?? undefined;
  const earlier = row.ruling?.system.die ?? UNROLLED_DIE;
  let drafts = firstDrafts(row, scene);
  let usual = scene ? sceneMaterial(scene) : USUAL_WALL;
  let die = String(earlier);
  const dice = [...new Set([UNROLLED_DIE, earlier])].map((face) => ({
    value: String(face),
    label: t("Flight.take", { die: face }),
  }));
  const readUsual = (answers: Answers<FlightName>): Material => (scene ? typed(answers, "scene") : usual);
  const read = (answers: Answers<FlightName>): Draft[] =>
    drafts.map(({ wall }, index) => ({
      ...typed(answers, index),
      wall,
      gap: answers.required(`gap-${index}`),
      asScene: answers.text(`preset-${index}`) === AS_SCENE,
    }));
  const obstacles = (answers: Answers<FlightName>): Obstacle[] =>
    read(answers).map((draft) => ({
      ...rated(draft.asScene ? readUsual(answers) : draft),
      gap: draft.gap,
      wall: draft.wall,
    }));
  const rearrange = (dialog: FormDialog<void, FlightName>, change: (rows: Draft[]) => Draft[]): Promise<unknown> => {
    [drafts, usual, die] = [change(read(dialog.answers)), readUsual(dialog.answers), dialog.answers.text("die")];
    return dialog.render();
  };

  return ask<void, FlightName>({
    title: t("Flight.title", { name: row.name, distance: row.distance }),
    lead: scene ? t("Flight.remembered") : "",
    verb: t("Flight.throw"),
    width: 860,
    beside: true,
    requires: () => requireRow(card, uuid),
    body: () => ({
      template: "dialogs/barriers",
      view: {
        rows: drafts.map(rowFields),
        usual: scene && materialFields(usual, "scene"),
        die: select("die", t("Flight.die"), [...dice, { value: "roll", label: t("Flight.roll") }], die),
      },
    }),
    preview: (answers) => {
      const face = answers.text("die") === "roll" ? UNROLLED_DIE : answers.required("die");
      const flight = fly(row.distance, face, obstacles(answers), roomOn(line));
      return { template: "parts/flight", view: flightView(flight, obstacles(answers), face) };
    },
    commands: {
      addBarrier: (dialog) => {
        if (drafts.length >= MOST_BARRIERS) throw new Refusal("tooManyBarriers", { max: MOST_BARRIERS });
        return rearrange(dialog, (rows) => [...rows, { ...(rows.at(-1) ?? NEW_BARRIER), wall: "", asScene: false }]);
      },
      removeBarrier: (dialog, { data }) => rearrange(dialog, (rows) => without(rows, Number(data.key))),
    },
    answer: async (answers) => {
      const named = new Map(read(answers).map((draft) => [draft.wall, draft.asScene ? null : rated(draft)]));
      const others = rated(readUsual(answers));
      await ruleFlight(
        card,
        uuid,
        obstacles(answers),
        answers.text("die") === "roll" ? "roll" : answers.required("die"),
      );
      if (scene && game.scenes.has(scene.id ?? "")) await rememberMaterials(scene, others, named);
    },
  });
}
