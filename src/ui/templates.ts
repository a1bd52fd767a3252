import { SYSTEM_PATH } from "../platform/assets";

/** The partials, and the cards, which must not wait for a template once they have read the world. */
const PRELOADED = Object.entries({
  parts: ["field", "fields", "figure", "flight", "ladder", "prose", "states", "terms"],
  sheets: ["arms", "cargo", "heading", "identity", "item-controls", "item-name", "limited", "story", "vitals"],
  character: ["attributes", "budget", "divine", "play", "quick", "skills", "traits"],
  cards: ["head", "part", "roll", "shots", "steps", "attack", "note", "proposal", "request", "test", "welcome"],
}).flatMap(([folder, names]) => names.map((name) => `${folder}/${name}`));

export function templatePath(name: string): string {
  return `${SYSTEM_PATH}/templates/${name}.hbs`;
}

let loading: Promise<unknown> | undefined;

/** Foundry does not wait for `init`, so whatever draws first waits here. */
export function templatesLoaded(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(PRELOADED.map(templatePath)));
}

export async function draw(name: string, view: object): Promise<string> {
  await templatesLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
