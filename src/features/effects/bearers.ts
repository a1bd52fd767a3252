// The steps of a card that changes effects. What it does to each bearer is worked out before it is posted.
import { postSteps } from "../../chat/post";
import type { Person } from "../../documents/actor";
import { type Change, change, itemUpdate, merged } from "../../documents/change";
import { carriedEffects } from "../../documents/effects";
import { exclusively } from "../../documents/exclusively";
import { isDead, ledgerChange, ledgerOf } from "../../documents/ledger";
import type { Draft, Plan, Step } from "../../documents/plans";
import type { Card, CardData } from "../../models/cards";
import { Problem } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { NEW_DAY } from "../../rules/divine/places";
import type { Effect } from "../../rules/effects/effect";
import { type Bearer, type Passing, happeningsBetween } from "../../rules/effects/passing";
import { type EffectChange, changeBetween, changeEffects } from "../../rules/state/effects";
import type { Ledger } from "../../rules/state/ledger";
import { undo } from "../../rules/state/undo";
import { childId, findReceipt } from "../../rules/state/receipts";
import { asPerson, asPlace } from "../../ui/lookup";
import { dailyStep } from "../books";

export type BearerRow = CardData<"effects">["bearers"][number];
type PlaceRow = CardData<"effects">["places"][number];

export function bearerOf(actor: Person): Bearer {
  return {
    effects: actor.system.effects,
    carried: carriedEffects(actor),
    lifeLost: actor.system.life.lost,
    dead: isDead(actor),
  };
}

/** Empty where nothing changes. */
export function rowFor(
  actor: Person,
  { effects, life, happenings, essence = 0, flux = 0 }: Passing & Pick<EffectChange, "essence" | "flux">,
): BearerRow[] {
  const row = { uuid: actor.uuid, ...changeBetween(actor.system.effects, effects, life), essence, flux, happenings };
  return row.added.length + row.removed.length + happenings.length > 0 ? [row] : [];
}

/** For a change that takes no time. */
export function rowLeaving(actor: Person, effects: Effect[]): BearerRow[] {
  return rowFor(actor, { effects, life: 0, happenings: happeningsBetween(actor.system.effects, effects) });
}

/** Those whose owners and observers have anything to read on a card. */
function openlyConcerned(rows: readonly BearerRow[]): Actor.Implementation[] {
  return rows
    .filter(({ happenings }) => happenings.some(({ secret }) => !secret))
    .flatMap(({ uuid }) => actorAt(uuid) ?? []);
}

export function effectsReceipt(cardId: string): string {
  return childId(cardId, "effects");
}

export function withRow(ledger: Ledger, cardId: string, row: BearerRow | undefined): Ledger {
  return row ? changeEffects(ledger, effectsReceipt(cardId), row) : ledger;
}

export function withoutRow(ledger: Ledger, cardId: string, row: BearerRow | undefined): Ledger {
  if (row && !findReceipt(ledger, "effects", effectsReceipt(cardId))) throw new Problem("tooOld");
  return undo(ledger, effectsReceipt(cardId));
}

/** How far time has been passed for one person, so that it is never passed for them twice. */
export function reaching(actor: Person, time: number | undefined): Change {
  return change(actor, { clock: time });
}

/** A place keeps whatever more has been drawn from it since. */
export function placeStep({ uuid, drawn, bled }: PlaceRow): Step {
  return {
    actor: uuid,
    take: (actor) => change(asPlace(actor), NEW_DAY),
    takeBack: (actor) => {
      const place = asPlace(actor);
      return change(place, { drawn: Math.max(drawn, place.system.drawn), bled: bled || place.system.bled });
    },
  };
}

function usingStep(uuid: string, itemId: string): Step {
  const counting = (actor: Actor.Implementation, by: 1 | -1): Change => {
    const item = actor.itemsOf("gear").find(({ id }) => id === itemId);
    if (!item) throw new Problem("itemGone");
    const quantity = item.system._source.quantity + by;
    if (quantity < 0) throw new Problem("noneLeft", { name: item.label });
    return { fields: {}, pending: [itemUpdate(item, { quantity })] };
  };
  return { actor: uuid, take: (actor) => counting(actor, -1), takeBack: (actor) => counting(actor, 1) };
}

export function effectsPlan({
  id,
  system: { actor: user, bearers, places, charges, span, turn, item },
}: Draft<"effects">): Plan {
  const steps = bearers.map((row): Step => ({
    actor: row.uuid,
    take: (subject) => {
      const actor = asPerson(subject);
      const ticked = turn && {
        combat: turn.combat,
        round: turn.reached.find(({ uuid }) => uuid === row.uuid)?.round ?? 0,
      };
      return merged(
        ledgerChange(actor, withRow(ledgerOf(actor), id, row)),
        reaching(actor, span?.to),
        change(actor, { ticked: ticked ?? undefined }),
      );
    },
    takeBack: (subject) => {
      const actor = asPerson(subject);
      return merged(ledgerChange(actor, withoutRow(ledgerOf(actor), id, row)), reaching(actor, span?.from));
    },
  }));
  if (item) return { steps: [usingStep(user, item), ...steps], chained: true };
  const costs = charges.map((row) => dailyStep(row, span));
  return { steps: [...steps, ...places.map(placeStep), ...costs], chained: false, byOwner: span === null };
}

export function effectsData(
  kind: CardData<"effects">["kind"],
  fields: Partial<CardData<"effects">>,
): CardData<"effects"> {
  return { kind, name: "", img: "", item: "", turn: null, span: null, bearers: [], places: [], charges: [], ...fields };
}

/** Posts what `draft` finds once the actors are locked, for those who may read it. Null if it finds nothing. */
export function postChanges(
  actors: readonly Actor.Implementation[],
  draft: (id: string) => CardData<"effects">,
): Promise<Card<"effects"> | null> {
  return exclusively(
    actors.map(({ uuid }) => uuid),
    async () => {
      const id = foundry.utils.randomID();
      const data = draft(id);
      const rows = [...data.bearers, ...data.places, ...data.charges];
      if (rows.length === 0) return null;
      const about = rows.flatMap(({ uuid }) => actorAt(uuid) ?? []);
      const concerns = [...openlyConcerned(data.bearers), ...data.charges.flatMap(({ uuid }) => actorAt(uuid) ?? [])];
      return postSteps("effects", data, { id, about, exception: "bearers", concerns });
    },
  );
}
