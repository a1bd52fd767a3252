import type { Person } from "../../documents/actor";
import type { Arm } from "../../documents/arms";
import { attackTask } from "../../documents/attacks";
import { ruleset } from "../../platform/settings";
import { t } from "../../platform/text";
import { byAttribute } from "../../rules/core/attributes";
import { type Choices, NO_CHOICES, type Task, rollTerms } from "../../rules/core/roll";
import { combatStandIn } from "../dialogs/choices";
import { diceName, figure, figureView, signed } from "../wording";

/** What would be added to the die just now, with its parts. */
export function bonusView(id: string, actor: Person, task: Task, choices: Choices = NO_CHOICES): object {
  return figureView(id, rollTerms(actor.system.roller, task, choices, ruleset()), choices.standIn ? figure : signed);
}

function damageOf(arm: Arm, wielder: Person | null): string {
  const scores = wielder?.system.scores ?? byAttribute(() => 0);
  const blow = arm.blow(scores, null);
  if (blow.kind === "harmless") return "—";
  if (arm.dice && ruleset().rollsDice) {
    const add = arm.blow(scores, 0);
    return diceName({ ...arm.dice, multiplier: add.perPip, add: add.base });
  }
  const { each } = blow.kind === "physical" ? ruleset().levelBonus(blow, 1) : { each: blow.bonus };
  return each > 0 ? `${blow.base} + ${each}` : String(blow.base);
}

function tagsOf({ item, area }: Arm): string[] {
  const tags = area ? [t("Field.area")] : [];
  if (item?.is("power")) {
    const { kind, cost } = item.system;
    return [t(`Kind.${kind}`), ...(cost > 0 ? [t("Sheet.essenceCost", { cost })] : []), ...tags];
  }
  if (!item?.is("weapon")) return tags;
  const { note, auto, stun } = item.system;
  return note ? [note] : [...(auto ? [t("Mode.auto")] : []), ...(stun ? [t("Field.stun")] : []), ...tags];
}

export function armViews(uid: string, arms: readonly Arm[], wielder: Person | null): object[] {
  return arms.map((arm) => {
    const rounds = arm.gun?.rounds;
    const choices = { ...NO_CHOICES, standIn: wielder && combatStandIn(wielder) };
    return {
      id: arm.id,
      name: arm.name,
      img: arm.img,
      isItem: arm.item !== null,
      tags: tagsOf(arm).join(" · "),
      damage: damageOf(arm, wielder),
      bonus: wielder && bonusView(`${uid}-${arm.id}`, wielder, attackTask(arm, "short"), choices),
      rounds: rounds?.max ? { ...rounds, empty: rounds.value === 0, full: rounds.value === rounds.max } : null,
    };
  });
}
