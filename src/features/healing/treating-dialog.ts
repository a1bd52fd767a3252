import { isInSight } from "../../chat/names";
import type { Person, Target, Vehicle } from "../../documents/actor";
import { requireAble, whyDown } from "../../documents/ledger";
import { ruleset } from "../../platform/settings";
import { Problem, pair, t, translatedName } from "../../platform/text";
import { actorAt, requirePresent, selectedActors } from "../../platform/world";
import { usesLeft } from "../../rules/core/kits";
import { type Choices, NO_CHOICES, rollTerms } from "../../rules/core/roll";
import { total } from "../../rules/core/terms";
import { isVariable } from "../../rules/magic/powers";
import { PER_LEVEL, careTask } from "../../rules/state/care";
import type { Answers } from "../../ui/answers";
import type { Click } from "../../ui/commands";
import { type Live, ask } from "../../ui/dialog";
import { type Field, orNone, select } from "../../ui/fields";
import { asPerson, personAt } from "../../ui/lookup";
import { actorOptions } from "../../ui/people";
import { signed } from "../../ui/wording";
import { currentTargets } from "../attack";
import {
  type Intent,
  type PowerItem,
  type PowerName,
  castingLines,
  powerFields,
  readIntent,
  spellOdds,
} from "../magic";
import { everyCharacter } from "../party";
import { type ChoiceName, choiceFields, oddsOf, readChoices } from "../rolls";
import { type CareCard, requirePatients } from "./care";
import { type Tending, kitsOf, mendingOf, priceTending, tend, treatmentOf } from "./treating";

type Own = "patient" | "kit" | PowerName;

interface TendingQuestion {
  title: string;
  lead: Live<string>;
  power?: PowerItem | undefined;
  fields?: () => Field<Own>[];
  /** There are no answers where the dialog is skipped. */
  plan: (answers?: Answers<Own>) => Tending;
}

function askTending(actor: Person, question: TendingQuestion, atOnce: boolean): Promise<CareCard | null> {
  const { title, lead, power, fields, plan } = question;
  actor.requireOwner();
  requireAble(actor);
  const standIn = actor.system.standIn(plan().task);
  if (atOnce) return tend(actor, plan, { ...NO_CHOICES, standIn });
  const preset = new URLSearchParams();
  const choices = (answers: Answers<Own | ChoiceName>): Choices =>
    readChoices(actor, plan(answers).task, answers, preset, standIn);
  return ask<CareCard | null, Own | ChoiceName>({
    title: pair(actor.tableName, title),
    verb: t("Roll.roll"),
    lead,
    requires: () => {
      requirePresent(actor);
      actor.requireOwner();
    },
    fields: (answers) => [...(fields?.() ?? []), ...choiceFields(actor, preset, standIn, { answers })],
    preview: (answers) => {
      priceTending(actor, plan(answers), choices(answers));
      const { task, casting } = plan(answers);
      const { view, totals } = oddsOf(actor, task, choices(answers));
      const magic = casting &&
        power && {
          lines: castingLines(actor, power, casting),
          chances: spellOdds(casting, totals),
          sure: !casting.roll,
        };
      return { template: "dialogs/odds", view: { ...view, ...magic } };
    },
    answer: (answers) => tend(actor, () => plan(answers), choices(answers)),
  });
}

function askMechanic(actor: Person, vehicle: Vehicle, atOnce: boolean): Promise<CareCard | null> {
  requirePatients("repair", [vehicle]);
  const lead = t("Care.repairLead", { name: vehicle.tableName, each: PER_LEVEL.repair });
  return askTending(
    actor,
    { title: t("Care.title.repair"), lead, plan: () => treatmentOf(actor, vehicle, "") },
    atOnce,
  );
}

/** Of those aboard whom this user plays, the ship's mechanic rolls, or the best at it. Failing both, their own character. */
export function askRepair(vehicle: Vehicle, atOnce: boolean = false): Promise<CareCard | null> {
  requirePatients("repair", [vehicle]);
  const skill = ({ system }: Person): number =>
    total(rollTerms(system.roller, careTask("repair", system.skills), NO_CHOICES, ruleset()));
  const stationed = ({ uuid }: Person): number => Number(uuid === vehicle.system.mechanic);
  const [best] = vehicle.system.crew
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter((actor) => actor.isPerson())
    .filter((actor) => actor.isOwner && !whyDown(actor))
    .toSorted((a, b) => stationed(b) - stationed(a) || skill(b) - skill(a));
  const mechanic = best ?? selectedActors().find((actor) => actor.isPerson()) ?? game.user.character;
  if (!mechanic) throw new Problem("noMechanic", { name: vehicle.tableName });
  return askMechanic(asPerson(mechanic), vehicle, atOnce);
}

/** Treats whoever is targeted, or someone chosen from the party. A targeted vehicle is repaired. */
export function askTreat(actor: Person, { shift }: Pick<Click, "shift">): Promise<CareCard | null> {
  const targets = currentTargets();
  const [first = actor] = targets;
  if (first.isVehicle()) return askMechanic(actor, first, shift);
  if (shift && targets.length > 1)
    throw new Problem("onePatient", { name: t("Care.title.treatment"), count: targets.length });
  const friends = everyCharacter().filter(({ uuid }) => isInSight(uuid));
  const patients = actorOptions([...new Set([...targets, actor, ...friends])].filter((each) => each.isPerson()));
  const bestKit = kitsOf(actor)[0]?.id ?? "";
  const fields = (): Field<Own>[] => {
    const kits = kitsOf(actor).map(({ id, label: name, system: { asKit } }) => ({
      value: id ?? "",
      label: t("Care.kitOption", { name, bonus: signed(asKit.kit.bonus), uses: usesLeft(asKit) }),
    }));
    return [
      select("patient", t("Care.patient"), patients, first.uuid, { wide: true }),
      ...(kits.length > 0 ? [select("kit", t("Care.kit"), orNone(kits), bestKit, { wide: true })] : []),
    ];
  };
  const plan = (answers?: Answers<Own>): Tending =>
    treatmentOf(actor, personAt(answers?.text("patient") ?? first.uuid), answers?.text("kit") ?? bestKit);
  const lead = t("Care.treatLead", { each: PER_LEVEL.treatment });
  return askTending(actor, { title: t("Care.title.treatment"), lead, fields, plan }, shift);
}

/** Without `targets`, the dialog follows the user's own. */
export function askMending(
  actor: Person,
  id: string,
  atOnce: boolean,
  targets?: Target[],
  intent: Intent = {},
): Promise<CareCard | null> {
  const [patients, power] = [
    (): Target[] => targets ?? currentTargets(),
    actor.itemsOf("power").find((each) => each.id === id),
  ];
  const plan = (answers?: Answers<Own>): Tending =>
    mendingOf(actor, id, patients(), answers ? readIntent(answers) : intent);
  const { figures, casting } = plan();
  const lead = (): string => {
    const names =
      patients()
        .map(({ tableName }) => tableName)
        .join(", ") || actor.tableName;
    if (casting && isVariable(casting.power)) return t("Attack.target", { name: names });
    const heals = t("Care.powerLead", { names, base: figures.base ?? 0, each: figures.perLevel ?? 0 });
    return casting?.essence ? `${heals} ${t("Care.powerCost", { essence: casting.essence })}` : heals;
  };
  const fields = (): Field<Own>[] => (power ? powerFields(actor, power, patients(), intent) : []);
  return askTending(actor, { title: translatedName(figures.name ?? ""), lead, power, fields, plan }, atOnce);
}
