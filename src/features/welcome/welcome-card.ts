import type { Renderer } from "../../chat/renderer";
import { post } from "../../chat/post";
import { isKeeper } from "../../documents/keeper";
import { openJournal, openManual } from "../../platform/compendia";
import { setting } from "../../platform/settings";
import { openReadyScene } from "./ready-scene";

export function postWelcome(): Promise<unknown> {
  return post("welcome", {}, { exception: "gmOnly" });
}

/** Once a world, from one client. */
export async function welcome(): Promise<void> {
  if (!isKeeper(null) || setting("welcomed")) return;
  await game.settings.set("unisystem", "welcomed", true);
  await postWelcome();
}

const SHOWCASED = ["guns", "crew", "adversaries"];

export const welcomeRenderer: Renderer<"welcome"> = {
  type: "welcome",
  look: () => {
    const packs = SHOWCASED.flatMap((name) => game.packs.get(`unisystem.${name}`) ?? []);
    return {
      template: "cards/welcome",
      view: { packs: packs.map(({ collection, title }) => ({ collection, title })) },
    };
  },
  commands: {
    readyScene: openReadyScene,
    job: () => openJournal("jobs", "unisystemJob0001"),
    manual: openManual,
    party: () => Hooks.callAll("unisystem.openParty"),
    pack: (_, { data }) => game.packs.get(data.key ?? "")?.render(true),
  },
};
