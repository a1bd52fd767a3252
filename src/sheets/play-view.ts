import type { Person } from "../documents/actor";
import { dealsInDrama } from "../documents/ledger";
import { weaponsOf } from "../features/attack";
import { knowsOfPlace } from "../features/divine";
import { suitsState } from "../features/drama";
import { manning } from "../features/vehicles";
import { settings } from "../platform/settings";
import { t } from "../platform/text";
import { everyActor } from "../platform/world";
import { ATTRIBUTES, type Attribute } from "../rules/core/attributes";
import { type DramaUse, isOffered } from "../rules/core/drama";
import { QUICK_SCORES, type QuickScore, quickScores } from "../rules/core/quick-scores";
import { LARGEST } from "../rules/core/refusal";
import type { Task } from "../rules/core/roll";
import type { Field } from "../ui/fields";
import { type FigureView, type RungView, figure, figureView, ladderView } from "../ui/wording";
import { usesEssence } from "./magic-view";
import { isMindless } from "./mindless";
import { fieldOf } from "./schema-fields";
import { type WeaponView, bonusView, weaponViews } from "./weapons-view";

export function skillTask({ system, skillId: skill }: Item.OfType<"skill">): Task {
  return { attributes: [system.attribute], skill, action: true };
}

export interface AttributeView {
  key: Attribute;
  name: string;
  score: FigureView;
  field: Field;
  played: string | false;
}

export function attributeViews(uid: string, actor: Person): AttributeView[] {
  const { scores, parts, _source: source } = actor.system;
  return ATTRIBUTES.map((key) => ({
    key,
    name: t(`Attribute.${key}`),
    score: figureView(`${uid}-${key}`, parts[key]),
    field: fieldOf(actor, `attributes.${key}.value`, "level", { label: t(`Attribute.${key}`) }),
    played: scores[key] !== source.attributes[key].value && t("Build.played", { score: figure(scores[key]) }),
  }));
}

export interface DramaView {
  use: DramaUse;
  name: string;
  hint: string;
}

/**
 * The uses of a Drama Point that are open to someone just now, apart from those on a roll. The dead may ask to return
 * with no points left, since the GM can name a price of 0.
 */
export function dramaViews(actor: Person): DramaView[] {
  return (["imOk", "righteousFury", "plotTwist", "backFromTheDead"] as const)
    .filter((use) => dealsInDrama(actor) && isOffered(use, settings()) && suitsState(actor, use))
    .filter((use) => actor.system.drama.value > 0 || use === "backFromTheDead")
    .map((use) => ({ use, name: t(`Drama.${use}.name`), hint: t(`Drama.${use}.hint`) }));
}

/** Aim helps only a gun, their own or a vehicle's. Whoever is aiming can always stop. */
export function canAim(actor: Person): boolean {
  return (
    actor.system.aiming ||
    weaponsOf(actor).some(({ gun }) => gun) ||
    everyActor().some((each) => each.isVehicle() && manning(each, "gunner")?.uuid === actor.uuid)
  );
}

/** A deity taps a place from the Divine tab. Any other mind can, though only magic has much use for the Essence. */
function tapOffer(actor: Person): PlayView["tap"] {
  if (actor.system.isDeity || isMindless(actor) || !knowsOfPlace()) return null;
  return usesEssence(actor) ? "shown" : "folded";
}

interface SkillView {
  id: string | null;
  name: string;
  level: number;
  most: number;
  bonus: FigureView;
}

export interface PlayView {
  aiming: boolean;
  canAim: boolean;
  tap: "shown" | "folded" | null;
  canTreat: boolean;
  weapons: WeaponView[];
  powers: { rows: WeaponView[] } | false;
  drama: DramaView[];
  /** In Edit this is all of them, so that a row stays where it is while its level is typed. */
  skills: SkillView[];
  untrained: SkillView[];
  ladder: RungView[];
}

export function playView(uid: string, actor: Person, editing: boolean): PlayView {
  const weapons = weaponsOf(actor);
  const powers = weapons.filter(({ item }) => item?.is("power"));
  const skills = actor.itemsOf("skill").map((skill) => ({
    id: skill.id,
    name: skill.label,
    level: skill.system.level,
    most: LARGEST,
    bonus: bonusView(`${uid}-${skill.id}`, actor, skillTask(skill)),
  }));

  return {
    aiming: actor.system.aiming,
    canAim: canAim(actor),
    tap: tapOffer(actor),
    canTreat: !isMindless(actor),
    weapons: weaponViews(
      uid,
      weapons.filter((weapon) => !powers.includes(weapon)),
      actor,
    ),
    powers: (powers.length > 0 || actor.system.isDeity || editing) && {
      rows: weaponViews(uid, powers, actor),
    },
    drama: dramaViews(actor),
    skills: skills.filter(({ level }) => editing || level > 0),
    untrained: editing || isMindless(actor) ? [] : skills.filter(({ level }) => level <= 0),
    ladder: ladderView().slice(1),
  };
}

export interface QuickView {
  scores: { key: QuickScore; name: string; value: number; field: Field }[];
  weapons: WeaponView[];
  /** The quick sheet has no Gear tab to find them on. */
  stowed: { id: string | null; name: string; img: string | null; tags: string }[];
}

export function quickView(uid: string, actor: Person): QuickView {
  const computed = quickScores(actor.system);
  return {
    scores: QUICK_SCORES.map((key) => ({
      key,
      name: t(`Term.${key}`),
      value: actor.system.quickScore(key),
      field: fieldOf(actor, `quickScores.${key}`, "level", {
        label: t(`Term.${key}`),
        placeholder: String(computed[key]),
      }),
    })),
    weapons: weaponViews(uid, weaponsOf(actor), actor),
    stowed: actor
      .itemsOf("weapon")
      .filter(({ system }) => system.isStowed)
      .map(({ id, label: name, img }) => ({ id, name, img, tags: t("Carry.stowed") })),
  };
}
