import { SYSTEM_PATH } from "../platform/assets";
import type { TemplateName } from "./template-names";

/** All of them: a partial must be loaded before it is used, and a card must not wait once it has read the world. */
const TEMPLATES = Object.keys(import.meta.glob("../../templates/**/*.hbs")).map((path) =>
  path.replace("../..", SYSTEM_PATH),
);

/** A template, and the view that fills it. */
export interface Drawing<View extends object = object> {
  template: TemplateName;
  view: View;
}

export function templatePath(name: TemplateName): string {
  return `${SYSTEM_PATH}/templates/${name}.hbs`;
}

let loading: Promise<unknown> | undefined;

/** Foundry does not wait for `init`, so whatever draws first waits here. */
export function templatesLoaded(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(TEMPLATES));
}

export async function draw(name: TemplateName, view: object): Promise<string> {
  await templatesLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
