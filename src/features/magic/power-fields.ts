// What a power adds to its roll dialog: the Essence put in, the effect to dispel, and a spell's chances.
import type { Person, Target } from "../../documents/actor";
import { effectName, findEffect } from "../../documents/library";
import { pair, t } from "../../platform/text";
import type { Chance } from "../../rules/core/d10";
import { keysOf } from "../../rules/core/keys";
import { enlarged, isVariable, usualEssence } from "../../rules/magic/powers";
import { spellChances } from "../../rules/magic/spells";
import { Answers } from "../../ui/answers";
import { type Field, numberField, select } from "../../ui/fields";
import { type Labelled, percent } from "../../ui/wording";
import { doesOf } from "../effects";
import { type Casting, type Intent, type PowerItem, dispellable, essenceGathered } from "./casting";

export type PowerName = "essence" | "dispels";

export function powerFields(
  caster: Person,
  item: PowerItem,
  targets: readonly Target[],
  preset: Intent = {},
): Field<PowerName>[] {
  const power = item.system.asPower;
  const label = t("Magic.essenceIn", { held: caster.system.essence.value });
  const options = dispellable(targets[0]).map((effect) => ({ value: effect.key, label: effectName(effect) }));
  return [
    isVariable(power) &&
      numberField("essence", label, preset.essence ?? usualEssence(power), {
        min: power.essenceEach,
        autofocus: true,
        wide: true,
      }),
    item.system.dispels &&
      options.length > 0 &&
      select("dispels", t("Magic.dispel"), options, preset.dispels ?? "", { wide: true }),
  ].filter((field) => field !== false);
}

export function readIntent(answers: Answers<PowerName>): Intent {
  return {
    essence: answers.has("essence") ? answers.required("essence") : undefined,
    dispels: answers.text("dispels") || undefined,
  };
}

/** What the Essence buys, and whether it can be had this turn. */
export function castingLines(caster: Person, { system }: PowerItem, casting: Casting): string[] {
  const { size, essence } = casting;
  const rule = system.gives ? findEffect(system.gives, system.effect) : undefined;
  const amount =
    system.kind !== "harmless" &&
    `${t(system.kind === "healing" ? "Care.heals" : "Card.damage")} ${system.base * size}`;
  const does = rule && effectName(rule) && pair(effectName(rule), enlarged([rule], size).flatMap(doesOf).join(", "));
  const atHand = essenceGathered(caster, casting);
  return [
    isVariable(casting.power) ? t("Magic.buys", { essence, what: [amount, does].filter(Boolean).join(" · ") }) : does,
    atHand !== null && t("Magic.mustGather", { atHand, essence }),
  ].flatMap((line) => line || []);
}

export function spellOdds({ spellLevel }: Casting, totals: readonly Chance[]): Labelled[] {
  if (spellLevel === null) return [];
  const chances = spellChances(totals, spellLevel);
  return keysOf(chances).map((key) => ({ label: t(`Magic.chance.${key}`), value: percent(chances[key]) }));
}
