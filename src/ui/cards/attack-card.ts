import type { Person } from "../../documents/actor";
import { applyPart, applyRows, defend, letThrough, overrideDamage, undoPart, waiting } from "../../documents/hits";
import type { Card } from "../../documents/messages";
import { type Result, resultOf } from "../../documents/rolls";
import { liveRow, rowsOf, shotsOf } from "../../documents/rows";
import { rollWoundTest, taskFor } from "../../documents/wound-tests";
import { Problem, t } from "../../platform/text";
import type { Shot } from "../../rules/core/attack";
import { DEFENCES, defenceTask } from "../../rules/core/defence";
import { nonZero, sum, term } from "../../rules/core/terms";
import { WOUND_TESTS } from "../../rules/core/wounds";
import { type Click, oneOf } from "../commands";
import { combatStandIn } from "../dialogs/choices";
import { ask } from "../dialogs/form-dialog";
import { askFlight, askTargets } from "../dialogs/on-demand";
import { react } from "../dialogs/test-dialog";
import { numberField } from "../fields";
import { asPerson } from "../lookup";
import { figure, gradeName } from "../wording";
import type { Face } from "./face";
import { SPEND_COMMANDS, rollView } from "./roll-view";
import { rowView } from "./row-view";

type AttackCard = Card<"attack">;

const PARTS = ["hit", "flight"] as const;

/** More shots than this are folded away. */
const SHOTS_SHOWN = 4;

function arithmetic({ system }: AttackCard, { bonus, damage, hits }: Shot): string {
  const { base } = system.blow;
  const each = damage === base ? String(base) : `${base} + ${bonus.each} × ${bonus.times} = ${damage}`;
  return system.mode === "auto" ? t("Card.bullets", { hits, each }) : each;
}

function subtitleOf({ rolls, system: { blow, mode, shots, area } }: AttackCard): string {
  const volley =
    mode === "auto"
      ? t("Card.rounds", { rounds: sum(shots) })
      : shots.length > 1 && t("Card.shots", { shots: shots.length });
  const nature =
    blow.kind === "physical" ? t(`DamageType.${blow.damageType}`) : blow.kind !== "blast" && t(`Kind.${blow.kind}`);
  return [
    nature,
    blow.kind === "blast" && t("Card.blast"),
    blow.stun && t("Field.stun"),
    area && rolls.length > 0 && t("Field.area"),
    volley,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The head of the card reads the first shot, which is the one that aim counts for. */
function withAim({ system }: AttackCard, result: Result): Result {
  const aim = nonZero([term("aim", system.aim)]);
  const spent = result.terms.slice(result.roll.labelledTerms.length);
  return { ...result, ...result.roll.read([...spent, ...aim]), terms: [...result.terms, ...aim] };
}

function view(card: AttackCard): object {
  const { name, img, blow, damageRoll } = card.system;
  const result = resultOf(card);
  const shots = shotsOf(card, result);
  const rows = rowsOf(card);
  const [first] = shots;
  const harms = blow.kind !== "harmless";
  return {
    name,
    img,
    subtitle: subtitleOf(card),
    roll: result && rollView(card, withAim(card, result)),
    damageRoll: damageRoll !== null && t("Card.damageRoll", { rolled: damageRoll, base: blow.base }),
    damage: harms && shots.length === 1 && first && first.levels > 0 && arithmetic(card, first),
    shots:
      shots.length > 1 &&
      shots.map((shot) => ({
        total: figure(shot.total ?? 0),
        grade: gradeName(shot.levels),
        damage: shot.levels > 0 ? arithmetic(card, shot) : t("Outcome.miss"),
      })),
    folded: shots.length > SHOTS_SHOWN,
    rows: rows.map((row) => rowView(card, row)),
    canTarget: card.isOwner,
    canApplyAll: waiting(rows).length > 1,
  };
}

function defenderOf(card: AttackCard, { data }: Click): Person {
  return asPerson(liveRow(card, data.row ?? "").struck.target);
}

function askOverride(card: AttackCard, uuid: string): Promise<unknown> {
  const { name, struck } = liveRow(card, uuid);
  return ask({
    title: t("Card.override", { name }),
    verb: t("Common.save"),
    lead: t("Card.overrideLead"),
    width: 340,
    fields: [
      numberField("damage", t("Card.damage"), struck.hit.preview.steps.harm, { min: 0, autofocus: true, wide: true }),
    ],
    answer: (entries) => overrideDamage(card, uuid, entries.number("damage")),
  });
}

export const attackFace: Face<"attack"> = {
  view,
  names: ({ system }) => system.targets.map(({ uuid }) => uuid),
  commands: {
    ...SPEND_COMMANDS,
    apply: (card, { data }) => applyPart(card, data.row ?? "", oneOf(PARTS, data.key)),
    undo: (card, { data }) => undoPart(card, data.row ?? "", oneOf(PARTS, data.key)),
    applyAll: (card) => applyRows(card, rowsOf(card)),
    targets: askTargets,
    override: (card, { data }) => askOverride(card, data.row ?? ""),
    consent: (card, { data }) => letThrough(card, data.row ?? ""),
    flight: (card, { data }) => askFlight(card, data.row ?? ""),
    defend: (card, click) => {
      const [actor, defence] = [defenderOf(card, click), oneOf(DEFENCES, click.data.key)];
      return react(actor, click.alt, {
        title: t(`Purpose.${defence}`),
        task: defenceTask(defence, actor.system, card.system.ranged),
        rules: card.system.settings,
        standIn: combatStandIn(actor),
        roll: (choices) => defend(card, actor, defence, choices),
      });
    },
    woundTest: (card, click) => {
      const [actor, test] = [defenderOf(card, click), oneOf(WOUND_TESTS, click.data.test)];
      const hit = liveRow(card, actor.uuid).struck[oneOf(PARTS, click.data.key)]?.applied;
      if (!hit) throw new Problem("testNotDue");
      return react(actor, click.alt, {
        title: t(`Purpose.${test}`),
        task: taskFor(actor, test, card.system.settings),
        rules: card.system.settings,
        roll: (choices) => rollWoundTest(card, actor, hit.id, test, choices),
      });
    },
  },
};
