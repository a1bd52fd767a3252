import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { Refusal } from "../refusal.ts";
import { sortAt, stableId, STATS, textPage, type PackDocument } from "./document.ts";

const FILE = "packs/jobs.md";

function readJob(text: string, place: number): PackDocument {
  const [title = "", ...sections] = text.split(/^## /m);
  const name = /^# (.+)/.exec(title)?.[1];
  if (!name || sections.length === 0)
    throw new Refusal(`${FILE} needs a "# " title, and a "## " heading for each page.`);
  const pages = sections.map((section, index) => {
    const [heading = "", ...lines] = section.split(/\r?\n/);
    // Foundry prints the page's name as the first level, so the headings under it move up one.
    const html = marked.parse(lines.join("\n").replaceAll(/^###/gm, "##"), { async: false });
    return textPage(stableId("jobs", heading), heading, html, index);
  });
  // The welcome card opens the first job by its id, so a new job goes at the end of the file.
  const id = `unisystemJob${String(place + 1).padStart(4, "0")}`;
  return { _id: id, name, pages, sort: sortAt(place), _stats: { ...STATS } };
}

/** Each first-level heading starts a journal, and each second-level heading starts a page. */
export function readJobs(root: string): PackDocument[] {
  return readFileSync(join(root, FILE), "utf8")
    .split(/^(?=# )/m)
    .map(readJob);
}
