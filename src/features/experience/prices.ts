import type { Person } from "../../documents/actor";
import { setting, settings } from "../../platform/settings";
import { t } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { type Purchase, attributePrice, dramaPrice, highestLevel, skillPrice } from "../../rules/core/experience";

/** The next level of something, and what it costs. */
export interface Step {
  kind: Purchase;
  subject: string;
  name: string;
  level: number;
  points: number;
  /** Whether there is such a level. */
  open: boolean;
}

function itemStep(item: Item.OfType<"skill" | "quality">): Step {
  const level = item.system.level + 1;
  const step = { subject: item.id ?? "", name: item.label, level };
  if (!item.is("quality")) return { ...step, kind: "skill", points: skillPrice(level), open: true };
  return { ...step, kind: "quality", points: item.system.cost, open: level <= highestLevel(item.system) };
}

/** Everything on the sheet that experience can raise. */
export function stepsOf(actor: Person): Step[] {
  const { attributes, drama, budget } = actor.system._source;
  const point: Step = {
    kind: "drama",
    subject: "drama",
    name: t("Field.drama"),
    level: drama.value + 1,
    points: dramaPrice(budget),
    open: true,
  };
  return [
    ...ATTRIBUTES.map((key): Step => {
      const level = attributes[key].value + 1;
      return {
        kind: "attribute",
        subject: key,
        name: t(`Attribute.${key}`),
        level,
        points: attributePrice(level, setting("attributeRate")),
        open: true,
      };
    }),
    ...actor.itemsOf("skill").map(itemStep),
    ...actor
      .itemsOf("quality")
      .filter(({ system }) => !system.drawback)
      .map(itemStep),
    ...(settings().useDrama ? [point] : []),
  ];
}
