import type { Person } from "../documents/actor";
import { accountOf } from "../features/experience";
import { t } from "../platform/text";
import { ATTRIBUTES, type Attribute } from "../rules/core/attributes";
import { LARGEST } from "../rules/core/refusal";
import { percentLevels, tierOf } from "../rules/divine/ranks";
import { SHIELDS, type Shield } from "../rules/divine/shields";
import type { Field } from "../ui/fields";
import { signed } from "../ui/wording";
import { type IncomeView, incomeView } from "./income";
import { fieldOf, gmOnly } from "./schema-fields";

export interface DivineView {
  ranks: { id: string | null; name: string; img: string | null; level: number; most: number }[];
  /** Whether there is a rank that the GM could unmake. */
  canCorrect: boolean;
  /** Said while a higher rank than this has been held. */
  fallen: string | false;
  tier: string;
  needsFlux: boolean;
  fields: Field[];
  income: IncomeView;
  shields: { key: Shield; name: string; place: string; points: number }[];
  percents: { key: Attribute; name: string; state: string }[];
}

export function shieldsOf({ system }: Person): DivineView["shields"] {
  return SHIELDS.map((key) => ({
    key,
    name: t(`Layer.${key}`),
    place: t(`Divine.place.${key}`),
    points: system.shields[key],
  }));
}

export function divineView(actor: Person, editing: boolean, rowInUse: string | undefined): DivineView {
  const { flux, attributes, rank, highestRank } = actor.system;
  const points = accountOf(actor).total;
  return {
    ranks: actor
      .itemsOf("rank")
      .map(({ id, label, img, system }) => ({ id, name: label, img, level: system.level, most: LARGEST })),
    canCorrect: game.user.isGM && highestRank > 0,
    fallen: highestRank > rank && t("Divine.fallen", { rank: highestRank }),
    tier: t("Divine.tier", {
      tier: t(`Tier.${tierOf(points)}.unisystem`),
      tpo: t(`Tier.${tierOf(points)}.tpo`),
      points,
    }),
    needsFlux: flux.max === 0,
    fields: [
      fieldOf(actor, "flux.max", "fluxMax", gmOnly()),
      fieldOf(actor, "highestRank", "highestRank", gmOnly()),
      fieldOf(actor, "primalBase", "primalBase"),
      fieldOf(actor, "divine", "divine", gmOnly()),
    ],
    income: incomeView(actor, editing, rowInUse),
    shields: shieldsOf(actor),
    percents: ATTRIBUTES.map((key) => {
      const { levels, banked } = percentLevels(attributes[key].percent);
      return {
        key,
        name: t(`Attribute.${key}`),
        state: t("Divine.banked", { levels: signed(levels), banked: signed(banked) }),
      };
    }),
  };
}
