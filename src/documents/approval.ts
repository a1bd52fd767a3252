// Marks the weapons, armour, Qualities and powers that a player has made or altered. The player's own client writes the mark, so it cannot be a GM-only field.
import { offeredItems } from "../platform/offers";
import { everyActor, requireGM } from "../platform/world";
import {
  type Alteration,
  type Figure,
  type VettedType,
  figureText,
  isVettedType,
  vettedFigures,
  afterGMsEdit,
  alterations,
  beforePlayersEdit,
} from "../rules/core/approval";
import { pendingOf } from "./change";
import { write } from "./write";

export type Vetted = Item.OfType<VettedType>;

export function isVetted(item: Item.Implementation): item is Vetted {
  return isVettedType(item.type);
}

function figuresOf(item: Vetted): Figure[] {
  return vettedFigures(item.type, item.system._source);
}

export function alterationsOf(item: Vetted): Alteration[] {
  const { was } = item.system._source.approval;
  return was.length > 0 ? alterations(was, figuresOf(item)) : [];
}

export function awaitsApproval(item: Vetted): boolean {
  return item.system._source.approval.made || alterationsOf(item).length > 0;
}

/** Whether the world or a compendium has the very same thing, with no mark on it. */
async function isPlainCopy(item: Vetted): Promise<boolean> {
  const figures = figuresOf(item);
  const matches = (other: Item.Implementation | null): boolean =>
    other !== null &&
    isVetted(other) &&
    other.type === item.type &&
    other.key === item.key &&
    !awaitsApproval(other) &&
    alterations(figuresOf(other), figures).length === 0;
  if (everyActor().some(({ items }) => items.contents.some(matches))) return true;
  return (await offeredItems(item.type)).some((offer) => matches(offer.item));
}

export async function markIfMade(item: Item.Implementation): Promise<void> {
  if (game.user.isGM || !isVetted(item) || awaitsApproval(item)) return;
  // What is handed over or bought arrives with whatever mark it had.
  const arrives =
    item.actor && pendingOf(item.actor).some((each) => each.type === "create" && each.data._id === item.id);
  if (arrives || (await isPlainCopy(item))) return;
  item.updateSource({ system: { approval: { made: true } } });
}

/** Whatever a player's update says of the mark is replaced. `replaces` is for an update that is not recursive. */
export function markIfAltered(item: Item.Implementation, changed: Item.UpdateData, replaces: boolean): void {
  if (!isVetted(item)) return;
  const { getProperty, setProperty } = foundry.utils;
  const given = (path: string): boolean => getProperty(changed, path) !== undefined;
  const { approval } = item.system._source;
  const now = figuresOf(item);
  const touched = now.filter(
    ({ path, value }) => given(`system.${path}`) && figureText(getProperty(changed, `system.${path}`)) !== value,
  );
  if (!game.user.isGM) {
    if (touched.length > 0 || given(replaces ? "system" : "system.approval"))
      setProperty(changed, "system.approval", beforePlayersEdit(approval, now));
  } else if (touched.length > 0 && approval.was.length > 0 && !given("system.approval")) {
    setProperty(
      changed,
      "system.approval",
      afterGMsEdit(
        approval,
        touched.map(({ path }) => path),
      ),
    );
  }
}

export function approve(item: Item.Implementation): Promise<void> {
  requireGM();
  const clear = async (): Promise<void> => {
    if (isVetted(item))
      await write(item, { approval: { made: false, was: [], times: item.system.approval.times + 1 } });
  };
  return item.actor ? item.actor.exclusively(clear) : clear();
}
