import type { Person } from "../../documents/actor";
import { setting, settings } from "../../platform/settings";
import { pair, t } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import {
  type Purchase,
  attributePrice,
  dramaPrice,
  highestLevel,
  skillPrice,
  specialityOf,
} from "../../rules/core/experience";
import { qualityPrice } from "../../rules/core/qualities";
import { accountOf, hasSpeciality, isSpecial } from "./account";

/** The next level of something, and what it costs. */
export interface Raise {
  kind: Purchase;
  subject: string;
  name: string;
  level: number;
  points: number;
  /** Whether there is such a level. */
  open: boolean;
}

function itemRaise(item: Item.OfType<"skill" | "quality">): Raise {
  const level = item.system.level + 1;
  const step = { subject: item.id ?? "", name: item.label, level };
  if (!item.is("quality"))
    return { ...step, kind: "skill", points: skillPrice(level, isSpecial(item), setting("prices")), open: true };
  const points = qualityPrice(item.system, level) - qualityPrice(item.system, level - 1);
  return { ...step, kind: "quality", points, open: level <= highestLevel(item.system) };
}

/** A speciality is written on its skill. Experience can pay for it once the budget for skills has run out. */
function specialityRaises(actor: Person): Raise[] {
  const unpaid = actor
    .itemsOf("skill")
    .filter(hasSpeciality)
    .map(({ id, label, system }) => ({ subject: specialityOf(id ?? ""), name: pair(label, system.speciality) }))
    .filter(({ subject }) => !actor.system._source.history.some((line) => line.subject === subject));
  if (unpaid.length === 0 || !accountOf(actor).lines.some(({ category, over }) => category === "skills" && over > 0))
    return [];
  return unpaid.map((step) => ({
    ...step,
    kind: "speciality",
    level: 1,
    points: setting("prices").speciality,
    open: true,
  }));
}

/** Everything on the sheet that experience can raise. */
export function raisesOf(actor: Person): Raise[] {
  const { attributes, drama, budget } = actor.system._source;
  const point: Raise = {
    kind: "drama",
    subject: "drama",
    name: t("Field.drama"),
    level: drama.value + 1,
    points: dramaPrice(budget, setting("prices")),
    open: true,
  };
  return [
    ...ATTRIBUTES.map((key): Raise => {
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
    ...actor.itemsOf("skill").map(itemRaise),
    ...specialityRaises(actor),
    ...actor
      .itemsOf("quality")
      .filter(({ system }) => !system.drawback)
      .map(itemRaise),
    ...(settings().useDrama ? [point] : []),
  ];
}
