// What only Foundry itself can show. Each check works on scratch documents, and throws if it fails.
import { write } from "../../documents/write";
import { CARD_CHECKS } from "./card-checks";
import { checkEffects, checkTokenBar, checkTracker } from "./core-checks";
import { checkLock } from "./lock-check";
import { checkDistances, checkFlight, checkWalls } from "./map-checks";
import { BLANK_LIFE, eventually, expectThat, iconsOf, scratchPerson, scratchTwins } from "./scratch";
import { SHEET_CHECKS } from "./sheet-checks";

export const CHECKS = {
  ...SHEET_CHECKS,
  ...CARD_CHECKS,

  effects: checkEffects,
  tracker: checkTracker,
  tokenBar: checkTokenBar,
  lock: checkLock,
  distances: checkDistances,
  walls: checkWalls,
  flight: checkFlight,

  async sight(): Promise<void> {
    const [placed] = (await scratchTwins("character")).twins;
    expectThat("token.sight.enabled", placed?.token?.sight.enabled, true);
    expectThat("token.lockRotation", placed?.token?.lockRotation, true);
    const crew = (await game.packs.get("unisystem.crew")?.getDocuments()) ?? [];
    const seeing = crew.filter(
      (member) => member instanceof Actor.implementation && member.prototypeToken.sight.enabled,
    );
    expectThat("members of the crew with sight", seeing.length, Math.max(crew.length, 1));
  },

  async bar(): Promise<void> {
    const [actor] = (await scratchTwins()).twins;
    await actor?.modifyTokenAttribute("life", -(BLANK_LIFE + 4), true, true);
    expectThat("bar1.value", actor?.token?.getBarAttribute("bar1")?.value, -4);
  },

  async statuses(): Promise<void> {
    const actor = await scratchPerson();
    const icons = (): string => iconsOf(actor);
    await write(actor, { "life.value": 1, aiming: true });
    await eventually("statuses", icons, "unisystem-aiming,unisystem-badlyWounded");
    await write(actor, { "life.value": BLANK_LIFE, aiming: false });
    await eventually("statuses, cleared", icons, "");
    for (const status of ["dead", "unconscious"]) await actor.toggleStatusEffect(status, { active: true });
    expectThat("core statuses", icons(), "dead,unconscious");
  },

  async packs(): Promise<void> {
    const packs = game.packs.filter(({ collection }) => collection.startsWith("unisystem."));
    expectThat("packs", packs.length > 0, true);
    for (const pack of packs) {
      const [listed, loaded] = [await pack.getIndex(), await pack.getDocuments()];
      expectThat(`${pack.collection} is empty`, listed.size === 0, false);
      expectThat(`${pack.collection} entries`, loaded.length, listed.size);
    }
  },
};
