import type { Attack } from "../../chat/parts";
import { awaitsApproval, isVetted } from "../../documents/approval";
import type { CardData } from "../../models/cards";
import { translatedName } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { type ApprovalView, approvalViews, markView } from "../../ui/approval-view";
import { type Row, isLive } from "./rows";
import type { HeldWeapon } from "./weapons";

/** What a card keeps of a weapon or power that awaits approval, so that putting its figures back leaves the card marked. */
export function unapproved({ item }: HeldWeapon): CardData<"attack">["unapproved"] {
  if (!item || !awaitsApproval(item)) return null;
  return { holder: item.actor?.uuid ?? "", id: item.id ?? "", times: item.system.approval.times };
}

/** The marks on a card's weapon and on its targets' armour. */
export function marksOn({ system }: Attack, rows: readonly Row[]): ApprovalView[] {
  const armour = rows
    .filter(isLive)
    .filter(({ actor }) => actor.isObserved && actor.isPerson())
    .flatMap(({ actor }) => actor.itemsOf("armour"))
    .filter((item) => item.system.worn && item.system.quantity > 0 && awaitsApproval(item));
  const marks = approvalViews(armour);
  const fired = system.unapproved;
  if (!fired) return marks;
  const weapon = actorAt(fired.holder)
    ?.sortedItems.filter(isVetted)
    .find(({ id }) => id === fired.id);
  if (weapon && weapon.system.approval.times > fired.times) return marks;
  return [markView(translatedName(system.name), weapon), ...marks];
}
