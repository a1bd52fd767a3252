import type { Face, Look } from "../../chat/face";
import type { Card } from "../../chat/post";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { findReceipt } from "../../rules/state/receipts";
import { type Labelled, signed } from "../../ui/wording";
import { undoHealing } from "./im-ok";

interface HealingView {
  text: string;
  /** For those who may know the Life. */
  healed: Labelled[];
  canUndo: boolean;
  isOver: boolean;
}

function look({ id, alias, system: { actor: uuid, life, stun } }: Card<"healing">): Look<HealingView> {
  const actor = actorAt(uuid);
  const stands = actor?.isPerson() === true && findReceipt(actor.system, "healing", id) !== undefined;
  const healed = [
    life > 0 && { label: t("Field.life"), value: signed(life) },
    stun > 0 && { label: t("Field.stunTaken"), value: signed(-stun) },
  ];
  const view = {
    text: t("Note.imOk", { name: alias }),
    healed: actor?.isObserved ? healed.flatMap((line) => line || []) : [],
    canUndo: stands && actor.isOwner,
    isOver: actor !== null && !stands,
  };
  return { template: "cards/healing", view };
}

export const healingFace: Face<"healing"> = { type: "healing", look, commands: { undo: undoHealing } };
