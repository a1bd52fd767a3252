import { packItems } from "../platform/compendia";
import { ruleset, setting } from "../platform/settings";
import type { BudgetKey } from "../rules/core/budget";

/** With no sight its player would see a black scene, and a portrait must not turn as it moves. */
export const CHARACTER_TOKEN = { sight: { enabled: true }, lockRotation: true };

function tokenDefaults(type: string): foundry.data.PrototypeToken.UpdateData {
  const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
  // Each token of an NPC or a vehicle has its own Life.
  const isTemplate = type === "npc" || type === "vehicle";
  return {
    actorLink: !isTemplate,
    appendNumber: isTemplate,
    disposition: type === "npc" ? TOKEN_DISPOSITIONS.HOSTILE : TOKEN_DISPOSITIONS.FRIENDLY,
    displayBars: TOKEN_DISPLAY_MODES.OWNER,
    displayName: TOKEN_DISPLAY_MODES.HOVER,
    lockRotation: true,
    ...(type === "character" ? CHARACTER_TOKEN : { bar2: { attribute: null } }),
  };
}

export interface SkillChoice {
  skill: Item.Implementation;
  uuid: string;
  /** Whether the rule set starts with it. */
  usual: boolean;
  chosen: boolean;
}

/** The skills that a new character could start with: the rule set's, then the world's own. */
export async function skillChoices(): Promise<SkillChoice[]> {
  const { pack, unstarted } = ruleset().skills;
  const { added, removed } = setting("startingSkills");
  return [...(await packItems(pack)), ...game.items.contents].flatMap((skill) => {
    if (!skill.is("skill")) return [];
    const uuid = skill.uuid ?? "";
    const usual = Boolean(skill.pack) && skill.system.starting && !unstarted.includes(skill.key);
    return { skill, uuid, usual, chosen: usual ? !removed.includes(uuid) : added.includes(uuid) };
  });
}

export async function startingSkills(): Promise<Item.CreateData[]> {
  const chosen = (await skillChoices()).filter((choice) => choice.chosen).map(({ skill }) => skill);
  // The world's copy of a skill takes the place of the compendium's.
  const skills = chosen.filter(({ pack, label }) => !pack || !chosen.some((own) => !own.pack && own.label === label));
  return skills.map((skill) => ({ ...game.items.fromCompendium(skill), _id: foundry.utils.randomID() }));
}

/** The rule set's budget and Drama, where none was asked for. */
function startingFigures(
  type: "character" | "npc",
  data: Actor.CreateData,
): { budget?: BudgetKey; drama?: { value: number } } {
  const { budget, drama } = ruleset().start[type];
  const isOpen = (path: string): boolean => foundry.utils.getProperty(data, `system.${path}`) === undefined;
  return { ...(isOpen("budget") && { budget }), ...(isOpen("drama.value") && { drama: { value: drama } }) };
}

/** Gives a blank actor its token settings, skills, budget and Drama. A duplicate, an import or a compendium actor keeps its own. */
export async function start(actor: Actor.Implementation, data: Actor.CreateData): Promise<void> {
  const { prototypeToken } = data;
  if (!actor.isTarget() && !actor.isPlace()) return;
  if (actor.system.started) return;
  const skills = actor.isPerson() && actor.items.size === 0 ? { items: await startingSkills() } : {};
  const figures = actor.isPerson() ? startingFigures(actor.type === "npc" ? "npc" : "character", data) : {};
  actor.updateSource({ system: { started: true, ...figures }, prototypeToken: tokenDefaults(actor.type), ...skills });
  // Whatever was asked for wins.
  if (prototypeToken) actor.updateSource({ prototypeToken });
}
