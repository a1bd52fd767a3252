// Foundry's own tracker, effects and layout, which the system adjusts.
import { switchOffOverdue } from "../../documents/active-effect";
import { expiresEffects } from "../../platform/generations";
import { createItem } from "../building";
import { Skipped, eventually, expectThat, scratchCombat, scratchPerson, scratchTwins } from "./scratch";

/** A change adds, unless it says otherwise. */
const STRONGER = [{ key: "system.attributes.strength.value", value: "1" }];

export async function checkEffects(): Promise<void> {
  const actor = await scratchPerson();
  const usual = actor.system.scores.strength;
  const gain = (): number => actor.system.scores.strength - usual;
  const armour = await createItem(actor, { name: actor.name, type: "armour" });
  await armour?.createEmbeddedDocuments("ActiveEffect", [{ name: actor.name, changes: STRONGER }]);
  expectThat("strength from worn armour", gain(), 1);
  await armour?.update({ system: { worn: false } });
  expectThat("strength from armour that is not worn", gain(), 0);
  if (expiresEffects()) return;
  const duration = { seconds: 5, startTime: game.time.worldTime - 7 };
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: actor.name, changes: STRONGER, duration }]);
  await switchOffOverdue(actor);
  expectThat("strength from an effect that has run out", gain(), 0);
}

export async function checkTracker(): Promise<void> {
  const { twins } = await scratchTwins();
  const [dead, living] = twins;
  const combat = await scratchCombat(twins);
  if (!combat.settings.skipDefeated) throw new Skipped();
  await dead?.toggleStatusEffect("dead", { active: true });
  await combat.startCombat();
  expectThat("the first turn", combat.combatant?.tokenId, living?.token?.id);
  await dead?.token?.delete();
  await eventually("combatants, with a token deleted", () => combat.combatants.size, 1);
}

/** It measures the page as it stands, and changes nothing. */
export function checkTokenBar(): Promise<void> {
  const [bar, box] = [".unisystem-bar", "#chat-message"].map((each) =>
    document.querySelector(each)?.getBoundingClientRect(),
  );
  if (!bar || !box?.width) return Promise.reject(new Skipped());
  expectThat("pixels by which the token bar passes the chat box", Math.max(0, Math.floor(bar.right - box.left)), 0);
  return Promise.resolve();
}
