// The dialog for throwing an explosive: at a point on the map, or with no map at targets whose zones are chosen by hand.
import type { Person, Target } from "../../documents/actor";
import { requireAble } from "../../documents/ledger";
import type { Card } from "../../models/cards";
import { openInFocus } from "../../platform/generations";
import { footprintOf } from "../../platform/map";
import { Problem, pair, t } from "../../platform/text";
import { requirePresent, tokenAt } from "../../platform/world";
import type { Explosive } from "../../rules/combat/explosion";
import { attackTask } from "../../rules/combat/plan-attack";
import { unmeasured } from "../../rules/combat/sighting";
import { type Point, centreOf } from "../../rules/map/shapes";
import { pixelsPerYard } from "../../rules/map/throwing";
import type { Answers } from "../../ui/answers";
import { FormDialog } from "../../ui/dialog";
import { type Field, fieldKey, numberField, select } from "../../ui/fields";
import { Rings } from "../../ui/rings";
import type { Drawing } from "../../ui/templates";
import {
  type HeldWeapon,
  type Order,
  type OverruleName,
  afresh,
  attack,
  currentTargets,
  friendsCaught,
  friendsLine,
  groundOf,
  inSight,
  markAmong,
  originOf,
  plainOrder,
  prospectOf,
  rangeField,
  readOverrule,
  sighted,
  targetLine,
  zoneName,
  zoneOptions,
} from "../attack";
import { type ChoiceName, type Preset, choiceFields, combatStandIn, readChoices } from "../rolls";

type ThrowName = ChoiceName | OverruleName | "east" | "south" | `zone-${string}`;

/** At the side, since the middle of the screen is where the map is clicked. */
const ASIDE = { left: 16 };

/** What a macro has settled already. */
export interface Given {
  targets?: readonly Target[] | undefined;
  at?: Point | undefined;
  zones?: ReadonlyMap<string, number> | undefined;
  preset?: Preset;
  tokens?: readonly TokenDocument[];
}

/** One of the two ways of saying where it goes. */
interface Aiming {
  lead: () => string;
  fields: () => Field<ThrowName>[];
  read: (answers: Answers<ThrowName>) => Partial<Order>;
  rings?: Rings;
}

function byHand({ zones, range }: Explosive, given: Given): Aiming {
  const targets = (): readonly Target[] => given.targets ?? currentTargets();
  const nameOf = (target: Target): ThrowName => `zone-${fieldKey(target)}`;
  return {
    lead: () => targetLine(targets()),
    fields: () => [
      ...targets().map((target) =>
        select(nameOf(target), target.tableName, zoneOptions(zones), String(given.zones?.get(target.uuid) ?? 0)),
      ),
      rangeField({ key: "", name: "", sighting: unmeasured() }, range, given.preset?.get("range") ?? ""),
    ],
    read: (answers) => ({
      ...readOverrule(answers, ""),
      shares: targets().map((target) => ({ target, shots: 1 })),
      zones: new Map(targets().map((target) => [target.uuid, answers.number(nameOf(target)) ?? 0])),
    }),
  };
}

/** The two fields hold the point, in yards from where the thrower stood. A click on the map fills them in. */
function onMap(
  weapon: HeldWeapon,
  origin: TokenDocument | undefined,
  given: Given,
  fill: (name: ThrowName, yards: number) => void,
): Aiming | null {
  const [ground, targets] = [groundOf(origin), given.targets ?? currentTargets()];
  if (!ground || !origin?.parent || given.zones) return null;
  const [from, yard] = [centreOf(footprintOf(origin, ground.grid)), pixelsPerYard(ground.grid)];
  const marked = given.at ?? markAmong(ground, origin, { ...plainOrder(weapon, targets), tokens: given.tokens ?? [] });
  if (!marked && targets.length > 0) return null;
  const offset = (to: Point, axis: keyof Point): number => Math.round(((to[axis] - from[axis]) / yard) * 10) / 10;
  const rings = new Rings(origin.parent, (point) => {
    fill("east", offset(point, "x"));
    fill("south", offset(point, "y"));
  });
  return {
    rings,
    lead: () => t("Explosive.lead"),
    // With no target they start blank, or Enter would drop it at the thrower's feet.
    fields: () => [
      numberField("east", t("Explosive.east"), marked ? offset(marked, "x") : null, { step: "any", autofocus: true }),
      numberField("south", t("Explosive.south"), marked ? offset(marked, "y") : null, { step: "any" }),
    ],
    read: (answers) => {
      const [east, south] = [answers.number("east"), answers.number("south")];
      const at = { x: from.x + (east ?? 0) * yard, y: from.y + (south ?? 0) * yard };
      if ((east ?? south) === null || !Number.isFinite(at.x + at.y)) throw new Problem("noMark");
      if (!tokenAt(origin.uuid)) throw new Problem("noMapToThrowOn");
      rings.show(at, weapon.explosive?.zones.map(({ yards }) => yards * yard) ?? []);
      return { at, tokens: [origin] };
    },
  };
}

/** A point can be put anywhere, so it names only those whom this user can see. */
function oddsFor(actor: Person, weapon: HeldWeapon, given: Order): Drawing {
  const order = sighted(actor, weapon, given);
  const shares = order.at ? inSight(order.shares).filter(({ token }) => token?.object?.visible) : [];
  const friends = friendsCaught(actor, tokenAt(order.tokenUuid ?? ""), order.shares);
  const zones = new Map(order.landing?.bursts[0]?.caught.map(({ actorUuid, zone }) => [actorUuid, zone]));
  const targets = shares.map(({ target }) => ({
    name: target.tableName,
    labels: [zoneName(zones.get(target.uuid) ?? 0)],
  }));
  const view = {
    ...prospectOf(actor, weapon, { ...order, shares: [] }).view,
    attack: true,
    targets,
    caution: friendsLine(friends),
    cost: t("Explosive.spends", { held: weapon.item?.is("weapon") ? weapon.item.system.quantity : 1 }),
  };
  return { template: "dialogs/odds", view };
}

export async function askThrow(
  actor: Person,
  chosen: HeldWeapon,
  explosive: Explosive,
  given: Given = {},
): Promise<Card<"attack"> | null> {
  // These cannot be mended in the dialog, so they are said before it opens.
  actor.requireOwner();
  requireAble(actor);
  afresh(chosen);
  const { preset = new URLSearchParams(), tokens = [] } = given;
  const origin = originOf(chosen.item?.actor ?? actor, given.targets ?? currentTargets(), tokens);
  const fill = (name: ThrowName, yards: number): void => {
    const input = dialog.element.querySelector<HTMLInputElement>(`[name="${name}"]`);
    if (input) input.value = String(yards);
    void dialog.preview();
  };
  const mapped = onMap(chosen, origin, given, fill);
  if (given.at && !mapped) throw new Problem("noMapToThrowOn");
  const aiming = mapped ?? byHand(explosive, given);
  const read = (answers: Answers<ThrowName>): Order => ({
    ...plainOrder(chosen, []),
    ...readChoices(actor, attackTask(chosen), answers, preset, combatStandIn(actor)),
    tokens,
    ...aiming.read(answers),
  });
  const { promise, resolve } = Promise.withResolvers<Card<"attack"> | null>();
  const dialog = new FormDialog<Card<"attack"> | null, ThrowName>(
    {
      title: pair(actor.tableName, chosen.item?.label ?? chosen.name),
      verb: t("Explosive.throw"),
      width: 340,
      requires: () => {
        requirePresent(actor);
        actor.requireOwner();
      },
      lead: aiming.lead,
      // Only the total says where it lands, so there is no grade to demand.
      fields: (answers) => [
        ...aiming.fields(),
        ...choiceFields(actor, preset, combatStandIn(actor), { answers, grades: false }),
      ],
      preview: (answers) => oddsFor(actor, afresh(chosen), read(answers)),
      answer: (answers) => attack(actor, chosen, read(answers)),
    },
    resolve,
  );
  try {
    await openInFocus(dialog);
    if (mapped) dialog.setPosition(ASIDE);
    return await promise;
  } finally {
    aiming.rings?.remove();
  }
}
