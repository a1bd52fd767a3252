import { format } from "../client/i18n.ts";
import type { Document } from "../documents/document.ts";

/** The next row slides under the pointer, so without the question a double click would delete two. */
export async function askToDelete(document: Document): Promise<void> {
  if (confirm(format("TABLE.DeleteQuestion", { name: document.name }))) await document.delete();
}
