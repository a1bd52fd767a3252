import { isConcealed } from "../../chat/names";
import type { Person, Target } from "../../documents/actor";
import { t } from "../../platform/text";
import { tokenAt } from "../../platform/world";
import { hitChances, meanRawDamage } from "../../rules/combat/odds";
import { unmeasured } from "../../rules/combat/sighting";
import { costIn } from "../../rules/core/costs";
import { type Labelled, decimal, percent } from "../../ui/wording";
import { castingLines, spellOdds } from "../magic";
import type { OddsView } from "../rolls";
import { type Order, sighted } from "./attack";
import { type BodyView, bodyView } from "./body-view";
import { knownHarm, prospectOf } from "./prospect";
import { type SightingView, sightingView } from "./sighting-view";
import { friendsCaught, inSight } from "./survey";
import type { HeldWeapon } from "./weapons";

interface AttackOddsView extends OddsView {
  attack: true;
  several: boolean;
  body: BodyView | null;
  damage: Labelled | false;
  cost: string | false;
  caution: string | false;
  targets: (SightingView & { name: string; chance: string | false })[];
}

export function friendsLine(friends: Target[]): string | false {
  return friends.length > 0 && t("Map.friends", { names: friends.map(({ tableName }) => tableName).join(", ") });
}

export function attackOdds(actor: Person, weapon: HeldWeapon, given: Order): AttackOddsView {
  const measured = sighted(actor, weapon, given);
  const order = { ...measured, shares: inSight(measured.shares).filter(({ shots }) => shots > 0) };
  const { prospect, view, costs } = prospectOf(actor, weapon, order);
  const [{ record }, { casting, item }] = [prospect, weapon];
  const harm = knownHarm(prospect, order);
  const [rounds, essence] = [costIn(costs, "rounds"), costIn(costs, "essence")];
  const chances = record.targets.length > 1 && order.mode !== "suppress" ? hitChances(prospect) : [];
  const targets = order.shares.map(({ target, token }, index) => ({
    ...sightingView(record.targets[index]?.sighting ?? unmeasured(), record, isConcealed(target, token)),
    name: target.tableName,
    chance: chances.length > 0 && percent(chances[index] ?? 0),
  }));
  return {
    ...view,
    targets: targets.filter(({ labels, warning, chance }) => labels.length > 0 || warning || chance),
    attack: true,
    caution: friendsLine(friendsCaught(actor, tokenAt(measured.tokenUuid ?? ""), measured.shares)),
    ...(order.mode === "suppress" && { lines: [t("Suppress.does")], sure: true }),
    ...(casting &&
      item?.is("power") && {
        lines: castingLines(actor, item, casting),
        chances: spellOdds(casting, prospect.totals),
        sure: !weapon.roll,
      }),
    body: bodyView(actor, weapon, order),
    several: record.shots.length > 1,
    // A side effect can halve a spell's damage or hold it back, so it has no plain mean.
    damage: record.blow.kind !== "harmless" &&
      (casting?.spellLevel ?? null) === null &&
      weapon.roll !== null && {
        label: t(harm === null ? "Odds.meanRaw" : "Odds.meanHarm"),
        value: decimal(harm ?? meanRawDamage(prospect)),
      },
    cost:
      rounds > 0
        ? t("Attack.spendsRounds", { cost: rounds, held: weapon.gun?.rounds.value ?? 0 })
        : essence > 0 && t("Attack.spendsEssence", { cost: essence, held: actor.system.essence.value }),
  };
}
