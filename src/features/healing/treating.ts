// The rolls that heal: a treatment, a repair and a power.
import { rollsBlind } from "../../chat/audience";
import { post } from "../../chat/post";
import type { Person, Target } from "../../documents/actor";
import { type Bill, bill } from "../../documents/bills";
import { itemUpdate } from "../../documents/change";
import { charge } from "../../documents/ledger";
import { tokenFor } from "../../documents/turns";
import type { CardData } from "../../models/cards";
import { Problem } from "../../platform/text";
import { afterAUse, usesLeft } from "../../rules/core/kits";
import { pay } from "../../rules/core/refusal";
import type { Choices, Task } from "../../rules/core/roll";
import { named } from "../../rules/core/terms";
import { misfires } from "../../rules/magic/spells";
import { type CareKind, PER_LEVEL, careTask } from "../../rules/state/care";
import { asPerson } from "../../ui/lookup";
import { ownedItem } from "../building";
import { type Casting, type Intent, backlashBills, castingBill, castingOf, gatherFor, throwSpell } from "../magic";
import { checkRoll, inRollOrder, rollTestsAutomatically, throwLadder, withToken } from "../rolls";
import { type CareCard, careData, requirePatients } from "./care";

/** One attempt to heal, with all that its roller has chosen but the roll's own options. */
export interface Tending {
  kind: CareKind;
  patients: Target[];
  task: Task;
  figures: Partial<CardData<"care">>;
  kit?: Item.OfType<"gear"> | undefined;
  /** For a power. */
  casting?: Casting;
}

/** Those with a use left, the best first. */
export function kitsOf(actor: Person): Item.OfType<"gear">[] {
  return actor
    .itemsOf("gear")
    .filter(({ system }) => usesLeft(system.asKit) > 0)
    .toSorted((a, b) => b.system.asKit.kit.bonus - a.system.asKit.kit.bonus);
}

/** A vehicle is repaired, which takes no medical kit. */
export function treatmentOf(actor: Person, patient: Target, kitId: string): Tending {
  const kind = patient.isVehicle() ? "repair" : "treatment";
  const item = kind === "treatment" && kitId ? ownedItem(actor, kitId) : undefined;
  const kit = item?.is("gear") ? item : undefined;
  const situation = kit ? [named(kit.name, kit.system.asKit.kit.bonus)] : [];
  const task = { ...careTask(kind, actor.system.skills), situation };
  return { kind, patients: [patient], task, kit, figures: { perLevel: PER_LEVEL[kind] } };
}

export function isHealingPower(item: Item.Implementation | null): boolean {
  return item !== null && item.is("power") && item.system.kind === "healing";
}

/** With nobody targeted, it heals its user. */
export function mendingOf(actor: Person, id: string, targets: readonly Target[], intent: Intent = {}): Tending {
  const power = ownedItem(actor, id);
  if (!power.is("power") || !isHealingPower(power)) throw new Problem("itemGone");
  const { name, img, system } = power;
  if (targets.length > 1 && !system.area) throw new Problem("onePatient", { name, count: targets.length });
  const casting = castingOf(actor, power, targets, intent);
  const { roll, size } = casting;
  return {
    kind: "power",
    patients: targets.length > 0 ? targets.map(asPerson) : [actor],
    task: { attributes: roll ? [roll.attribute] : [], skill: roll?.skill, action: true, situation: roll?.terms },
    figures: { name, img: img ?? "", base: system.base * size, perLevel: system.bonus },
    casting,
  };
}

/** Refuses what cannot be done or paid for, and changes nothing. */
export function priceTending(actor: Person, tending: Tending, choices: Choices): Bill[] {
  const { kind, patients, task, kit, casting } = tending;
  const essence = casting?.essence ?? 0;
  const costs = checkRoll(actor, task, choices);
  requirePatients(kind, patients);
  pay("essence", actor.system.essence.value, essence);
  const payment = bill(actor, charge(actor, [...costs, { pool: "essence", amount: essence }]));
  if (!kit) return [payment, ...(casting ? [castingBill(actor, casting)] : [])];
  const { quantity, used } = afterAUse({ name: kit.name, ...kit.system.asKit });
  return [bill(actor, {}, itemUpdate(kit, { quantity, "kit.used": used })), payment];
}

/** `plan` is read again after the roll, since physical dice can take a while. The patient's owner applies the card. */
export async function tend(actor: Person, plan: () => Tending, choices: Choices): Promise<CareCard | null> {
  const card = await inRollOrder(actor, async () => {
    actor.requireOwner();
    const task = withToken(actor, plan().task);
    priceTending(actor, plan(), choices);
    const { casting } = plan();
    if (casting && (await gatherFor(actor, casting))) return null;
    const thrown = casting?.roll === null ? null : await throwLadder(actor, task, choices, { blind: rollsBlind() });
    const side = casting ? await throwSpell(casting) : null;
    return actor.exclusively(() => {
      const { kind, patients, figures } = plan();
      const [id, roll, spell] = [foundry.utils.randomID(), thrown?.(), side?.spell ?? null];
      const total = roll?.read().total ?? 0;
      return post("care", careData(kind, patients, { ...figures, spell }), {
        id,
        speaker: actor,
        token: tokenFor(actor, task),
        about: patients,
        mustAct: patients,
        bills: [...backlashBills(actor, id, total, spell), ...priceTending(actor, plan(), choices)],
        rolls: [...(roll?.everyRoll ?? []), ...(side && misfires(total, side.spell.level) ? [side.roll] : [])],
      });
    });
  });
  if (card?.system.spell) await rollTestsAutomatically(actor);
  return card;
}
