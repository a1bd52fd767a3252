import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, type Tokens } from "marked";
import { MANIFEST } from "../manifest.ts";
import { Refusal } from "../refusal.ts";
import { sortAt, stableId, STATS, textPage, type PackDocument } from "./document.ts";

/** Fixed, because the system opens the manual by this id. */
const MANUAL_ID = "unisystemManual0";
export const PAGES = [
  "docs/players.md",
  "docs/gm.md",
  "docs/preparing.md",
  "docs/importing.md",
  "docs/rules.md",
  "docs/rules-combat.md",
  "docs/rules-characters.md",
  "docs/rules-gods.md",
  "docs/rule-sets.md",
  "docs/effects.md",
  "docs/magic.md",
  "docs/hordes.md",
  "docs/tasks.md",
  "docs/macros.md",
];

const pageId = (file: string) => stableId("manual", file);

const markdown = new Marked({
  renderer: {
    image: () => "",
    link({ href, tokens }: Tokens.Link) {
      if (/^[a-z]+:/i.test(href)) return false;
      const file = posix.join("docs", href.replace(/#.*/, ""));
      const label = this.parser.parseInline(tokens);
      if (!PAGES.includes(file)) return label;
      const uuid = `Compendium.${MANIFEST.id}.manual.JournalEntry.${MANUAL_ID}.JournalEntryPage.${pageId(file)}`;
      // Foundry matches a link within one text node, so its label can hold no markup.
      return `@UUID[${uuid}]{${label.replaceAll(/<[^>]+>/g, "")}}`;
    },
  },
});

/** Foundry turns `[[...]]` and `@Name[...]` into buttons even in code. An empty element splits the text unseen. */
function keepCodeLiteral(html: string): string {
  return html.replaceAll(/<code\b.*?<\/code>/gs, (code) => code.replaceAll(/\[(?=\[)|@(?=\w+\[)/g, "$&<span></span>"));
}

function readPage(root: string, file: string, index: number): PackDocument {
  if (!existsSync(join(root, file))) throw new Refusal(`${file} is missing: it is a page of the manual.`);
  const tokens = markdown.lexer(readFileSync(join(root, file), "utf8"));
  const heading = tokens.find((token): token is Tokens.Heading => token.type === "heading");
  if (!heading) throw new Refusal(`${file} needs a heading, to name its page of the manual.`);
  // Foundry prints the page's name above it.
  const html = markdown.parser(tokens.filter((token) => token !== heading));
  return textPage(pageId(file), heading.text, keepCodeLiteral(html).replaceAll("<p></p>\n", ""), index);
}

/** The user guides as one journal, so that the manual in the game and the one in docs/ cannot differ. */
export function readManual(root: string): PackDocument {
  const pages = PAGES.map((file, index) => readPage(root, file, index));
  return { _id: MANUAL_ID, name: "Unisystem Manual", pages, sort: sortAt(0), _stats: { ...STATS } };
}
