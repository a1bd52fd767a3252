import { Problem, t, typeName } from "../../platform/text";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import type { Drawing } from "../../ui/templates";
import { createFrom, leftoverLine, loadMatchers, readFile } from "./create";
import type { ActorDraft } from "./reading/drafts";
import type { Matcher } from "./reading/matching";
import { ImportRefusal } from "./reading/record";

type Reading = { file: string; draft: ActorDraft } | { file: string; refusal: string };

/** The actor's notes have them all. */
const LEFTOVERS_SHOWN = 50;
const LONGEST_LINE = 200;

async function read(file: File, matcher: Matcher): Promise<Reading> {
  try {
    return { file: file.name, draft: await readFile(file, matcher) };
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    return { file: file.name, refusal: t(`Import.refusal.${error.reason}`, error.facts) };
  }
}

interface DraftView {
  name: string;
  kind: string;
  terms: { label: string; value: number }[];
  refilled: boolean;
  unmatched: string;
  count: number;
  leftovers: string[];
  more: boolean;
}

function draftView({ name, type, items, leftovers, refilled }: ActorDraft): DraftView {
  const counts = [...new Set(items.map((item) => item.type))].map((kind) => ({
    label: typeName("Item", kind),
    value: items.filter((item) => item.type === kind).length,
  }));
  return {
    name,
    kind: typeName("Actor", type),
    terms: counts,
    refilled,
    unmatched: items
      .filter((item) => item.type === "quality" && !item.ours)
      .map((item) => item.name)
      .join(", "),
    count: leftovers.length,
    leftovers: leftovers.slice(0, LEFTOVERS_SHOWN).map((leftover) => leftoverLine(leftover).slice(0, LONGEST_LINE)),
    more: leftovers.length > LEFTOVERS_SHOWN,
  };
}

function report(readings: readonly Reading[]): Drawing {
  const files = readings.map((reading, index) => ({
    ...reading,
    index,
    ...("draft" in reading && draftView(reading.draft)),
  }));
  return { template: "dialogs/import", view: { files } };
}

/** One file that Foundry will not take must not stop the rest. */
async function create(reading: Reading): Promise<Reading> {
  try {
    if ("draft" in reading) await createFrom(reading.draft);
    return reading;
  } catch (error) {
    return { file: reading.file, refusal: error instanceof Error ? error.message : String(error) };
  }
}

export async function askImport(): Promise<void> {
  const { all } = await loadMatchers();
  const readAll = (answers: Answers<"files">): Promise<Reading[]> =>
    Promise.all(answers.files("files").map((file) => read(file, all)));
  const done = await ask({
    title: t("Import.title"),
    verb: t("Party.import"),
    lead: t("Import.lead"),
    width: 520,
    fields: [{ name: "files", label: t("Import.files"), type: "file", value: null, wide: true }],
    preview: async (answers) => report(await readAll(answers)),
    answer: async (answers) => {
      const readings = await readAll(answers);
      if (!readings.some((reading) => "draft" in reading)) throw new Problem("nothingToImport");
      const results: Reading[] = [];
      for (const reading of readings) results.push(await create(reading));
      return results;
    },
  });
  if (!done) return;
  const lead = t("Import.done", { made: done.filter((reading) => "draft" in reading).length, files: done.length });
  await ask({
    title: t("Import.report"),
    verb: t("Picker.done"),
    lead,
    width: 520,
    final: true,
    body: () => report(done),
    answer: () => true,
  });
}
