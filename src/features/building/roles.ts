import type { Person } from "../../documents/actor";
import { change, commit, itemCreation, itemUpdate } from "../../documents/change";
import { packActors, packItems } from "../../platform/compendia";
import { ruleset } from "../../platform/settings";
import { Problem, t } from "../../platform/text";
import { ATTRIBUTES, AVERAGE } from "../../rules/core/attributes";
import { specialCost } from "../../rules/core/budget";
import { NEAREST_SKILL, ROLE_LEVEL, type Role, type Wish, spread } from "../../rules/core/roles";
import { sameName } from "../../rules/core/skills";
import { budgetOf, hasSpeciality, isSpecial } from "../experience";
import { isGoods } from "../goods";
import { copyOf } from "./inventory";

/** Nothing has been chosen for them yet, so a role overwrites nobody's work. */
export function canTakeRole(actor: Person): boolean {
  const { attributes, history } = actor.system._source;
  const { skills } = actor.system;
  return (
    String(actor.type) === "character" &&
    history.length === 0 &&
    actor.items.size === skills.length &&
    actor.itemsOf("skill").every((skill) => skill.system.level === 0 && !hasSpeciality(skill)) &&
    ATTRIBUTES.every((key) => attributes[key].value === AVERAGE) &&
    budgetOf(actor).attributes >= ATTRIBUTES.length
  );
}

async function copyAt(item: Item.Implementation, level?: number): Promise<Item.CreateData> {
  const copy = await copyOf(item._stats.compendiumSource ?? item.uuid ?? "");
  if (level) foundry.utils.setProperty(copy, "system.level", level);
  return copy;
}

/** Those that get a level, with it. */
function bought<Thing>(things: Thing[], points: number, wish: (thing: Thing) => Wish): [Thing, number][] {
  const levels = spread(things.map(wish), points);
  return things.map((thing, at): [Thing, number] => [thing, levels[at] ?? 0]).filter(([, level]) => level > 0);
}

/** The role is a character in the compendium. Its levels are stretched or shrunk to this actor's budget. */
export async function takeRole(actor: Person, role: Role): Promise<void> {
  const [models, list] = await Promise.all([packActors("roles"), packItems(ruleset().skills.pack)]);
  const model = models.find(({ name }) => sameName(name, role));
  if (!model?.isPerson()) throw new Problem("actorGone");
  const listed = (key: string | undefined): Item.Implementation | undefined => list.find((item) => item.key === key);
  const trained = model.itemsOf("skill").flatMap(({ key, system: { level: weight } }) => {
    const skill = listed(key) ?? listed(NEAREST_SKILL[key]);
    return skill && weight > 0
      ? [{ skill, weight, cost: isSpecial(skill) ? specialCost(1) : 1, most: ROLE_LEVEL }]
      : [];
  });

  await actor.exclusively(async () => {
    if (!canTakeRole(actor)) throw new Problem("notBlank", { name: actor.name });
    const budget = budgetOf(actor);
    const scores = bought([...ATTRIBUTES], budget.attributes, (key) => ({
      weight: model.system._source.attributes[key].value,
      cost: 1,
      most: ROLE_LEVEL,
    }));
    const qualities = bought(model.itemsOf("quality"), budget.qualities, ({ system: { level, cost, maxLevel } }) => ({
      weight: level,
      cost,
      most: maxLevel || ROLE_LEVEL,
    }));
    const skills = bought(trained, budget.skills, (wish) => wish).map(([{ skill }, level]) => ({
      skill,
      level,
      held: actor.itemsOf("skill").find(({ key }) => key === skill.key),
    }));
    const items = await Promise.all([
      ...skills.filter(({ held }) => !held).map(({ skill, level }) => copyAt(skill, level)),
      ...qualities.map(([quality, level]) => copyAt(quality, level)),
      ...model.sortedItems.filter(isGoods).map((item) => copyAt(item)),
    ]);
    const attributes = Object.fromEntries(scores.map(([key, value]) => [key, { value }]));
    const changes = { attributes, role: actor.system.role || t(`Role.${role}`) };
    const levels = skills.flatMap(({ held, level }) => (held ? itemUpdate(held, { level }) : []));
    await commit(actor, change(actor, changes, ...items.map((item) => itemCreation(item)), ...levels));
  });
}
