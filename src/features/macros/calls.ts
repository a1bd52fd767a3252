// The calls behind game.system.api, as docs/macros.md describes them.
import type { Person, Target } from "../../documents/actor";
import { type Card, isCard } from "../../models/cards";
import { isShiftHeld } from "../../platform/generations";
import { Problem, t } from "../../platform/text";
import { isTemplate, requireIndividual, selectedCopyOf } from "../../platform/world";
import { ZONES } from "../../rules/combat/explosion";
import { BANDS, FIRE_MODES, MOST_SHOTS } from "../../rules/combat/shooting";
import { CHOSEN_COVERS } from "../../rules/combat/sighting";
import type { Attribute } from "../../rules/core/attributes";
import { DAMAGE_TYPES } from "../../rules/core/blow";
import { LOCATIONS } from "../../rules/core/locations";
import { Refusal, wholeNumber } from "../../rules/core/refusal";
import { type Choices, NO_CHOICES, type Task } from "../../rules/core/roll";
import { keyOfSkill } from "../../rules/core/skills";
import { isVariable } from "../../rules/magic/powers";
import { asPerson, asTarget, findAttribute, findSkill, ownActor } from "../../ui/lookup";
import { askAttack, attack, currentTargets, findWeapon, plainOrder, suppressingOrder, targetsFor } from "../attack";
import { propose, righteousFury } from "../drama";
import { askThrow } from "../explosives";
import {
  type Tending,
  askMending,
  dealDamage,
  giveHealing,
  isHealingPower,
  mendingOf,
  restParty,
  tend,
  thinkImOk,
} from "../healing";
import { party } from "../party";
import { askTest, combatStandIn, rollTest, spendOnRoll } from "../rolls";
import { requireCrew } from "../vehicles";
import { Arguments } from "./arguments";

const CHOICES = ["actor", "modifier", "need", "heroicFeat", "luck", "dialog", "name"];

function actorOf(given: Arguments): Actor.Implementation {
  const [named] = given.has("actor") ? given.actors("actor") : [ownActor()];
  if (!named) throw new Problem("emptyOption", { name: "actor" });
  const actor = (isTemplate(named) && selectedCopyOf(named)) || named;
  actor.requireOwner();
  requireIndividual(actor);
  return actor;
}

export function targetsOf(given: Arguments): Target[] {
  if (!given.has("targets")) return currentTargets();
  return given.actors("targets").map((actor) => {
    requireIndividual(actor);
    return asTarget(actor);
  });
}

function choicesOf(given: Arguments): Choices {
  const [modifier, need, luck] = [given.number("modifier", 0), given.grade("need"), given.number("luck", 0)];
  const spends = { luck, heroicFeat: given.flag("heroicFeat") };
  // A dialog that Shift skips would have opened with no spend.
  return { ...NO_CHOICES, modifier, need, ...(!given.flag("dialog") && spends) };
}

/** Shift skips it on the hotbar, as on a sheet. */
function opensDialog(given: Arguments): boolean {
  return given.flag("dialog") && !isShiftHeld();
}

/** A dialog opens with the numbers that the macro gave, but never with a spend. */
function presetOf(given: Arguments): URLSearchParams {
  const numbers = ["modifier", "shots", "essence"]
    .filter((name) => given.has(name))
    .map((name) => [name, String(given.number(name, 0))]);
  const preset = new URLSearchParams(numbers);
  if (given.has("shots")) preset.set("each", String(given.number("shots", 1)));
  if (given.has("need")) preset.set("need", String(given.grade("need")));
  for (const name of ["range", "cover", "location", "effect"]) if (given.has(name)) preset.set(name, given.text(name));
  if (given.has("mode")) preset.set("auto", given.text("mode") === "auto" ? "on" : "");
  if (given.text("mode", "") === "suppress") preset.set("suppress", "on");
  return preset;
}

function attributeOf(given: Arguments, option: string): Attribute[] {
  if (!given.has(option)) return [];
  const attribute = findAttribute(given.text(option));
  if (!attribute) throw new Problem("unknownAttribute", { name: given.text(option) });
  return [attribute];
}

function taskOf(actor: Person, given: Arguments): Task {
  const attributes = [...attributeOf(given, "attribute"), ...attributeOf(given, "second")];
  const key = given.has("skill")
    ? findSkill(given.text("skill"), [actor], given.text("name", given.text("skill"))).key
    : undefined;
  const usual = actor.itemsOf("skill").find((skill) => [key, keyOfSkill(key ?? "")].includes(skill.key))
    ?.system.attribute;
  if (attributes.length === 0 && !usual) throw new Problem("noAttribute");
  const token = given.tokens("actor")[0]?.uuid;
  return { attributes: attributes.length === 0 && usual ? [usual] : attributes, skill: key, action: true, token };
}

export function rollTestCall(options: unknown): Promise<Card<"test"> | null> {
  const given = new Arguments(options, [...CHOICES, "attribute", "second", "skill"]);
  const actor = asPerson(actorOf(given));
  const [task, choices] = [taskOf(actor, given), choicesOf(given)];
  if (opensDialog(given)) return askTest(actor, task, presetOf(given));
  return rollTest(actor, task, { ...choices, standIn: actor.system.standIn(task) });
}

export function attackCall(options: unknown): Promise<Card<"attack" | "care"> | null> {
  const given = new Arguments(options, [
    ...CHOICES,
    "weapon",
    "id",
    "targets",
    "shots",
    "mode",
    "range",
    "cover",
    "location",
    "essence",
    "effect",
    "at",
    "zone",
  ]);
  const holder = actorOf(given);
  const actor = holder.isVehicle() ? requireCrew(holder, "gunner") : asPerson(holder);
  const weapon = findWeapon(
    holder,
    given.text("weapon"),
    given.text("name", given.text("weapon")),
    given.text("id", ""),
  );
  const targets = [...targetsFor(actor, weapon, targetsOf(given))];
  const intent = {
    essence: given.has("essence") ? given.number("essence", NaN) : undefined,
    dispels: given.has("effect") ? given.text("effect") : undefined,
  };
  // A dialog would have no field in which to mend this.
  if (given.has("essence") && !(weapon.item?.is("power") && isVariable(weapon.item.system.asPower)))
    throw new Refusal("fixedEssence", { name: weapon.name });
  if (!weapon.explosive && (given.has("at") || given.has("zone")))
    throw new Problem("notExplosive", { name: weapon.name });
  if (isHealingPower(weapon.item)) {
    if (given.has("location")) throw new Refusal("cannotBeCalled", { name: weapon.name });
    if (opensDialog(given))
      return askMending(actor, weapon.id, false, given.has("targets") ? targets : undefined, intent);
    const plan = (): Tending => mendingOf(actor, weapon.id, targets, intent);
    return tend(actor, plan, { ...choicesOf(given), standIn: actor.system.standIn(plan().task) });
  }
  const plain = plainOrder(weapon, targets);
  const mode = given.choice("mode", FIRE_MODES, plain.mode);
  const range = given.has("range") ? given.choice("range", BANDS) : "";
  const cover = given.has("cover") ? given.choice("cover", CHOSEN_COVERS) : "";
  const location = given.has("location") ? given.choice("location", [...LOCATIONS, "body"]) : "body";
  const tokens = [...given.tokens("actor"), ...given.tokens("targets")];
  const zone = given.has("zone") ? ZONES.indexOf(given.choice("zone", ZONES)) : null;
  const aim = {
    at: given.has("at") ? given.point("at") : undefined,
    zones: zone === null ? undefined : new Map(targets.map(({ uuid }) => [uuid, zone])),
  };
  if (aim.at && aim.zones) throw new Problem("pointAndZone");
  // With Shift and nobody targeted, there is still a point to choose.
  const lacksMark = given.flag("dialog") && !aim.at && targets.length === 0;
  if (weapon.explosive && (opensDialog(given) || lacksMark)) {
    const fixed = given.has("targets") ? targets : undefined;
    return askThrow(actor, weapon, weapon.explosive, { ...aim, targets: fixed, preset: presetOf(given), tokens });
  }
  if (opensDialog(given))
    return askAttack(actor, weapon, given.has("targets") ? targets : undefined, presetOf(given), tokens);
  const shots = wholeNumber(given.number("shots", 1), "shots", 1, MOST_SHOTS);
  const shares = targets.map((target) => ({ target, shots }));
  if (mode === "suppress") return attack(actor, weapon, { ...suppressingOrder(shares, cover), count: shots, tokens });
  return attack(actor, weapon, {
    ...plain,
    ...choicesOf(given),
    ...intent,
    ...aim,
    standIn: combatStandIn(actor),
    mode,
    range,
    cover,
    location: location === "body" ? "" : location,
    tokens,
    shares,
    count: plain.count * shots,
  });
}

export function applyDamageCall(options: unknown): Promise<Card<"attack">> {
  const given = new Arguments(options, ["targets", "amount", "type", "stun", "ignoreArmour", "name"]);
  return dealDamage(targetsOf(given), {
    name: given.text("name", t("Card.damage")),
    amount: given.number("amount", NaN),
    type: given.choice("type", DAMAGE_TYPES, "blunt"),
    stun: given.flag("stun"),
    ignoreArmour: given.flag("ignoreArmour"),
  });
}

export function healCall(options: unknown): Promise<Card<"care">> {
  const given = new Arguments(options, ["targets", "amount", "name"]);
  return giveHealing(targetsOf(given), given.number("amount", NaN), given.text("name", ""));
}

export function restCall(options: unknown): Promise<Card<"care">> {
  const given = new Arguments(options, ["targets", "days"]);
  return restParty(given.has("targets") ? targetsOf(given).map(asPerson) : party(), given.number("days", 1));
}

export function spendDramaCall(options: unknown): Promise<ChatMessage.Implementation> {
  const given = new Arguments(options, ["actor", "use", "message", "text"]);
  const use = given.choice("use", ["heroicFeat", "imOk", "righteousFury", "plotTwist", "backFromTheDead"]);
  if (use === "heroicFeat") {
    const card = given.message("message");
    if (!isCard(card, "test", "attack", "care")) throw new Problem("notRoll");
    return spendOnRoll(card, use);
  }
  const actor = asPerson(actorOf(given));
  if (use === "imOk") return thinkImOk(actor);
  return use === "righteousFury" ? righteousFury(actor) : propose(actor, use, given.text("text", ""));
}
