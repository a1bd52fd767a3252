// The cards that only say something.
import { counts } from "../../documents/replies";
import { openManual } from "../../platform/compendia";
import { t } from "../../platform/text";
import { openParty } from "../party-panel";
import type { Face } from "./face";

export const noteFace: Face<"note"> = {
  view: (card) => {
    if (!counts(card)) return { text: t("Note.void") };
    const {
      system: { kind, amount, names },
      speaker,
    } = card;
    const facts = { name: speaker.alias ?? "", amount: amount ?? 0, names: names.join(", ") };
    return { text: t(kind === "override" && amount === null ? "Note.overrideLifted" : `Note.${kind}`, facts) };
  },
  commands: {},
};

export const flightFace: Face<"flight"> = {
  view: ({ speaker }) => ({
    text: t("Note.flight", { name: speaker.alias ?? "" }),
  }),
  commands: {},
};

const SHOWCASED = ["guns", "crew", "adversaries"];

export const welcomeFace: Face<"welcome"> = {
  view: () => ({
    packs: SHOWCASED.flatMap((name) => game.packs.get(`unisystem.${name}`) ?? []).map(({ collection, title }) => ({
      collection,
      title,
    })),
  }),
  commands: {
    manual: openManual,
    party: openParty,
    pack: (_, { data }) => game.packs.get(data.key ?? "")?.render(true),
  },
};
