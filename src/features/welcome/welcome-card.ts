import { gmsOnly } from "../../chat/audience";
import type { Face } from "../../chat/face";
import { post } from "../../chat/post";
import { openManual } from "../../platform/compendia";
import { setting } from "../../platform/settings";

/** Once a world, from one client. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed")) return;
  await game.settings.set("unisystem", "welcomed", true);
  await post("welcome", {}, { audience: gmsOnly(false) });
}

const SHOWCASED = ["guns", "crew", "adversaries"];

export const welcomeFace: Face<"welcome"> = {
  type: "welcome",
  look: () => {
    const packs = SHOWCASED.flatMap((name) => game.packs.get(`unisystem.${name}`) ?? []);
    return {
      template: "cards/welcome",
      view: { packs: packs.map(({ collection, title }) => ({ collection, title })) },
    };
  },
  commands: {
    manual: openManual,
    party: () => Hooks.callAll("unisystem.openParty"),
    pack: (_, { data }) => game.packs.get(data.key ?? "")?.render(true),
  },
};
