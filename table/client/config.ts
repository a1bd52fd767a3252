/** What a system registers in `CONFIG`. */
import type { TypeDataModel } from "../data/model.ts";
import { strict } from "../data/strict.ts";
import type { Document } from "../documents/document.ts";
import type { DocumentName } from "../world/state.ts";
import { polygonBackends } from "./collisions.ts";
import { generation } from "./options.ts";
import { dice } from "./roll.ts";

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
  showIcon?: number;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

const documents = new Map<DocumentName, DocumentConfig>();
const enrichers: Enricher[] = [];
const queries: Record<string, (data: unknown, options: { timeout?: number }) => unknown> = {};
const statusEffects: StatusEffect[] = [
  { id: "dead", name: "TABLE.Status.dead", img: "icons/svg/skull.svg" },
  { id: "unconscious", name: "TABLE.Status.unconscious", img: "icons/svg/unconscious.svg" },
  { id: "prone", name: "TABLE.Status.prone", img: "icons/svg/falling.svg" },
  { id: "restrain", name: "TABLE.Status.restrain", img: "icons/svg/net.svg" },
  { id: "blind", name: "TABLE.Status.blind", img: "icons/svg/blind.svg" },
  { id: "fear", name: "TABLE.Status.fear", img: "icons/svg/terror.svg" },
];

const members = {
  Canvas: strict("CONFIG.Canvas", { polygonBackends }),
  Dice: strict("CONFIG.Dice", dice),
  TextEditor: strict("CONFIG.TextEditor", { enrichers }),
  queries,
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead", BLIND: "blind" }),
  statusEffects,
  time: strict("CONFIG.time", { roundTime: 0 }),
};

export const CONFIG = strict("CONFIG", members);

/** Makes a core class the default for its kind, under `CONFIG.<name>`. */
export function configureDocument(core: typeof Document): void {
  const name = core.documentName;
  const config = {
    documentClass: core,
    dataModels: {},
    ...(name === "Actor" && { trackableAttributes: {} }),
    ...(name === "ActiveEffect" && generation === 13 && { legacyTransferral: false }),
  };
  documents.set(name, config);
  Object.defineProperty(members, name, { value: strict(`CONFIG.${name}`, config), enumerable: true });
}

export function documentClass(name: DocumentName): typeof Document {
  const config = documents.get(name);
  if (!config) throw new Error(`${name} is not configured.`);
  return config.documentClass;
}

export function dataModel(name: DocumentName, type: string): typeof TypeDataModel | undefined {
  return documents.get(name)?.dataModels[type];
}
