export type BaseClass = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;

/** Any window that is drawn from templates. */
export type Templated = foundry.applications.api.HandlebarsApplicationMixin.Mix<
  typeof foundry.applications.api.ApplicationV2
>;

export type Mixed<Base> = Base & Pick<Templated, "PARTS">;

/** Adds Handlebars and then `extend`, which only overrides. TypeScript cannot extend a generic class of Foundry's. */
export function mixIn<Base extends BaseClass>(base: Base, extend: (base: Templated) => unknown): Mixed<Base> {
  return extend(foundry.applications.api.HandlebarsApplicationMixin(base) as unknown as Templated) as Mixed<Base>;
}
