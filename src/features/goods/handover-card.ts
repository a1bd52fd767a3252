import { nameOn } from "../../chat/audience";
import type { Face, Look } from "../../chat/face";
import type { Card } from "../../chat/post";
import { t, translatedName } from "../../platform/text";
import type { Parcel } from "../../rules/state/parcels";
import { type Step, stepsOn, takeStep } from "./handover";
import { stateOf } from "./parcels";

interface HandoverView {
  img: string;
  title: string;
  text: string;
  state: string;
  settled: boolean;
  can: Partial<Record<Step, boolean>>;
}

export function contentsOf({ name: stored, quantity, credits }: Parcel): string {
  const name = translatedName(stored);
  if (!name) return t("Goods.credits", { credits });
  return quantity > 1 ? t("Goods.several", { name, quantity }) : name;
}

function look(card: Card<"handover">): Look<HandoverView> {
  const { parcel, asked } = card.system;
  const names = {
    giver: nameOn(card, parcel.from, t("Card.someone")),
    taker: nameOn(card, parcel.to, t("Card.someone")),
  };
  const state = stateOf(parcel, asked);
  const view = {
    img: parcel.img,
    title: contentsOf(parcel),
    text: t(`Goods.kind.${state === "asked" || state === "refused" ? "asked" : parcel.kind}`, {
      ...names,
      credits: parcel.credits,
    }),
    state: state === "done" ? "" : t(`Goods.state.${state}`, names),
    settled: state === "done" || state === "undone" || state === "refused",
    can: Object.fromEntries(Object.keys(stepsOn(card)).map((step) => [step, true])),
  };
  const sides = [parcel.from, parcel.to];
  return { template: "cards/handover", view, names: sides, waitsOn: state === "undone" ? [] : sides };
}

export const handoverFace: Face<"handover"> = {
  type: "handover",
  look,
  commands: {
    accept: (card) => takeStep(card, "accept"),
    decline: (card) => takeStep(card, "decline"),
    collect: (card) => takeStep(card, "collect"),
    undo: (card) => takeStep(card, "undo"),
  },
};
