// Saving a rich-text editor. It may stay open for minutes, while others save the same text.
import { type Writable, writeFields } from "../documents/write";
import { attempt, notify, t } from "../platform/text";
import { EDITOR } from "../ui/morph";
import { mergeEdits, readsTheSame } from "../ui/paragraphs";
import { inLine } from "./saving";

export function openEditors(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(`${EDITOR}.active`)];
}

function textOf(editor: HTMLElement): string {
  return "value" in editor ? String(editor.value) : "";
}

export function isEdited(editor: HTMLElement): boolean {
  return !readsTheSame(textOf(editor), editor.dataset.source ?? "");
}

async function saveEdit(document: Writable, path: string, original: string, mine: string): Promise<void> {
  const theirs = String(foundry.utils.getProperty(document._source, `system.${path}`));
  if (readsTheSame(theirs, original) || readsTheSame(theirs, mine)) return writeFields(document, { [path]: mine });
  await writeFields(document, { [path]: mergeEdits(original, mine, theirs) });
  notify("warn", t("Sheet.merged", { name: document.shownName }));
}

/** An editor that was only opened saves nothing. */
export async function saveEditor(document: Writable, editor: HTMLElement): Promise<void> {
  const path = editor.getAttribute("name")?.replace(/^system\./, "");
  const [original, mine] = [editor.dataset.source ?? "", textOf(editor)];
  // So that the next redraw shows what is stored, enriched and translated.
  if (!isEdited(editor)) delete editor.dataset.drawn;
  if (!path || !isEdited(editor)) return;
  editor.dataset.source = mine;
  const saved = await attempt(() => inLine(document, () => saveEdit(document, path, original, mine)));
  // Text that was refused stays in the editor, and can be saved again.
  if (saved === null) editor.dataset.source = original;
  else delete editor.dataset.drawn;
}
