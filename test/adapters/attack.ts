// An attack from its weapon to the target's sheet, by the same calls as the dialog, the card and Apply.
import { plainAttack, planAttack } from "../../src/rules/combat/plan-attack";
import { NO_REPLIES, protectionOf, resolveAttack } from "../../src/rules/combat/resolve-attack";
import { applyHit } from "../../src/rules/state/hits";
import { character, stored } from "./world.ts";

let cards = 0;

/** An item as a weapon. `blow` holds any figure of a case that such an item has no field for. */
export function wielded({ name, system }, blow = {}) {
  const { damage, ...weapon } = system.asWeapon;
  return { ...weapon, name, img: "", damage: { ...damage, blow: { ...damage.blow, ...blow } } };
}

/** The target once Apply has been pressed on whatever waits. */
function applied(target, harms, settings) {
  return harms
    .filter((harm) => harm?.state === "waiting")
    .reduce((system, { preview }) => stored(system, applyHit(system.ledger(settings), preview)), target);
}

/** `total` is null where nothing is rolled. Every target makes the same `reply`. */
export function attack({ attacker = character(), weapon, choices = {}, total = null, targets, reply = {} }, settings) {
  const chosen = { ...plainAttack(weapon, 1), ...choices };
  const aimed = targets.map(({ asTarget }, index) => ({
    actorUuid: `${index}`,
    tokenUuid: "",
    name: "",
    shots: chosen.count,
    armourRoll: null,
    protection: protectionOf(asTarget, null),
  }));
  const { record, costs } = planAttack(attacker.asAttacker("", settings), weapon, chosen, aimed, settings);

  const results = resolveAttack(
    { ...record, id: `card${++cards}` },
    total,
    new Map(aimed.map(({ actorUuid }) => [actorUuid, { ...NO_REPLIES, ...reply }])),
    new Map(aimed.map(({ actorUuid }, index) => [actorUuid, targets[index].asTarget])),
  );
  const rows = results.map((result, index) => ({
    ...result,
    hit: result.blow.preview,
    after: applied(targets[index], [result.blow, result.flight], settings),
  }));
  return { record, costs, rows, ...rows[0] };
}

/** What each strike of a hit got through, in order. */
export function eachThrough({ steps }) {
  return steps.runs.flatMap(({ count, through }) => Array.from({ length: count }, () => through));
}
