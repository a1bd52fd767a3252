import { type Vetted, alterationsOf, approve, awaitsApproval, isVetted } from "../documents/approval";
import { itemAt } from "../platform/compendia";
import { Problem, pair, t } from "../platform/text";
import type { Alteration } from "../rules/core/approval";
import type { Commands } from "./commands";

export interface ApprovalView {
  /** The item's. */
  uuid: string;
  text: string;
  /** What was altered, for those who may read the item. */
  changes: string;
  label: string;
  canApprove: boolean;
}

function changeText({ path, was, value }: Alteration): string {
  const named: Record<string, string> = { value: "armourValue", "rounds.max": "magazine" };
  const label = game.i18n.localize(
    `UNISYSTEM.Field.${named[path] ?? (path.startsWith("covers.") ? path : path.split(".").at(-1))}`,
  );
  const words: Record<string, string> = { true: t("Approval.yes"), false: t("Approval.no"), null: "—", "": "—" };
  return pair(label, `${words[was] ?? was} → ${words[value] ?? value}`);
}

/** The mark, whether or not the item still bears it. */
export function markView(name: string, item: Vetted | undefined): ApprovalView {
  return {
    uuid: item?.uuid ?? "",
    text: t(item?.system.approval.made ? "Approval.made" : "Approval.altered", { name }),
    changes: item?.isOwner && !item.system.approval.made ? alterationsOf(item).map(changeText).join(" · ") : "",
    label: t("Approval.approveNamed", { name }),
    canApprove: game.user.isGM && item !== undefined,
  };
}

export function approvalViews(items: readonly Item.Implementation[]): ApprovalView[] {
  return items
    .filter(isVetted)
    .filter(awaitsApproval)
    .map((item) => markView(item.label, item));
}

export const APPROVAL_COMMANDS: Commands<unknown> = {
  approveItem: async (_, { data }) => {
    const item = await itemAt(data.key ?? "");
    if (!item) throw new Problem("itemGone");
    await approve(item);
  },
};
