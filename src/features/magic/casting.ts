// One use of a power: what it rolls and costs for this caster, whether it harms, gives an effect or heals.
import { announce } from "../../chat/post";
import { rollDice } from "../../dice/plain-roll";
import type { Person, Target } from "../../documents/actor";
import { type Bill, bill } from "../../documents/bills";
import { isDead, requireAble } from "../../documents/ledger";
import { effectName } from "../../documents/library";
import { countMove, momentOf } from "../../documents/turns";
import type { Card } from "../../models/cards";
import { Problem } from "../../platform/text";
import { sameRound } from "../../rules/combat/turns";
import { flatTerms } from "../../rules/core/modifiers";
import { Refusal, pay } from "../../rules/core/refusal";
import { total } from "../../rules/core/terms";
import { type Effect, inForce } from "../../rules/effects/effect";
import { type Power, type Use, essenceAtHand, useOf } from "../../rules/magic/powers";
import { type Spell, dispellingLevel, unrested } from "../../rules/magic/spells";

export type PowerItem = Item.OfType<"power">;

/** What the caster chooses. */
export interface Intent {
  essence?: number | undefined;
  /** The key of the effect to dispel. */
  dispels?: string | undefined;
}

export interface Casting extends Use {
  power: Power;
  /** A spell's Power Level. Null for any other way. */
  spellLevel: number | null;
  dispels: string;
}

/** The magic on someone that this user knows of. */
export function dispellable(target: Target | undefined): Effect[] {
  return target?.isPerson()
    ? inForce(target.system.effects).filter((each) => each.powerLevel > 0 && effectName(each))
    : [];
}

function chosenToDispel({ label: name }: PowerItem, targets: readonly Target[], key: string | undefined): Effect {
  if (targets.length > 1) throw new Refusal("oneTarget", { name, count: targets.length });
  const found = dispellable(targets[0]).find((each) => !key || each.key === key);
  if (!found) throw new Problem("nothingToDispel");
  return found;
}

/** For a list of powers, where nothing has been chosen or aimed at. */
export function usualUse(caster: Actor.Implementation | null, { system }: PowerItem, essence?: number): Use {
  const person = caster?.isPerson() ? caster.system : null;
  const earlier = person ? unrested(person.castings, game.time.worldTime) : [];
  return useOf(system.asPower, { bonuses: person?.bonuses ?? [], earlier }, essence);
}

/** It refuses a target that the power can do nothing to. */
export function castingOf(caster: Person, item: PowerItem, targets: readonly Target[], intent: Intent): Casting {
  const [power, { kind, gives, dispels }] = [item.system.asPower, item.system];
  const immune = kind === "harmless" && (gives || dispels) && targets.find((each) => !each.isPerson() || isDead(each));
  if (immune) throw new Problem("unaffected", { name: immune.tableName, power: item.label });
  const ended = dispels ? chosenToDispel(item, targets, intent.dispels) : null;
  const level = ended ? dispellingLevel(ended.powerLevel) : power.powerLevel;
  return {
    ...usualUse(caster, item, intent.essence),
    power,
    spellLevel: power.way === "spell" ? level : null,
    dispels: ended?.key ?? "",
  };
}

/** The die is never thrown by hand, since that would give away whether it is needed. */
export async function throwSpell({ spellLevel: level }: Casting): Promise<{ spell: Spell; roll: Roll } | null> {
  if (level === null) return null;
  const roll = await rollDice({ count: 1, faces: 10 }, true);
  return { spell: { level, die: roll.total }, roll };
}

/** A spell tires its caster, and an Invocation spends what was gathered. */
export function castingBill(caster: Person, { power, spellLevel }: Casting): Bill {
  const at = game.time.worldTime;
  if (spellLevel !== null)
    return bill(caster, {
      castings: { spells: [...unrested(caster.system.castings, at), { key: power.key, level: spellLevel }], at },
    });
  const now = power.way === "invocation" ? momentOf(caster) : null;
  return bill(caster, now ? { gathered: { combat: now.combat, round: now.round, essence: 0 } } : {});
}

/** In a combat a mortal can gather only so much Essence a turn. Null if they have enough at hand. */
export function essenceGathered(caster: Person, { power, essence }: Casting): number | null {
  const now = power.way === "invocation" && !caster.system.isDeity ? momentOf(caster) : null;
  const atHand =
    now && essenceAtHand(caster.system.gathered, now, total(flatTerms(caster.system.bonuses, "channeling")));
  return atHand !== null && atHand < essence ? atHand : null;
}

/** Spends the turn on gathering, where the power needs more than is at hand. Null if it does not. */
export async function gatherFor(caster: Person, casting: Casting): Promise<Card<"note"> | null> {
  if (essenceGathered(caster, casting) === null) return null;
  return caster.exclusively(() => {
    const [now, essence] = [momentOf(caster), essenceGathered(caster, casting)];
    requireAble(caster);
    pay("essence", caster.system.essence.value, casting.essence);
    if (!now || essence === null || sameRound(caster.system.gathered, now))
      throw new Problem("gatheredAlready", { name: caster.tableName });
    const gathered = { combat: now.combat, round: now.round, essence };
    return announce("gather", caster, {
      amount: essence,
      bills: [bill(caster, { gathered, ...countMove(caster, { move: "rangedAttack" }) })],
    });
  });
}
