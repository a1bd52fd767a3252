// Prints the table in docs/performance.md, and fails if a target is missed.
import { arch, availableParallelism, type } from "node:os";
import { withTable } from "../drive/seat.ts";
import { Refusal, reportRefusal } from "../refusal.ts";
import { actorsInWorld, shootersInVolley } from "./crowds.ts";
import { blessing, passingDay, quietTurn } from "./effects.ts";
import { blast, burst, dodge, shiftShot, shot, thugInCover, thugInCoverAutomatically } from "./effort.ts";
import { type Figure, markdownTable } from "./figure.ts";
import { cardHeights } from "./heights.ts";
import { hordePlanning, hordeRound } from "./hordes.ts";
import { longLog } from "./long-log.ts";
import { memory } from "./memory.ts";
import { pastedText } from "./pasting.ts";
import { bulletsInVolley, cardsInLog, itemsOnSheet, targetsOnCard } from "./scaling.ts";
import { startScript, zip } from "./sizes.ts";
import { longTask } from "./tasks.ts";
import { wallsOnMap } from "./walls.ts";
import { grenade, knockback, volley } from "./throws.ts";
import { redrawsPerHit, writesPerHit, writesPerShot } from "./writes.ts";

const MEASURES = [
  startScript,
  itemsOnSheet,
  targetsOnCard,
  bulletsInVolley,
  shootersInVolley,
  cardsInLog,
  actorsInWorld,
  wallsOnMap,
  pastedText,
  passingDay,
  quietTurn,
  writesPerShot,
  writesPerHit,
  redrawsPerHit,
  longLog,
  memory,
  shot,
  shiftShot,
  thugInCover,
  thugInCoverAutomatically,
  burst,
  dodge,
  blast,
  blessing,
  knockback,
  volley,
  grenade,
  hordeRound,
  hordePlanning,
  longTask,
  cardHeights,
];

/** `npm run bench -- longLog memory` takes only those. */
function chosen(names: string[]): typeof MEASURES {
  const known = MEASURES.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Refusal(`No measure is called "${unknown}". Choose from: ${known.join(", ")}.`);
  return MEASURES.filter(({ name }) => names.length === 0 || names.includes(name));
}

await reportRefusal(() =>
  withTable(async (sit, browser) => {
    const measures = chosen(process.argv.slice(2));
    const figures: Figure[] = [zip()];
    for (const [index, measure] of measures.entries()) {
      console.error(`${index + 1}/${measures.length} ${measure.name}`);
      figures.push(...(await sit(measure)));
    }
    console.log(`\n${markdownTable(figures)}\n`);
    console.log(`Chromium ${browser.version()} on ${type()}, ${availableParallelism()} ${arch()} cores.`);
    const missed = figures.filter(({ met }) => !met);
    if (missed.length > 0) throw new Refusal(`Missed: ${missed.map(({ name }) => name).join("; ")}.`);
  }),
);
