// The rows in which an item's modifiers are edited.
import { ruleset } from "../platform/settings";
import { t } from "../platform/text";
import { MODIFIER_TARGETS, type ModifierTarget, canBeConditional } from "../rules/core/modifiers";
import type { Field } from "../ui/fields";
import { targetName } from "../ui/wording";
import { skillField } from "./item-fields";
import { choiceOf, fieldOf } from "./schema-fields";

/** An array is saved whole, so a field that does not apply is hidden and not left out. */
export function modifierRows(item: Item.OfType<"quality">): Field[][] {
  const isOffered = (key: ModifierTarget): boolean =>
    key !== "fear" || ruleset().fear !== null || item.system.modifiers.some(({ target }) => target === key);
  const targets = MODIFIER_TARGETS.filter(isOffered).map((value) => ({ value, label: targetName(value) }));
  const shownIf = (applies: boolean, field: Field): Field => (applies ? field : { ...field, type: "hidden" });
  return item.system.modifiers.map(({ target, skill }, index) => {
    const at = (key: string): string => `modifiers.${index}.${key}`;
    return [
      choiceOf(item, at("target"), "target", targets),
      shownIf(target === "skill", skillField(item, at("skill"), skill)),
      fieldOf(item, at("value"), "amount"),
      fieldOf(item, at("perLevel"), "perLevel"),
      shownIf(
        canBeConditional(target),
        fieldOf(item, at("when"), "when", { placeholder: t("ItemSheet.always"), wide: true }),
      ),
    ];
  });
}
