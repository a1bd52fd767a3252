// Someone's effects, as the sheet, the token bar and the party panel show them.
import type { Person } from "../documents/actor";
import { effectName } from "../documents/library";
import {
  doesOf,
  effectsToTest,
  endEffect,
  lengthName,
  lengthenEffect,
  rollEffectTest,
  testName,
  timeLeft,
} from "../features/effects";
import { t } from "../platform/text";
import { inForce } from "../rules/effects/effect";
import { isUnit } from "../rules/effects/time";
import type { Commands } from "../ui/commands";

export interface EffectChip {
  key: string;
  name: string;
  img: string;
  left: string;
  /** What it does, for a tooltip. */
  does: string;
  secret: boolean;
  /** The label of the test that is owed, for its owner. */
  test: string | false;
  lengthen: string | false;
  end: string | false;
}

export function effectChips(actor: Person): EffectChip[] {
  const [given, owed] = [inForce(actor.system.effects), effectsToTest(actor)];
  return actor.system.effectsInForce
    .filter((rule) => effectName(rule))
    .map((rule) => {
      const [{ key, img, secret }, name, effect] = [rule, effectName(rule), given.find((each) => each === rule)];
      const isGMs = game.user.isGM && effect !== undefined;
      const unit = effect !== undefined && effect.until !== null && isUnit(effect.lasts.unit) && effect.lasts.unit;
      return {
        key,
        name,
        img,
        secret,
        left: effect ? timeLeft(effect) : "",
        does: doesOf(rule).join(" · "),
        test: actor.isOwner && effect !== undefined && owed.includes(effect) && testName(effect),
        lengthen: isGMs && unit && t("Effect.lengthen", { name, time: lengthName({ count: 1, unit }) }),
        end: isGMs && t("Effect.end", { name }),
      };
    });
}

export const CHIP_COMMANDS: Commands<Person> = {
  effectTest: rollEffectTest,
  lengthenEffect: (actor, { data }) => lengthenEffect(actor, data.key ?? ""),
  endEffect: (actor, { data }) => endEffect([actor], data.key ?? ""),
};
