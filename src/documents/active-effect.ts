import { hasRunOut } from "../platform/generations";
import { attempt } from "../platform/text";
import { everyActor } from "../platform/world";
import { isKeeper } from "./keeper";

function isPutAway(item: Item.Implementation): boolean {
  if (item.is("armour")) return !item.system.worn || item.system.quantity === 0;
  if (item.is("weapon")) return item.system.isStowed || item.system.quantity === 0;
  return item.is("gear") && item.system.quantity === 0;
}

export class UnisystemActiveEffect<
  out SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An item's effect acts only while the item is in use. */
  override get isSuppressed(): boolean {
    const { parent } = this;
    return super.isSuppressed || (parent instanceof Item.implementation && isPutAway(parent));
  }
}

function overdue(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  return [...actor.allApplicableEffects()].filter((effect) => !effect.disabled && hasRunOut(effect));
}

/** Time passing prepares no actor again, so the end of an effect has to be written. */
export function switchOffOverdue(actor: Actor.Implementation): Promise<void> {
  return actor.exclusively(async () => {
    for (const effect of overdue(actor)) await effect.update({ disabled: true });
  });
}

export function followDurations(): void {
  const check = (): void => {
    for (const actor of everyActor())
      if (isKeeper(actor) && overdue(actor).length > 0) void attempt(() => switchOffOverdue(actor));
  };
  Hooks.on("updateWorldTime", check);
  Hooks.on("updateCombat", check);
  check();
}
