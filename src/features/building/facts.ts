// What there is to know of an item, whoever holds it. The picker, an unfolded row and the card all say the same.
import { ruleset } from "../../platform/settings";
import { pair, t } from "../../platform/text";
import { type Weapon, weaponBlow } from "../../rules/combat/weapons";
import { type Attribute, byAttribute } from "../../rules/core/attributes";
import type { Blow } from "../../rules/core/blow";
import { flatValue } from "../../rules/core/dice";
import { hasLevels } from "../../rules/core/qualities";
import { decimal, diceName, signed } from "../../ui/wording";
import { isSpecial } from "../experience";
import { isGoods } from "../goods";
import { effectFacts, givesFact } from "./effect-facts";
import { powerFacts, powerGroup } from "./power-facts";

/** What each success level adds, where damage is not rolled. */
function perLevel(blow: Blow): string {
  const { each } = blow.kind === "physical" ? ruleset().levelBonus(blow, 1) : { each: blow.bonus };
  return each > 0 ? ` + ${each}` : "";
}

/** In the hands of someone with these scores. */
export function damageOf(damage: Weapon["damage"], scores: Record<Attribute, number> = byAttribute(() => 0)): string {
  const blow = weaponBlow(damage, scores, null);
  if (blow.kind === "harmless") return "—";
  if (!damage.dice || !ruleset().rollsDice) return `${blow.base}${perLevel(blow)}`;
  const add = weaponBlow(damage, scores, 0);
  return diceName({ ...damage.dice, multiplier: add.perPip, add: add.base });
}

/** In anyone's hands: "2 × Strength + 1". */
function formulaOf(damage: Weapon["damage"]): string {
  const { blow, dice, scale, scaleBonus } = damage;
  if (!scale) return damageOf(damage);
  const name = t(`Attribute.${scale}`);
  const times = scaleBonus ? `(${name} ${signed(scaleBonus)})` : name;
  return dice && ruleset().rollsDice
    ? `${diceName({ ...dice, add: 0 })} × ${times}`
    : `${blow.base} × ${times}${perLevel(blow)}`;
}

function weaponFacts({ system }: Item.OfType<"weapon">): (string | false)[] {
  const { range, rounds } = system;
  return [
    !system.harmless && `${t("Card.damage")} ${formulaOf(system.asWeapon.damage)}`,
    system.accuracy !== 0 && `${t("Sheet.toHit")} ${signed(system.accuracy)}`,
    system.ranged && `${t("Field.range")} ${range.short}/${range.medium}/${range.long}`,
    rounds.max > 0 && `${t("Field.rounds")} ${rounds.max}`,
    system.auto && t("Mode.auto"),
    system.stun && t("Field.stun"),
    system.area && t("Field.area"),
  ];
}

function ownFacts(item: Item.Implementation): (string | false)[] {
  if (item.is("effect")) return effectFacts(item.system.asRule);
  if (item.is("weapon")) return weaponFacts(item);
  if (item.is("armour")) return [t("Sheet.armourValue", { value: flatValue(item.system.value, item.system.dice) })];
  if (item.is("skill")) return [groupOf(item), isSpecial(item) && t("Field.special")];
  if (item.is("quality")) {
    const { cost, maxLevel } = item.system;
    const levels = hasLevels(item.system);
    return [
      pair(t(levels ? "Field.cost" : "Build.points"), String(cost)),
      levels && maxLevel > 0 && t("Picker.upTo", { level: maxLevel }),
      groupOf(item),
    ];
  }
  return item.is("power") ? powerFacts(item) : [];
}

export function rarityOf(item: Item.Implementation): number {
  return item.is("weapon") || item.is("armour") ? item.system.rare : 0;
}

/** The kind that it is filed under in its list, if the list has kinds. */
export function groupOf(item: Item.Implementation): string {
  if (item.is("skill")) return t(`Attribute.${item.system.attribute}`);
  if (item.is("quality")) return t(`QualityCategory.${item.system.category}`);
  if (item.is("power")) return powerGroup(item);
  if (!item.is("weapon")) return "";
  return t(item.system.manoeuvre ? "Picker.manoeuvre" : item.system.ranged ? "Picker.ranged" : "Picker.close");
}

/** `priced` is false where a Buy button gives the price. */
export function factsOf(item: Item.Implementation, priced: boolean = true): string {
  const rare = rarityOf(item);
  const { weight = 0, price = 0 } = isGoods(item) ? item.system : {};
  return [
    ...ownFacts(item),
    givesFact(item),
    rare > 0 && t("Picker.rareCost", { rare }),
    weight > 0 && t("Sheet.weight", { weight: decimal(weight) }),
    priced && price > 0 && t("Picker.price", { price }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Its description, ready to be shown. */
export function descriptionOf(item: Item.Implementation, secrets: boolean): Promise<string> {
  const rollData = item.actor?.getRollData() ?? {};
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(item.shownDescription, {
    secrets,
    relativeTo: item,
    rollData,
  });
}

/** What anyone may read of its description, as plain paragraphs. */
export async function openWordsOf(item: Item.Implementation): Promise<string[]> {
  const { content } = Object.assign(document.createElement("template"), {
    innerHTML: await descriptionOf(item, false),
  });
  // An embedded page was read with this user's rights, and not the reader's.
  for (const embed of content.querySelectorAll("document-embed, .content-embed")) embed.remove();
  for (const block of content.querySelectorAll("p, li, br, td, th, div, h1, h2, h3, h4, h5, h6")) block.after("\0");
  return content.textContent
    .split("\0")
    .map((line) => line.trim())
    .filter(Boolean);
}
