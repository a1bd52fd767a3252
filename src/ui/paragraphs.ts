// Rich text, compared and merged a paragraph at a time. A list, a table or a secret counts as one paragraph.

/** Spelt as an editor would spell them. It puts bare text in a paragraph, and respells an apostrophe. */
function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html.trimStart().startsWith("<") ? html : `<p>${html}`, "text/html");
  const paragraphs = [...body.childNodes].map(markupOf).filter((markup) => markup.trim() !== "");
  // An editor with nothing in it holds one empty paragraph.
  return paragraphs.join("") === "<p></p>" ? [] : paragraphs;
}

function markupOf(node: Node): string {
  const holder = node.ownerDocument?.createElement("div");
  holder?.append(node);
  return holder?.innerHTML ?? "";
}

export function readsTheSame(a: string, b: string): boolean {
  return paragraphsOf(a).join("") === paragraphsOf(b).join("");
}

/** Two people's edits of one text. A paragraph that both of them changed is kept in both versions. */
export function mergeEdits(original: string, mine: string, theirs: string): string {
  const [before, saved] = [paragraphsOf(original), paragraphsOf(theirs)];
  const merged = paragraphsOf(mine).filter((paragraph) => saved.includes(paragraph) || !before.includes(paragraph));
  let place = 0;
  for (const paragraph of saved) {
    const found = merged.indexOf(paragraph, place);
    if (found >= 0) place = found + 1;
    else if (!before.includes(paragraph)) merged.splice(place++, 0, paragraph);
    // This user's rewording of it stands in its place.
    else if (place < merged.length && !saved.includes(merged[place] ?? "")) place++;
  }
  return merged.join("");
}
