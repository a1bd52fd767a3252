import type { Person, Target } from "../../documents/actor";
import type { Arm } from "../../documents/arms";
import { type AttackChoices, attack, attackTask, plainAttack } from "../../documents/attacks";
import type { Card } from "../../documents/messages";
import { currentTargets } from "../../documents/targets";
import { pair, t } from "../../platform/text";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { BURST, RANGES, modesOf, rangeTerm } from "../../rules/core/shooting";
import { sum } from "../../rules/core/terms";
import { oneOf } from "../commands";
import { type Field, checkbox, numberField, select } from "../fields";
import { figure } from "../wording";
import { attackOdds } from "./attack-odds";
import { type Preset, choiceFields, combatStandIn, readChoices } from "./choices";
import type { Entries } from "./entries";
import { ask } from "./form-dialog";
import { recall, remember } from "./last-choices";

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
        numberField(`shots-${index}`, t("Attack.shotsAt", { unit, name }), preset.get("each") ?? 1, { min: 0 }),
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
  actor.requireOwner();
  if (arm.gun?.rounds.max && arm.gun.rounds.value === 0) throw new Refusal("empty");

  const preset = recall(actor, arm);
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
      remember(actor, arm, entries, choices.conditions);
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
