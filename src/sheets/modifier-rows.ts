// The rows in which modifiers are edited, on any type of item that has a list of them.
import { ruleset, settings } from "../platform/settings";
import { t } from "../platform/text";
import { MODIFIER_TARGETS, type Modifier, type ModifierTarget, canBeConditional } from "../rules/core/modifiers";
import type { Commands } from "../ui/commands";
import type { Field } from "../ui/fields";
import { targetName } from "../ui/wording";
import { skillField } from "./item-fields";
import { rowIndex, rowKeys } from "./list-rows";
import { usesEssence } from "./magic-view";
import { changeRows } from "./saving";
import { choiceOf, fieldOf } from "./schema-fields";

const LIST = "modifiers";
const NEW_MODIFIER: Modifier = { target: "rolls", skill: "", value: 1, perLevel: false, when: "" };

export interface ModifierRow {
  key: string;
  fields: Field[];
}

export const MODIFIER_COMMANDS: Commands<{ item: Item.Implementation }> = {
  addModifier: ({ item }) => changeRows(item, LIST, (rows) => [...rows, { ...NEW_MODIFIER }]),
  removeModifier: ({ item }, { data }) =>
    changeRows(item, LIST, (rows) => rows.toSpliced(rowIndex(item, LIST, data.row), 1)),
};

/** An array is saved whole, so a field that does not apply is hidden and not left out. */
function shownIf(applies: boolean, field: Field): Field {
  return applies ? field : { ...field, type: "hidden" };
}

const MAGICAL = new Set<ModifierTarget>(["sorcery", "channeling", "resistPower", "essence"]);

/** Magic is left out for a Firefly character who has none. An item in the sidebar may be meant for anyone. */
function hasUse({ actor }: Item.Implementation, target: ModifierTarget): boolean {
  if (target === "fear") return ruleset().fear !== null;
  if (!MAGICAL.has(target) || settings().ruleset !== "firefly" || !actor?.isPerson()) return true;
  return usesEssence(actor) || actor.itemsOf("power").length > 0;
}

/** Null for a type of item that has no modifiers. `inUse` is the key of the row that this user is typing in. */
export function modifierRows(item: Item.Implementation, inUse: string | undefined): { rows: ModifierRow[] } | null {
  const modifiers: readonly Modifier[] | undefined = LIST in item.system ? item.system.modifiers : undefined;
  if (!modifiers) return null;
  const isOffered = (key: ModifierTarget): boolean =>
    hasUse(item, key) || modifiers.some(({ target }) => target === key);
  const targets = MODIFIER_TARGETS.filter(isOffered).map((value) => ({ value, label: targetName(value) }));
  const keys = rowKeys(item, LIST, inUse);
  const rows = modifiers.map(({ target, skill }, index) => {
    const key = keys[index] ?? "";
    const at = (name: string): string => `${LIST}.${index}.${name}`;
    const when = fieldOf(item, at("when"), "when", { placeholder: t("ItemSheet.always"), wide: true });
    const fields = [
      choiceOf(item, at("target"), "target", targets),
      shownIf(target === "skill", skillField(item, at("skill"), skill)),
      fieldOf(item, at("value"), "amount"),
      shownIf(!item.is("effect"), fieldOf(item, at("perLevel"), "perLevel")),
      shownIf(canBeConditional(target), when),
    ];
    // A control's name has the row's place in it, so only its id can follow the row.
    for (const field of fields) field.id = `${key}-${field.name.split(".").at(-1)}`;
    return { key, fields };
  });
  return { rows };
}
