import type { Person } from "../documents/actor";
import { askAttack, attackAtOnce, blast, currentTargets, targetLine, toggleAim, weaponsOf } from "../features/attack";
import { askThrow } from "../features/explosives";
import { ownedItem } from "../features/building";
import { causeFear } from "../features/creatures";
import { askRankCorrection, askTap, bankPercent, convert, lowerShield, raiseShield } from "../features/divine";
import { askTwist, propose, righteousFury } from "../features/drama";
import { useGear } from "../features/effects";
import { askMending, askTreat, isHealingPower, thinkImOk } from "../features/healing";
import { assignAgeLoss, breakDown } from "../features/house";
import { copyAsText } from "../features/importing";
import { askInitiative, askTest, rollInitiative, rollOwed, rollTest } from "../features/rolls";
import { attackWithSelected } from "../features/volley";
import { Problem, pair, t } from "../platform/text";
import { requirePresent } from "../platform/world";
import { ATTRIBUTES } from "../rules/core/attributes";
import { keysOf } from "../rules/core/keys";
import { QUICK_SCORES } from "../rules/core/quick-scores";
import { LARGEST } from "../rules/core/refusal";
import { NO_CHOICES, type Task } from "../rules/core/roll";
import { term } from "../rules/core/terms";
import { SHIELDS } from "../rules/divine/shields";
import { breaksDown } from "../rules/house/pacifism";
import { askAmount } from "../ui/amount-dialog";
import { type Click, type Commands, oneOf } from "../ui/commands";
import { type Live, confirm } from "../ui/dialog";
import { CHIP_COMMANDS } from "./effect-chips";
import { skillTask } from "./play-view";

function test(actor: Person, task: Task, { shift }: Click): Promise<unknown> {
  return shift ? rollTest(actor, task, NO_CHOICES) : askTest(actor, task);
}

/** `holder` has the weapon and `actor` fires it: one and the same, but for a vehicle's gunner. */
export function useWeapon(holder: Actor.Implementation, actor: Person, { data, shift }: Click): Promise<unknown> {
  const weapon = weaponsOf(holder).find(({ id }) => id === data.row);
  if (!weapon) throw new Problem("itemGone");
  if (isHealingPower(weapon.item)) return askMending(actor, weapon.id, shift);
  // With nobody targeted, an explosive has no point to go at until one is chosen.
  if (weapon.explosive && !(shift && currentTargets().length > 0)) return askThrow(actor, weapon, weapon.explosive);
  return shift ? attackAtOnce(actor, weapon) : askAttack(actor, weapon);
}

function spendingFlux(
  actor: Person,
  title: string,
  lead: Live<string>,
  use: (flux: number) => Promise<unknown>,
): Promise<unknown> {
  return askAmount({
    title,
    lead,
    use,
    verb: title,
    requires: () => requirePresent(actor),
    label: () => t("Divine.fluxToSpend", { held: actor.system.flux.value }),
  });
}

const ROLLS: Commands<Person> = {
  attribute: (actor, click) => test(actor, { attributes: [oneOf(ATTRIBUTES, click.data.key)], action: true }, click),
  skill: (actor, click) => {
    const item = ownedItem(actor, click.data.itemId);
    return item.is("skill") && test(actor, skillTask(item), click);
  },
  score: (actor, { data }) => {
    const score = oneOf(QUICK_SCORES, data.key);
    return rollTest(
      actor,
      { attributes: [], action: true },
      { ...NO_CHOICES, standIn: term(score, actor.system.quickScore(score)) },
    );
  },
  initiative: (actor, { shift }) => (shift ? rollInitiative(actor, NO_CHOICES) : askInitiative(actor)),
  attack: (actor, click) => useWeapon(actor, actor, click),
  aim: toggleAim,
  treat: askTreat,
  useGear: (actor, { data }) => useGear(actor, data.row),
  fear: causeFear,
  woundTest: rollOwed,
};

const DRAMA_USES = {
  imOk: thinkImOk,
  righteousFury,
  plotTwist: askTwist,
  backFromTheDead: (actor: Person) => propose(actor, "backFromTheDead", ""),
};

const DRAMA: Commands<Person> = { drama: (actor, { data }) => DRAMA_USES[oneOf(keysOf(DRAMA_USES), data.key)](actor) };

const HOUSE: Commands<Person> = {
  breakdown: async (actor) => {
    const lead = t("Vow.confirm", { name: actor.tableName });
    if (breaksDown(actor.system.vow) || (await confirm(t("Vow.trigger"), lead))) await breakDown(actor);
  },
};

const DIVINE: Commands<Person> = {
  blast: (actor) =>
    spendingFlux(
      actor,
      t("Attack.blast"),
      () => `${targetLine(currentTargets())}\n${t("Divine.blastLead")}`,
      (flux) => blast(actor, flux, currentTargets()),
    ),
  convert: (actor) => spendingFlux(actor, t("Divine.convert"), t("Divine.convertLead"), (flux) => convert(actor, flux)),
  raise: (actor, { data }) => {
    const shield = oneOf(SHIELDS, data.key);
    const lead = pair(t(`Layer.${shield}`), t(`Divine.place.${shield}`));
    return spendingFlux(
      actor,
      t(actor.system.shields[shield] > 0 ? "Divine.strengthen" : "Divine.raise"),
      lead,
      (flux) => raiseShield(actor, shield, flux),
    );
  },
  drop: async (actor, { data }) => {
    const shield = oneOf(SHIELDS, data.key);
    const lead = t("Divine.dropLead", { points: actor.system.shields[shield] });
    if (await confirm(t(`Layer.${shield}`), lead, t("Divine.drop"))) await lowerShield(actor, shield);
  },
  tap: askTap,
};

/** What someone does in play. */
export const CHARACTER_COMMANDS: Commands<Person> = { ...ROLLS, ...DRAMA, ...HOUSE, ...DIVINE, ...CHIP_COMMANDS };

/** These change the sheet that they are on, even a template's. */
export const SHEET_COMMANDS: Commands<Person> = {
  age: (actor, { data }) => assignAgeLoss(actor, oneOf(ATTRIBUTES, data.key), 1),
  unage: (actor, { data }) => assignAgeLoss(actor, oneOf(ATTRIBUTES, data.key), -1),
  percent: (actor, { data }) => {
    const attribute = oneOf(ATTRIBUTES, data.key);
    return askAmount({
      title: t(`Attribute.${attribute}`),
      lead: t("Divine.percentLead"),
      label: t("Divine.percent"),
      verb: t("Common.save"),
      value: 5,
      min: -LARGEST,
      use: (percent) => bankPercent(actor, attribute, percent),
    });
  },
  correctRank: askRankCorrection,
  copyText: copyAsText,
  attackWithSelected,
};
