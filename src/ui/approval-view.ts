import { effectNamed } from "../documents/library";
import { type Vetted, alterationsOf, approve, awaitsApproval, isVetted } from "../documents/approval";
import { itemAt } from "../platform/compendia";
import { parsed } from "../platform/schema";
import { Problem, pair, t } from "../platform/text";
import { ZONES } from "../rules/combat/explosion";
import type { Modifier } from "../rules/core/modifiers";
import type { Commands } from "./commands";
import { knownSkills } from "./lookup";
import { signed, targetName } from "./wording";

export interface ApprovalView {
  /** The item's. */
  uuid: string;
  text: string;
  /** What was altered, for those who may read the item. */
  changes: string;
  label: string;
  canApprove: boolean;
}

/** The fields that are not labelled by the last step of their path. */
function labelOf(item: Vetted, path: string): string {
  const named: Record<string, string> = {
    value: "armourValue",
    "rounds.max": "magazine",
    ...Object.fromEntries(
      ZONES.flatMap((zone) => [
        [`zones.${zone}.yards`, `${zone}Yards`],
        [`zones.${zone}.percent`, `${zone}Percent`],
      ]),
    ),
    ...(item.is("power") && { cost: "essenceCost", "resist.first": "resistedBy", "resist.second": "secondAttribute" }),
  };
  const key = named[path] ?? (path.startsWith("covers.") ? path : path.split(".").at(-1));
  return game.i18n.localize(`UNISYSTEM.Field.${key}`);
}

/** Where the names of a field's choices are in the language files. */
const CHOICES: Record<string, string> = {
  attribute: "Attribute.*",
  scale: "Attribute.*",
  drains: "Attribute.*",
  damageType: "DamageType.*",
  kind: "Kind.*",
  way: "Way.*",
  "resist.first": "Attribute.*",
  "resist.second": "Attribute.*",
  category: "QualityCategory.*",
  vow: "Vow.*.name",
  "traits.weakSpot": "Trait.spot.*",
};

function skillName({ actor }: Vetted, key: string): string {
  return knownSkills(actor ? [actor] : []).find((skill) => skill.key === key)?.name ?? key;
}

function modifierText(item: Vetted, { target, skill, value, perLevel, when }: Modifier): string {
  const bonus = `${target === "skill" && skill ? skillName(item, skill) : targetName(target)} ${signed(value)}`;
  return [perLevel ? t("Approval.perLevel", { bonus }) : bonus, when && `(${when})`].filter(Boolean).join(" ");
}

function givenName({ system }: Vetted, key: string): string {
  return effectNamed(key, "effect" in system && system.effect ? [system.effect] : []) || "—";
}

function valueText(item: Vetted, path: string, value: string): string {
  if (["", "null", "[]"].includes(value)) return "—";
  if (path === "skill") return skillName(item, value);
  if (path === "gives") return givenName(item, value);
  if (path === "modifiers")
    return parsed<Modifier[]>(value)
      .map((each) => modifierText(item, each))
      .join(", ");
  const names = CHOICES[path];
  if (names) return game.i18n.localize(`UNISYSTEM.${names.replace("*", value)}`);
  return value === "true" ? t("Approval.yes") : value === "false" ? t("Approval.no") : value;
}

function changesText(item: Vetted): string {
  // The copy of an effect changes with its name, which says enough.
  return alterationsOf(item)
    .filter(({ path }) => path.split(".")[0] !== "effect")
    .map(({ path, was, value }) =>
      pair(labelOf(item, path), `${valueText(item, path, was)} → ${valueText(item, path, value)}`),
    )
    .join(" · ");
}

/** The mark, whether or not the item still bears it. */
export function markView(name: string, item: Vetted | undefined): ApprovalView {
  return {
    uuid: item?.uuid ?? "",
    text: t(item?.system.approval.made ? "Approval.made" : "Approval.altered", { name }),
    changes: item?.isOwner && !item.system.approval.made ? changesText(item) : "",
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
