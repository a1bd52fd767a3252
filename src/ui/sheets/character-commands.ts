import type { Person } from "../../documents/actor";
import { armsOf } from "../../documents/arms";
import { blast } from "../../documents/attacks";
import { bankPercent, convert, lowerShield, raiseShield } from "../../documents/divinity";
import { assignAgeLoss, breakDown } from "../../documents/house-rules";
import { ownedItem } from "../../documents/inventory";
import { rollInitiative, rollTest } from "../../documents/rolls";
import { propose, righteousFury, thinkImOk } from "../../documents/spends";
import { currentTargets } from "../../documents/targets";
import { Problem, pair, t } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { INITIATIVE } from "../../rules/core/initiative";
import { QUICK_SCORES } from "../../rules/core/quick-scores";
import { LARGEST } from "../../rules/core/refusal";
import { NO_CHOICES, type Task } from "../../rules/core/roll";
import { term } from "../../rules/core/terms";
import { SHIELDS } from "../../rules/divine/shields";
import { breaksDown } from "../../rules/house/pacifism";
import { type Click, type Commands, oneOf } from "../commands";
import { askAmount } from "../dialogs/amount";
import { aimedAt, askAttack, attackAtOnce } from "../dialogs/attack-dialog";
import { confirm } from "../dialogs/form-dialog";
import { askTap } from "../dialogs/on-demand";
import { askRoll, askTest } from "../dialogs/test-dialog";
import { askTwist } from "../dialogs/twist-dialog";
import { attackWithSelected } from "../mass-attack";
import { skillTask } from "./play-view";

function test(actor: Person, task: Task, { shift }: Click): Promise<unknown> {
  return shift ? rollTest(actor, task, NO_CHOICES) : askTest(actor, task);
}

/** `holder` has the weapon and `actor` fires it: one and the same, but for a vehicle's gunner. */
export function useArm(holder: Actor.Implementation, actor: Person, { data, shift }: Click): Promise<unknown> {
  const arm = armsOf(holder).find(({ id }) => id === data.row);
  if (!arm) throw new Problem("itemGone");
  return shift ? attackAtOnce(actor, arm) : askAttack(actor, arm);
}

function spendingFlux(
  actor: Person,
  title: string,
  lead: string,
  use: (flux: number) => Promise<unknown>,
): Promise<unknown> {
  return askAmount({
    title,
    lead,
    use,
    verb: title,
    label: t("Divine.fluxToSpend", { held: actor.system.flux.value }),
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
  initiative: (actor, { shift }) =>
    shift
      ? rollInitiative(actor, NO_CHOICES)
      : askRoll(actor, {
          title: t("Purpose.initiative"),
          task: () => INITIATIVE,
          roll: (choices) => rollInitiative(actor, choices),
        }),
  attack: (actor, click) => useArm(actor, actor, click),
  attackWithSelected,
  aim: (actor) => actor.inTurn(() => actor.edit({ aiming: !actor.system.aiming })),
};

const DRAMA: Commands<Person> = {
  imOk: thinkImOk,
  righteousFury,
  plotTwist: askTwist,
  backFromTheDead: (actor) => propose(actor, "backFromTheDead", ""),
};

const HOUSE: Commands<Person> = {
  age: (actor, { data }) => assignAgeLoss(actor, oneOf(ATTRIBUTES, data.key), 1),
  unage: (actor, { data }) => assignAgeLoss(actor, oneOf(ATTRIBUTES, data.key), -1),
  breakdown: async (actor) => {
    const lead = t("Vow.confirm", { name: actor.tableName });
    if (breaksDown(actor.system.vow) || (await confirm(t("Vow.trigger"), lead))) await breakDown(actor);
  },
};

const DIVINE: Commands<Person> = {
  blast: (actor) =>
    spendingFlux(actor, t("Attack.blast"), `${aimedAt(currentTargets())}\n${t("Divine.blastLead")}`, (flux) =>
      blast(actor, flux, currentTargets()),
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
  tap: askTap,
};

export const CHARACTER_COMMANDS: Commands<Person> = { ...ROLLS, ...DRAMA, ...HOUSE, ...DIVINE };
