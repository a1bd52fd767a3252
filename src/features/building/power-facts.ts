// What a power rolls, costs and does, in the terms of its way.
import { pair, t } from "../../platform/text";
import { attributesOf } from "../../rules/effects/effect";
import { type Power, isVariable, useOf, usualEssence } from "../../rules/magic/powers";

type PowerItem = Item.OfType<"power">;

/** A way says all that these kinds would, and "Invocation" on a spell would mislead. */
const PLAIN_KINDS = new Set(["invocation", "psionic", "harmless"]);

/** What it is filed under. */
export function powerGroup({ system }: PowerItem): string {
  const { way } = system.asPower;
  return t(way === "skill" ? `Kind.${system.kind}` : `Way.${way}`);
}

function hasAmount({ system }: PowerItem): boolean {
  return system.kind !== "harmless" && system.base + system.bonus > 0;
}

/** What an Invocation's Essence buys. What success levels add does not grow with it. */
function rateOf(item: PowerItem): string {
  const { base: amount, essenceEach: essence } = item.system;
  if (hasAmount(item)) return t(essence === 1 ? "Power.aPoint" : "Power.amountEach", { amount, essence });
  return t(essence === 1 ? "Power.anyEssence" : "Power.essenceEach", { essence });
}

function costOf(item: PowerItem): string | false {
  const power = item.system.asPower;
  if (power.way === "spell") return t("Magic.level", { level: power.powerLevel });
  if (isVariable(power)) return rateOf(item);
  return power.cost > 0 && t("Sheet.essenceCost", { cost: power.cost });
}

/** Short enough for its row on a sheet. */
export function powerTags(item: PowerItem): string[] {
  const { asPower: power, kind, resist, dispels, area } = item.system;
  const resisted = attributesOf(resist).map((key) => t(`Attribute.${key}`));
  return [
    powerGroup(item),
    power.way !== "skill" && !PLAIN_KINDS.has(kind) && t(`Kind.${kind}`),
    power.way === "seer" && `${t("Field.seerStrength")} ${power.level}`,
    costOf(item),
    resisted.length > 0 && pair(t("Field.resistedBy"), resisted.join(" + ")),
    dispels && t("Field.dispels"),
    area && t("Field.area"),
  ].filter((tag) => tag !== false);
}

function rollFact({ way, attribute, art }: Power): string | false {
  if (way === "skill") return false;
  return t(`Power.rolls.${way}`, { attribute: t(`Attribute.${attribute}`), art });
}

/** Its damage or healing, and what each success level adds. */
export function powerAmount({ system }: PowerItem): string {
  const { size, roll } = useOf(system.asPower, { bonuses: [], earlier: [] });
  return roll && system.bonus > 0 ? `${system.base * size} + ${system.bonus}` : String(system.base * size);
}

function amountFact(item: PowerItem): string | false {
  const { asPower: power, kind } = item.system;
  const spent = isVariable(power) ? ` (${t("Sheet.essenceCost", { cost: usualEssence(power) })})` : "";
  return hasAmount(item) && `${t(kind === "healing" ? "Care.heals" : "Card.damage")} ${powerAmount(item)}${spent}`;
}

export function powerFacts(item: PowerItem): (string | false)[] {
  const { points, asPower: power } = item.system;
  return [points > 0 && pair(t("Build.points"), String(points)), ...powerTags(item), rollFact(power), amountFact(item)];
}
