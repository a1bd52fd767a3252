import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { Refusal } from "../refusal.ts";
import { sortAt, stableId, STATS, textPage, type PackDocument } from "./document.ts";

const FILE = "packs/jobs.md";

/** Fixed, because the welcome card opens the job by this id. */
const JOB_ID = "unisystemJob0001";

/** The first heading names the journal, and each second-level heading starts a page. */
export function readJob(root: string): PackDocument {
  const [title = "", ...sections] = readFileSync(join(root, FILE), "utf8").split(/^## /m);
  const name = /^# (.+)/.exec(title)?.[1];
  if (!name || sections.length === 0)
    throw new Refusal(`${FILE} needs a "# " title, and a "## " heading for each page.`);
  const pages = sections.map((section, index) => {
    const [heading = "", ...lines] = section.split(/\r?\n/);
    // Foundry prints the page's name as the first level, so the headings under it move up one.
    const html = marked.parse(lines.join("\n").replaceAll(/^###/gm, "##"), { async: false });
    return textPage(stableId("jobs", heading), heading, html, index);
  });
  return { _id: JOB_ID, name, pages, sort: sortAt(0), _stats: { ...STATS } };
}
