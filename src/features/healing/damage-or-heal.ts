// Harm and healing that nobody rolled for: a fall, a fire, a week in a Core hospital.
import { attackOn } from "../../chat/parts";
import { post } from "../../chat/post";
import type { Target } from "../../documents/actor";
import type { Card } from "../../models/cards";
import { Problem, t } from "../../platform/text";
import { actorAt, requireGM, selectedActors } from "../../platform/world";
import { DAMAGE_TYPES, type DamageType, blowOf } from "../../rules/core/blow";
import { wholeNumber } from "../../rules/core/refusal";
import { oneOf } from "../../ui/commands";
import { ask } from "../../ui/dialog";
import { type Field, checkbox, numberField, optionsOf, select } from "../../ui/fields";
import { type ActorBox, actorBox, actorBoxes } from "../../ui/people";
import { applyAll, currentTargets, postDamage } from "../attack";
import { everyCharacter, partyVehicles } from "../party";
import { type CareCard, applyCare, careData, requirePatients } from "./care";

export interface Mishap {
  name: string;
  amount: number;
  type: DamageType;
  stun: boolean;
  ignoreArmour: boolean;
}

export async function dealDamage(targets: readonly Target[], mishap: Mishap): Promise<Card<"attack">> {
  const blow = blowOf({
    base: wholeNumber(mishap.amount, "damage", 1),
    damageType: mishap.type,
    stun: mishap.stun,
    ignoresWorn: mishap.ignoreArmour,
    ignoresNatural: mishap.ignoreArmour,
    ignoresWeakSpot: true,
  });
  if (targets.length === 0) throw new Problem("targetFirst");
  for (const target of targets) target.requireOwner();
  const card = await postDamage(mishap.name, blow, targets);
  await applyAll([attackOn(card)]);
  return card;
}

export async function giveHealing(targets: readonly Target[], amount: number, name: string): Promise<CareCard> {
  const base = wholeNumber(amount, "healing", 1);
  if (targets.length === 0) throw new Problem("targetFirst");
  for (const target of targets) target.requireOwner();
  requirePatients("given", targets);

  const card = await post("care", careData("given", targets, { name, base }), { about: targets });
  await Promise.all(targets.map(({ uuid }) => applyCare(card, uuid)));
  return card;
}

type Name = "effect" | "amount" | "name" | "type" | "ignoreArmour" | ActorBox;

/** The targeted tokens are ticked, or else the selected ones. */
export function askDamageOrHeal(): Promise<unknown> {
  requireGM();
  const [targeted, selected] = [currentTargets(), selectedActors().filter((actor) => actor.isTarget())];
  const meant = targeted.length > 0 ? targeted : selected;
  const listed = (): Target[] =>
    [...new Set([...meant, ...selected, ...everyCharacter(), ...partyVehicles()])].filter(({ uuid }) => actorAt(uuid));
  const boxes = (): Field<ActorBox>[] => actorBoxes(listed(), meant);
  const effects = optionsOf(["damage", "stun", "heal"] as const, (key) => `Care.effects.${key}`);
  const fields: Field<Name>[] = [
    select("effect", t("Care.effect"), effects, "damage"),
    numberField("amount", t("Field.amount"), null, { min: 1, autofocus: true }),
    { name: "name", label: t("Care.cause"), type: "text", value: "" },
    select(
      "type",
      t("Field.damageType"),
      optionsOf(DAMAGE_TYPES, (key) => `DamageType.${key}`),
      "blunt",
    ),
    checkbox("ignoreArmour", t("Care.ignoreArmour"), false, { wide: true }),
  ];
  return ask<unknown, Name>({
    title: t("Care.damageOrHeal"),
    verb: t("Card.apply"),
    fields: () => [...fields, ...boxes()],
    body: () => ({ template: "dialogs/people", view: { fields, boxes: boxes() } }),
    answer: (answers) => {
      const targets = listed().filter((actor) => answers.checked(actorBox(actor)));
      const [effect, amount, name] = [answers.text("effect"), answers.required("amount"), answers.text("name").trim()];
      if (targets.length === 0) throw new Problem("nobodyChosen");
      if (effect === "heal") return giveHealing(targets, amount, name);
      return dealDamage(targets, {
        name: name || t("Card.damage"),
        amount,
        type: oneOf(DAMAGE_TYPES, answers.text("type")),
        stun: effect === "stun",
        ignoreArmour: answers.checked("ignoreArmour"),
      });
    },
  });
}
