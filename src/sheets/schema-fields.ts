// Controls for a document's own fields. Their kind and limits come from the schema, so they cannot disagree with it.
import { schemaField } from "../platform/schema";
import { type TextKey, t } from "../platform/text";
import type { Pool } from "../rules/core/pools";
import { LARGEST } from "../rules/core/refusal";
import { type Field, type FieldDetails, type Option, checkbox, numberField, select } from "../ui/fields";
import { actorOf, takesChanges } from "./saving";

type FieldKey<Key = TextKey> = Key extends `Field.${infer Name}` ? Name : never;
export type Label = FieldKey;

type Owner = Actor.Implementation | Item.Implementation;

/** Bound to the source, or an Active Effect's bonus would be saved back and counted twice. */
function sourceValue(document: Owner, path: string): unknown {
  return foundry.utils.getProperty(document._source, `system.${path}`);
}

function idOf(path: string): string {
  return path.replaceAll(".", "-");
}

export function fieldOf(document: Owner, path: string, label: Label, more: FieldDetails = {}): Field {
  const { BooleanField, NumberField } = foundry.data.fields;
  const [name, value, hint] = [`system.${path}`, sourceValue(document, path), `UNISYSTEM.Hint.${label}`];
  const field = schemaField(document, path);
  const extra = { id: idOf(path), ...(game.i18n.has(hint) && { hint: game.i18n.localize(hint) }), ...more };
  if (field instanceof BooleanField) return checkbox(name, t(`Field.${label}`), value === true, extra);
  if (!(field instanceof NumberField))
    return { name, label: t(`Field.${label}`), type: "text", value: String(value), ...extra };
  const { min, max, integer, nullable } = field;
  const limits = {
    min: min ?? -LARGEST,
    max: max ?? LARGEST,
    required: !nullable,
    ...(!integer && { step: "any" as const }),
  };
  const pool = takesChanges(path);
  const hints = pool && {
    hint: [extra.hint, t(limits.min < 0 ? "Sheet.poolHint" : "Sheet.changeHint")].filter(Boolean).join(" "),
  };
  return numberField(name, t(`Field.${label}`), typeof value === "number" ? value : null, {
    type: "amount",
    pool,
    ...limits,
    ...extra,
    ...hints,
  });
}

export function choiceOf(document: Owner, path: string, label: Label, options: Option[]): Field {
  return select(`system.${path}`, t(`Field.${label}`), options, String(sourceValue(document, path)), {
    id: idOf(path),
  });
}

/** A pool shows what is left, which is not what is stored. */
export function poolOf(
  document: Owner,
  key: string,
  label: Label,
  { value, max }: Pool,
  overflows: boolean = false,
): Field {
  return fieldOf(document, `${key}.value`, label, { required: true, value, ...(!overflows && { max }) });
}

export function gmOnly(): FieldDetails {
  return { disabled: !game.user.isGM };
}

export interface ProseView {
  id: string;
  name: string;
  label: string;
  source: string;
  html: string;
  uuid: string;
}

export async function proseOf(
  document: Owner,
  path: "description" | "notes" | "appearance" | "ties",
): Promise<ProseView> {
  const source = String(sourceValue(document, path));
  const options = { secrets: document.isOwner, relativeTo: document, rollData: actorOf(document)?.getRollData() ?? {} };
  // The editor opens on the source, so that saving cannot put a translation in its place.
  const shown = path === "description" ? document.shownDescription : source;
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(shown, options);
  return { id: path, name: `system.${path}`, label: t(`Field.${path}`), source, html, uuid: document.uuid };
}
