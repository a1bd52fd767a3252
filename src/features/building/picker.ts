import type { HeldType } from "../../documents/item";
import { icon } from "../../platform/assets";
import { itemAt } from "../../platform/compendia";
import { type Offer, offeredItems } from "../../platform/offers";
import { ruleset } from "../../platform/settings";
import { Problem, pair, t, typeName } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { SKILL_LISTS, exactId, plainName, splitType, typedName } from "../../rules/core/skills";
import { clearSearch } from "../../ui/arrows";
import { ask } from "../../ui/dialog";
import type { Field } from "../../ui/fields";
import { figure } from "../../ui/wording";
import { buy, isGoods } from "../goods";
import { factsOf, openWordsOf } from "./facts";
import { type Filter, filterFields, filtered, pointsLeft } from "./filters";
import { addItem, addSkillType, createItem } from "./inventory";

interface PickerRow extends Omit<Offer, "item"> {
  tags: string;
  text: string;
  held: boolean;
}

/** More is a scroll; the search finds the rest. */
const MOST_SHOWN = 100;

/** -1 is no match. Enter takes the nearest, so "pistol" must find the Pistol before the Heavy Pistol. */
function distance({ name, storedName }: Offer, search: string): number {
  const [shown, stored, wanted] = [plainName(name), plainName(storedName), plainName(search)];
  const ways = [
    shown === wanted,
    stored === wanted,
    shown.startsWith(wanted),
    shown.includes(wanted),
    stored.includes(wanted),
  ];
  return ways.indexOf(true);
}

function isOtherRulesets({ uuid }: Offer): boolean {
  const own = ruleset().skills.pack;
  return Object.values(SKILL_LISTS).some(
    ({ pack }) => pack !== own && uuid.startsWith(`Compendium.unisystem.${pack}.`),
  );
}

function suits(actor: Actor.Implementation, { item }: Offer): boolean {
  return actor.isVehicle() || !(item.is("weapon") && item.system.needsMount);
}

/** Adds from the world's items and every compendium, or makes a new one. It stays open for the next. */
export async function pickItems(actor: Actor.Implementation, list: HeldType | "drawback"): Promise<void> {
  if (list === "rank") requireGM();
  const drawback = list === "drawback";
  const type = drawback ? "quality" : list;
  const all = (await offeredItems(type)).filter((offer) => !isOtherRulesets(offer) && suits(actor, offer));
  const offers = all.filter((offer) => offer.drawback === drawback);
  // Few know whether Pacifism is a Quality or a Drawback, so a search looks in both lists.
  const others = all.filter((offer) => offer.drawback !== drawback);
  const takesType = type === "skill" && ruleset().detailedSkills;
  const wanted = (text: string): { name: string; type: string } =>
    takesType ? splitType(text) : { name: text.trim(), type: "" };
  const held = (offer: Offer): boolean =>
    type === "skill"
      ? actor.itemsOf(type).some(({ system }) => exactId(system) === exactId(offer))
      : actor.itemsOf(type).some(({ key }) => key === offer.key);
  const search: Field<"search"> = {
    name: "search",
    label: t("Picker.search"),
    type: "text",
    value: "",
    autofocus: true,
    wide: true,
  };

  // Read once for each item that is shown, so that typing stays quick.
  const words = new Map<string, string>();
  const rowOf = async ({ item, ...offer }: Offer): Promise<PickerRow> => {
    const text = words.get(offer.uuid) ?? (await openWordsOf(item)).join(" ");
    words.set(offer.uuid, text);
    const source = offer.uuid.startsWith("Compendium.unisystem.") ? "" : offer.source || t("Picker.world");
    const otherList = offer.drawback !== drawback && (offer.drawback ? t("Field.drawback") : typeName("Item", type));
    const tags = [otherList, factsOf(item, !actor.isTarget()), source].filter(Boolean).join(" · ");
    return { ...offer, tags, text, held: held({ item, ...offer }), price: actor.isTarget() ? offer.price : 0 };
  };

  await ask<void, "search" | Filter>({
    width: 560,
    title: pair(actor.tableName, t(`Add.${list}`)),
    verb: t("Picker.done"),
    final: true,
    lead: () => {
      const points = pointsLeft(actor, offers);
      if (points !== null) return t("Picker.pointsLeft", { points: figure(points) });
      if (actor.isTarget() && offers.some(({ price }) => price > 0))
        return t("Goods.purse", { credits: actor.system.credits });
      return takesType ? t("Picker.types") : "";
    },
    fields: [search, ...filterFields(offers)],
    preview: async (answers) => {
      const typed = answers.text("search").trim();
      const { name, type: skillType } = wanted(typed);
      // A search shows held skills too, or Enter would take some other skill or make a look-alike.
      const found = [...filtered(actor, offers, answers), ...(name ? filtered(actor, others, answers) : [])]
        .filter((offer) => distance(offer, name) >= 0 && !(type === "skill" && !name && held(offer)))
        .toSorted((a, b) => distance(a, name) - distance(b, name))
        .slice(0, MOST_SHOWN)
        .map((offer) =>
          skillType ? { ...offer, type: skillType, name: typedName(splitType(offer.name).name, skillType) } : offer,
        );
      const matches = await Promise.all(found.map(rowOf));
      return {
        template: "dialogs/picker",
        view: { matches, create: typed ? t("Picker.createNamed", { name: typed }) : t("Picker.create") },
      };
    },
    commands: {
      add: async (dialog, { data }) => {
        const typed = dialog.answers.text("search");
        const skillType = wanted(typed).type;
        await (skillType ? addSkillType(actor, data.key ?? "", skillType) : addItem(actor, data.key ?? ""));
        clearSearch(dialog.element, typed);
        await dialog.preview();
      },
      buy: async (dialog, { data }) => {
        const typed = dialog.answers.text("search");
        const item = await itemAt(data.key ?? "");
        if (!isGoods(item) || !actor.isTarget()) throw new Problem("itemGone");
        await buy(actor, item);
        clearSearch(dialog.element, typed);
        await dialog.preview();
      },
      create: async (dialog) => {
        const name = dialog.answers.text("search").trim() || typeName("Item", type);
        const item = await createItem(actor, {
          name,
          type,
          ...(drawback && { img: icon(list), system: { drawback } }),
        });
        if (!item) return;
        await dialog.close();
        await item.sheet?.render(true);
      },
    },
    answer: () => undefined,
  });
}
