import type { Person, Target } from "../../documents/actor";
import { requireAble } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { ruleset } from "../../platform/settings";
import { pair, t } from "../../platform/text";
import { requirePresent } from "../../platform/world";
import { canBeCalled, locationsOf, whyNotAt } from "../../rules/combat/called-shots";
import { attackTask } from "../../rules/combat/plan-attack";
import { BURST, modesOf } from "../../rules/combat/shooting";
import { unmeasured } from "../../rules/combat/sighting";
import { MOST_SUPPRESSED } from "../../rules/combat/suppression";
import { carryOf } from "../../rules/combat/weapons";
import { isUnaimed } from "../../rules/core/blow";
import { type Called, LOCATIONS } from "../../rules/core/locations";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { sum } from "../../rules/core/terms";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { type Field, checkbox, fieldKey, numberField } from "../../ui/fields";
import { breakdownLeft } from "../house";
import { type PowerName, powerFields, readIntent } from "../magic";
import { type ChoiceName, type Preset, choiceFields, combatStandIn, readChoices } from "../rolls";
import { type Order, asOrdered, attack, plainOrder, sighted, suppressingOrder } from "./attack";
import { attackOdds } from "./attack-odds";
import { recall, remember } from "./last-attack";
import { type OverruleName, coverField, rangeField, reachField, readOverrule } from "./sighting-view";
import type { Share } from "./survey";
import { currentTargets, followTargets } from "./targets";
import { type HeldWeapon, afresh, mountOf, targetsFor } from "./weapons";

type AttackName =
  PowerName | ChoiceName | OverruleName | "location" | "auto" | "suppress" | "shots" | `shots-${string}`;

function splits(weapon: HeldWeapon, targets: readonly Target[]): boolean {
  return !weapon.area && targets.length > 1;
}

function gunFields(weapon: HeldWeapon, targets: readonly Target[], preset: Preset): Field<AttackName>[] {
  if (!weapon.gun) return [];

  const modes = modesOf(weapon.gun);
  const unit = t(modes.length > 1 ? "Attack.shotsOrBursts" : `Attack.unit.${modes[0]}`);

  const counts: Field<AttackName>[] = splits(weapon, targets)
    ? targets.map((target) =>
        numberField(
          `shots-${fieldKey(target)}`,
          t("Attack.shotsAt", { unit, name: target.tableName }),
          preset.get("each") ?? 1,
          { min: 0 },
        ),
      )
    : [numberField("shots", unit, preset.get("shots") ?? 1, { min: 1 })];
  return [
    ...counts,

    ...(modes.length > 1
      ? [checkbox("auto", t("Attack.auto", { rounds: BURST }), preset.get("auto") === "on", { wide: true })]
      : []),
    ...(weapon.gun.auto
      ? [checkbox("suppress", t("Suppress.choice", { max: MOST_SUPPRESSED }), preset.has("suppress"), { wide: true })]
      : []),
  ];
}

/** One pair of fields for all, until the map or a marked cover sets the targets apart. */
function sightingFields(weapon: HeldWeapon, shares: readonly Share[], preset: Preset): Field<AttackName>[] {
  const { ranged, bands } = carryOf(weapon);
  if (!ranged) {
    const { sighting } = shares.find((share) => share.sighting?.outOfReach) ?? {};
    return sighting ? [reachField({ key: "", name: "", sighting }, preset.has("range"))] : [];
  }
  if (isUnaimed(weapon.damage.blow) || (weapon.item?.is("power") && weapon.item.system.dispels)) return [];
  const aimed = shares
    .map(({ target, sighting = unmeasured() }) => ({ key: `-${fieldKey(target)}`, name: target.tableName, sighting }))
    .filter(({ sighting }) => !sighting.caughtWith && !sighting.covers);
  const differ = aimed.length > 1 && aimed.some(({ sighting }) => sighting.yards !== null || sighting.cover !== "none");
  const subjects = differ ? aimed : [{ key: "", name: "", sighting: aimed[0]?.sighting ?? unmeasured() }];
  return subjects.flatMap((subject) => [
    ...(bands ? [rangeField(subject, bands, preset.get("range") ?? "")] : []),
    coverField(subject, preset.get("cover") ?? ""),
  ]);
}

function locationIn(text: string | null): Called {
  return LOCATIONS.find((location) => location === text) ?? "";
}

function readAttack(
  actor: Person,
  weapon: HeldWeapon,
  targets: readonly Target[],
  answers: Answers<AttackName>,
  preset: Preset,
): Order {
  const plain = plainOrder(weapon, targets);
  const shareOf = (target: Target, shots: number): Share => ({
    target,
    shots,
    ...readOverrule(answers, `-${fieldKey(target)}`),
  });
  if (answers.checked("suppress"))
    return suppressingOrder(
      targets.map((target) => shareOf(target, 1)),
      readOverrule(answers, "").cover,
    );
  const mode = answers.checked("auto") ? "auto" : plain.mode;
  const choices = {
    ...plain,
    ...readChoices(actor, attackTask(weapon), answers, preset, combatStandIn(actor)),
    ...readOverrule(answers, ""),
    mode,
    location: locationIn(answers.picked("location") ?? preset.get("location")),
  };
  // Someone who was targeted a moment ago may have no field yet.
  const typed = (name: AttackName): number | null => (answers.has(name) ? answers.number(name) : 1);
  if (splits(weapon, targets)) {
    const shares = targets.map((target) =>
      shareOf(target, wholeNumber(typed(`shots-${fieldKey(target)}`) ?? 0, "shots", 0)),
    );
    return { ...choices, shares, count: sum(shares.map(({ shots }) => shots)) };
  }
  const count = weapon.gun ? (typed("shots") ?? NaN) : 1;
  return { ...choices, count, shares: targets.map((target) => shareOf(target, count)) };
}

export function targetLine(targets: readonly Target[]): string {
  const [only] = targets;
  if (!only) return t("Attack.noTarget");
  return targets.length > 1
    ? t("Attack.targets", { count: targets.length })
    : t("Attack.target", { name: only.tableName });
}

function leadOf(actor: Person, weapon: HeldWeapon, targets: readonly Target[]): string {
  const { system } = actor;
  const violent = weapon.damage.blow.kind !== "harmless";
  const vow = violent && system.vow ? t(`Vow.${system.vow}.reminder`) : "";
  return [targetLine(targets), vow, violent && breakdownLeft(actor) > 0 ? t("Attack.breakdown") : ""]
    .filter(Boolean)
    .join("\n");
}

/** With no `fixed` targets, the attack goes at whoever is targeted when Roll is pressed. */
export function askAttack(
  actor: Person,
  chosen: HeldWeapon,
  fixed?: readonly Target[],
  given: Preset = new URLSearchParams(),
  tokens: readonly TokenDocument[] = [],
): Promise<Card<"attack"> | null> {
  const marked = fixed ? (): readonly Target[] => fixed : followTargets();
  const targets = (): readonly Target[] => targetsFor(actor, chosen, marked());
  const power = chosen.item?.is("power") ? chosen.item : null;
  const intent = {
    essence: given.has("essence") ? Number(given.get("essence")) : undefined,
    dispels: given.get("effect") ?? undefined,
  };
  const weapon = (): HeldWeapon => afresh(chosen);
  // These cannot be mended in the dialog, so they are said before it opens.
  plainOrder(chosen, targets());
  actor.requireOwner();
  requireAble(actor);
  if (chosen.gun?.rounds.max && chosen.gun.rounds.value === 0) throw new Refusal("empty");
  const refusal = whyNotAt(locationIn(given.get("location")), chosen, ruleset());
  if (refusal) throw refusal;

  const preset = recall(actor, weapon(), targets());
  for (const [name, value] of given) preset.set(name, value);
  const read = (answers: Answers<AttackName>): Order => ({
    ...readAttack(actor, weapon(), targets(), answers, preset),
    ...readIntent(answers),
    tokens,
  });
  const measured = (): Order => sighted(actor, weapon(), { ...plainOrder(weapon(), targets()), tokens });
  return ask({
    title: pair(actor.tableName, chosen.item?.label ?? chosen.name),
    verb: t("Roll.roll"),
    beside: targets().length > 1 || (canBeCalled(chosen) && locationsOf(ruleset()).length > 0),
    requires: () => {
      requirePresent(actor);
      actor.requireOwner();
    },
    lead: () => leadOf(actor, weapon(), targets()),
    fields: (answers) =>
      [
        ...(power ? powerFields(actor, power, targets(), intent) : []),
        ...gunFields(weapon(), targets(), preset),
        ...sightingFields(weapon(), measured().shares, preset),
        ...choiceFields(actor, preset, combatStandIn(actor), { answers, vehicle: mountOf(chosen)?.uuid }),
      ].map((field) =>
        answers?.checked("suppress") && !/^(suppress|cover)/.test(field.name) ? { ...field, disabled: true } : field,
      ),
    preview: (answers) => ({
      template: "dialogs/odds",
      view: attackOdds(actor, asOrdered(actor, chosen, read(answers)), read(answers)),
    }),
    answer: async (answers) => {
      const order = read(answers);
      const card = await attack(actor, chosen, order);
      remember(actor, chosen, order);
      return card;
    },
  });
}

/** Shift: one shot a target, and nothing remembered, since nothing is shown. */
export function attackAtOnce(
  actor: Person,
  weapon: HeldWeapon,
  targets: readonly Target[] = currentTargets(),
): Promise<Card<"attack"> | null> {
  return attack(actor, weapon, {
    ...plainOrder(weapon, targetsFor(actor, weapon, targets)),
    standIn: combatStandIn(actor),
  });
}
