import type { Person, Target } from "../documents/actor";
import { heldAsCover, holdsBy } from "../documents/holds";
import { isFallen } from "../documents/ledger";
import { madeThisRound } from "../documents/turns";
import { attackToDodge, vehicleToEvade, weaponsOf } from "../features/attack";
import { canCauseFear } from "../features/creatures";
import { isUsable } from "../features/effects";
import { fallenTargets } from "../features/goods";
import { isHeld } from "../features/holds";
import { requestName, requestsFor } from "../features/requests";
import { taskTitle, tasksFor } from "../features/tasks";
import { type OwedView, firstOwed } from "../features/rolls";
import { manning } from "../features/vehicles";
import { t } from "../platform/text";
import { figure } from "../ui/wording";
import { type DivineView, shieldsOf } from "./divine-view";
import { type EffectChip, effectChips } from "./effect-chips";
import { usesEssence } from "./magic-view";
import { isMindless } from "./mindless";
import { type DramaView, canAim, dramaViews } from "./play-view";
import { type StateView, roundStates, statesOf, vehicleStates } from "./vitals-view";
import { type WeaponView, weaponViews } from "./weapons-view";

export interface BarView {
  name: string;
  img: string | null;
  life: string;
  /** Essence and flux, for those who use them. */
  pools: { name: string; left: string }[];
  /** Empty for a mortal. */
  shields: DivineView["shields"];
  states: StateView[];
  owed: OwedView | null;
  chips: EffectChip[];
  weapons: WeaponView[];
  gear: { id: string | null; name: string; img: string | null; quantity: number }[];
  /** Several tokens are selected. */
  several: boolean;
  isHorde: boolean;
  isVehicle: boolean;
  /** Someone who has fallen is targeted. */
  canLoot: boolean;
  threatened: boolean;
  /** A vehicle that they fly is under fire. */
  canEvade: boolean;
  /** The latest request that is waiting for them. */
  asked: string | undefined;
  person: {
    aiming: boolean;
    canAim: boolean;
    canTreat: boolean;
    fearsome: boolean;
    held: boolean;
    /** They hold someone, whom they may be using as cover. */
    holding: { asCover: boolean } | false;
    drama: { left: number; uses: DramaView[] } | false;
  } | null;
}

function personView(actor: Person): BarView["person"] {
  const { aiming, drama } = actor.system;
  const [uses, stands] = [dramaViews(actor), !isFallen(actor)];
  return {
    aiming,
    canAim: stands && canAim(actor),
    canTreat: stands && !isMindless(actor),
    fearsome: canCauseFear(actor),
    held: stands && isHeld(actor),
    holding: holdsBy(actor).length > 0 && { asCover: heldAsCover(actor) !== undefined },
    drama: uses.length > 0 && { left: drama.value, uses },
  };
}

function poolsOf(actor: Person): BarView["pools"] {
  const { system } = actor;
  return ([usesEssence(actor) && "essence", system.isDeity && "flux"] as const)
    .filter((key) => key !== false)
    .map((key) => ({ name: t(`Field.${key}`), left: `${figure(system[key].value)} / ${system[key].max}` }));
}

function usableGear(actor: Person): BarView["gear"] {
  return actor
    .itemsOf("gear")
    .filter((item) => item.system.quantity > 0 && isUsable(item))
    .map(({ id, label: name, img, system }) => ({ id, name, img, quantity: system.quantity }));
}

/** The round's count is left out until there is something in it. */
function personStates(actor: Person): StateView[] {
  const made = madeThisRound(actor);
  return [...(made && made.attacks + made.defences > 0 ? roundStates(actor) : []), ...statesOf(actor)];
}

export function barView(actor: Target, several: boolean): BarView {
  const { value, max } = actor.system.life;
  const [[request], [task]] = [requestsFor(actor), tasksFor(actor)];
  const asked = request ? requestName(request, actor) : task && taskTitle(task.system.task);
  const wielder = actor.isPerson() ? actor : manning(actor, "gunner");
  const stands = !isFallen(actor);
  const weapons = stands ? weaponsOf(actor).filter(({ item }) => !item?.is("weapon") || item.system.quantity > 0) : [];
  return {
    name: actor.tableName,
    img: actor.img,
    life: `${figure(value)} / ${max}`,
    pools: actor.isPerson() ? poolsOf(actor) : [],
    shields: actor.isPerson() && actor.system.isDeity ? shieldsOf(actor) : [],
    states: actor.isPerson() ? personStates(actor) : vehicleStates(actor),
    chips: actor.isPerson() ? effectChips(actor) : [],
    owed: actor.isPerson() ? firstOwed(actor) : null,
    weapons: weaponViews("unisystem-bar", weapons, wielder?.isObserved ? wielder : null),
    gear: stands && actor.isPerson() ? usableGear(actor) : [],
    several,
    isHorde: several && game.user.isGM,
    isVehicle: actor.isVehicle(),
    canLoot: stands && actor.isPerson() && fallenTargets(actor).length > 0,
    threatened: attackToDodge(actor) !== undefined,
    canEvade: vehicleToEvade(actor) !== undefined,
    asked: asked && t("Request.rollFor", { name: asked }),
    person: actor.isPerson() ? personView(actor) : null,
  };
}
