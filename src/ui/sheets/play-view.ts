import type { Person } from "../../documents/actor";
import { armsOf } from "../../documents/arms";
import { dealsInDrama } from "../../documents/spends";
import { settings } from "../../platform/settings";
import { t } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { isOffered } from "../../rules/core/drama";
import { QUICK_SCORES, quickScores } from "../../rules/core/quick-scores";
import { LARGEST } from "../../rules/core/refusal";
import type { Task } from "../../rules/core/roll";
import { figure, figureView, ladderView } from "../wording";
import { armViews, bonusView } from "./arms-view";
import { fieldOf } from "./schema-fields";
import { isDivine } from "./vitals-view";

export function skillTask({ system }: Item.OfType<"skill">): Task {
  return { attributes: [system.attribute], skill: system.key, action: true };
}

export function attributeViews(uid: string, actor: Person): object[] {
  const { scores, parts, _source: source } = actor.system;
  return ATTRIBUTES.map((key) => ({
    key,
    name: t(`Attribute.${key}`),
    score: figureView(`${uid}-${key}`, parts[key]),
    field: fieldOf(actor, `attributes.${key}.value`, "level", { label: t(`Attribute.${key}`) }),
    played: scores[key] !== source.attributes[key].value && t("Build.played", { score: figure(scores[key]) }),
  }));
}

export function playView(uid: string, actor: Person, editing: boolean): object {
  const arms = armsOf(actor);
  const powers = arms.filter(({ item }) => item?.is("power"));
  const dead = actor.statuses.has("dead");
  const uses = (["imOk", "righteousFury", "plotTwist", "backFromTheDead"] as const).filter(
    (use) => dealsInDrama(actor) && isOffered(use, settings()) && (use !== "backFromTheDead" || dead),
  );
  return {
    aiming: actor.system.aiming,
    weapons: armViews(
      uid,
      arms.filter((arm) => !powers.includes(arm)),
      actor,
    ),
    powers: (powers.length > 0 || isDivine(actor) || editing) && {
      rows: armViews(uid, powers, actor),
    },
    drama: uses.map((use) => ({ use, name: t(`Drama.${use}.name`), hint: t(`Drama.${use}.hint`) })),
    skills: actor.itemsOf("skill").map((skill) => ({
      id: skill.id,
      name: skill.label,
      level: skill.system.level,
      most: LARGEST,
      bonus: bonusView(`${uid}-${skill.id}`, actor, skillTask(skill)),
    })),
    ladder: ladderView().slice(1),
  };
}

export function quickView(uid: string, actor: Person): object {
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
    weapons: armViews(uid, armsOf(actor), actor),
  };
}
