import { packItems } from "../platform/compendia";

/** With no sight its player would see a black scene, and a portrait must not turn as it moves. */
export const CHARACTER_TOKEN = { sight: { enabled: true }, lockRotation: true };

function tokenDefaults(type: string): foundry.data.PrototypeToken.UpdateData {
  const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
  // Each token of an NPC or a vehicle has its own Life.
  const isMould = type === "npc" || type === "vehicle";
  return {
    actorLink: !isMould,
    appendNumber: isMould,
    disposition: type === "npc" ? TOKEN_DISPOSITIONS.HOSTILE : TOKEN_DISPOSITIONS.FRIENDLY,
    displayBars: TOKEN_DISPLAY_MODES.OWNER,
    displayName: TOKEN_DISPLAY_MODES.HOVER,
    lockRotation: true,
    ...(type === "character" ? CHARACTER_TOKEN : { bar2: { attribute: null } }),
  };
}

export async function startingSkills(): Promise<Item.CreateData[]> {
  const skills = (await packItems("skills")).filter((item) => item.is("skill")).filter(({ system }) => system.starting);
  return skills.map((skill) => ({ ...game.items.fromCompendium(skill), _id: foundry.utils.randomID() }));
}

/** Gives a blank actor its token settings and skills. A duplicate, an import or a compendium actor keeps its own. */
export async function start(actor: Actor.Implementation, { prototypeToken }: Actor.CreateData): Promise<void> {
  if (!actor.isTarget() && !actor.isPlace()) return;
  if (actor.system.started) return;
  const skills = actor.isPerson() && actor.items.size === 0 ? { items: await startingSkills() } : {};
  actor.updateSource({ system: { started: true }, prototypeToken: tokenDefaults(actor.type), ...skills });
  // Whatever was asked for wins.
  if (prototypeToken) actor.updateSource({ prototypeToken });
}
