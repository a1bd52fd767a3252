import type { Person, Target } from "../../documents/actor";
import type { Arm } from "../../documents/arms";
import {
  type AttackChoices,
  attack,
  attackTask,
  currentTargets,
  plainAttack,
  planAttack,
} from "../../documents/attacks";
import type { Card } from "../../documents/messages";
import { ruleset, settings } from "../../platform/settings";
import { Problem, pair, t } from "../../platform/text";
import { diceResult, sumChances } from "../../rules/core/dice";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { BURST, RANGES, modesOf, rangeTerm, shotsLeft } from "../../rules/core/shooting";
import { nonZero, sum, term } from "../../rules/core/terms";
import { type Mark, meanHarm, meanRawDamage } from "../../rules/odds";
import { oneOf } from "../commands";
import { type Field, checkbox, numberField, select } from "../fields";
import { decimal, figure } from "../wording";
import { type Preset, choiceFields, combatStandIn, oddsOf, readChoices } from "./choices";
import type { Entries } from "./entries";
import { ask } from "./form-dialog";

/** Never a spend of Drama or Luck. */
const REMEMBERED = ["range", "shots", "difficulty", "modifier", "need"];

function memoryKey(actor: Person, arm: Arm): string {
  return `unisystem.choices.${actor.uuid}.${arm.id}`;
}

function remember(key: string, entries: Entries, { conditions }: AttackChoices): void {
  const ticked = [...conditions, ...(entries.checked("auto") ? ["auto"] : [])];
  const values = [...REMEMBERED.filter((name) => entries.has(name)), ...ticked].map((name) => [
    name,
    entries.text(name),
  ]);
  localStorage.setItem(key, new URLSearchParams(values).toString());
}

function splits(arm: Arm, targets: readonly Target[]): boolean {
  return !arm.area && targets.length > 1;
}

function gunFields(arm: Arm, targets: readonly Target[], preset: Preset): Field[] {
  if (!arm.gun) return [];
  const { range } = arm.gun;
  const modes = modesOf(arm.gun);
  const unit = t(modes.length > 1 ? "Attack.shotsOrBursts" : `Attack.unit.${modes[0]}`);
  const ranges = RANGES.map((band) => ({
    value: band,
    label: t(`Range.${band}`, { yards: range[band], penalty: figure(rangeTerm(band).value) }),
  }));
  const counts = splits(arm, targets)
    ? targets.map(({ tableName: name }, index) =>
        numberField(`shots-${index}`, t("Attack.shotsAt", { unit, name }), 1, { min: 0 }),
      )
    : [numberField("shots", unit, preset.get("shots") ?? 1, { min: 1 })];
  return [
    ...counts,
    ...(arm.ranged ? [select("range", t("Term.range"), ranges, preset.get("range") ?? "")] : []),
    ...(modes.length > 1
      ? [checkbox("auto", t("Attack.auto", { rounds: BURST }), preset.get("auto") === "on", { wide: true })]
      : []),
  ];
}

function readAttack(
  actor: Person,
  arm: Arm,
  targets: readonly Target[],
  entries: Entries,
  preset: Preset,
): AttackChoices {
  const plain = plainAttack(arm, targets);
  const range = entries.has("range") ? oneOf(RANGES, entries.text("range")) : plain.range;
  const mode = entries.checked("auto") ? "auto" : plain.mode;
  const choices = {
    ...plain,
    ...readChoices(actor, attackTask(arm, range), entries, preset, combatStandIn(actor)),
    range,
    mode,
  };
  if (splits(arm, targets)) {
    const shares = targets.map((target, index) => ({
      target,
      shots: wholeNumber(entries.number(`shots-${index}`) ?? 0, "shots", 0),
    }));
    return { ...choices, shares, count: sum(shares.map(({ shots }) => shots)) };
  }
  const count = arm.gun ? entries.required("shots") : 1;
  return { ...choices, count, shares: targets.map((target) => ({ target, shots: count })) };
}

function markOf(target: Target, shots: number): Mark {
  const { defender } = target.system;
  const dice = ruleset().rollsDice && target.isPerson() ? target.system.wornArmour?.dice : undefined;
  const worn = dice?.count
    ? sumChances(dice).map(({ value, chance }) => ({ value: diceResult(dice, value), chance }))
    : [{ value: defender.worn, chance: 1 }];
  return { defender, shots, worn };
}

function attackOdds(actor: Person, arm: Arm, choices: AttackChoices): object {
  const { attack: planned } = planAttack(actor, arm, choices);
  const { totals, view } = oddsOf(actor, attackTask(arm, choices.range), choices, nonZero([term("aim", planned.aim)]));
  const falls = arm.dice && ruleset().rollsDice ? sumChances(arm.dice) : [{ value: null, chance: 1 }];
  const blows = falls.map(({ value, chance }) => ({ blow: arm.blow(actor.system.scores, value), chance }));
  const prospect = { attack: planned, totals, blows, area: arm.area };
  // What would get through gives a target's armour away.
  const known = choices.shares.length > 0 && choices.shares.every(({ target }) => target.isObserved);
  const harm = known
    ? meanHarm(
        prospect,
        choices.shares.map(({ target, shots }) => markOf(target, shots)),
        settings(),
      )
    : null;
  const held = arm.gun?.rounds;
  return {
    ...view,
    attack: true,
    several: planned.shots.length > 1,
    damage: planned.blow.kind !== "harmless" && {
      label: t(harm === null ? "Odds.meanRaw" : "Odds.meanHarm"),
      value: decimal(harm ?? meanRawDamage(prospect, settings())),
    },
    cost: held?.max
      ? t("Attack.spendsRounds", { cost: sum(planned.shots), held: held.value })
      : planned.blow.cost > 0 &&
        t("Attack.spendsEssence", { cost: planned.blow.cost, held: actor.system.essence.value }),
  };
}

export function aimedAt(targets: readonly Target[]): string {
  const [only] = targets;
  if (!only) return t("Attack.noTarget");
  return targets.length > 1
    ? t("Attack.targets", { count: targets.length })
    : t("Attack.target", { name: only.tableName });
}

function leadOf({ system }: Person, arm: Arm, targets: readonly Target[]): string {
  const violent = arm.blow(system.scores, null).kind !== "harmless";
  const vow = violent && system.vow ? t(`Vow.${system.vow}.reminder`) : "";
  return [aimedAt(targets), vow, violent && system.breakdown > 0 ? t("Attack.breakdown") : ""]
    .filter(Boolean)
    .join("\n");
}

export function askAttack(
  actor: Person,
  arm: Arm,
  targets: readonly Target[] = currentTargets(),
  given: Preset = new URLSearchParams(),
): Promise<Card<"attack"> | null> {
  // These cannot be mended in the dialog, so they are said before it opens.
  plainAttack(arm, targets);
  if (!actor.isOwner) throw new Problem("notOwner", { name: actor.tableName });
  if (arm.gun?.rounds.max && arm.gun.rounds.value === 0) throw new Refusal("empty");

  const key = memoryKey(actor, arm);
  const preset = new URLSearchParams(localStorage.getItem(key) ?? "");
  if (arm.gun && preset.has("shots"))
    preset.set(
      "shots",
      String(
        Math.min(Number(preset.get("shots")), shotsLeft(arm.gun, preset.has("auto") ? "auto" : modesOf(arm.gun)[0])),
      ),
    );
  for (const [name, value] of given) preset.set(name, value);
  const read = (entries: Entries): AttackChoices => readAttack(actor, arm, targets, entries, preset);
  return ask({
    title: pair(actor.tableName, arm.name),
    verb: t("Roll.roll"),
    lead: leadOf(actor, arm, targets),
    fields: [...gunFields(arm, targets, preset), ...choiceFields(actor, preset, combatStandIn(actor))],
    preview: (entries) => ({ template: "dialogs/odds", view: attackOdds(actor, arm, read(entries)) }),
    answer: async (entries) => {
      const choices = read(entries);
      const card = await attack(actor, arm, choices);
      remember(key, entries, choices);
      return card;
    },
  });
}

/** Shift: one shot a target, and nothing remembered, since nothing is shown. */
export function attackAtOnce(
  actor: Person,
  arm: Arm,
  targets: readonly Target[] = currentTargets(),
): Promise<Card<"attack"> | null> {
  return attack(actor, arm, { ...plainAttack(arm, targets), standIn: combatStandIn(actor) });
}
