// The types of ApplicationV2's render steps, under short names.
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";

export type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;
export type PrepareOptions = RenderOptions & { isFirstRender: boolean };
export type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;
export type DefaultOptions = foundry.applications.api.DocumentSheetV2.DefaultOptions;

export type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;
