/** The core fields of each kind of document: only those that the table gives a meaning to. */
import { dataModel } from "../client/config.ts";
import { DISPOSITIONS, OWNERSHIP, SHOW_ICON } from "../client/constants.ts";
import { manifest } from "../client/manifest.ts";
import { client, generation } from "../client/options.ts";
import {
  ArrayField,
  BooleanField,
  type DataField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { DocumentName } from "../world/state.ts";

type Fields = Record<string, DataField>;

const text = (initial = ""): DataField => new StringField({ required: true, initial });
const name = (): DataField => new StringField({ required: true, blank: false });
const optional = (initial: string | null = null): DataField => new StringField({ nullable: true, initial });
const integer = (initial: unknown = 0): DataField => new NumberField({ integer: true, nullable: false, initial });
const objects = (): DataField => new ArrayField(new ObjectField());

function schema(fields: Fields): SchemaField {
  return new SchemaField({ _id: optional(), flags: new ObjectField(), _stats: new ObjectField(), ...fields });
}

function listed(): Fields {
  return { name: name(), folder: optional(), sort: integer(), ownership: new ObjectField({ default: OWNERSHIP.NONE }) };
}

function typed(): Fields {
  return { type: text("base"), system: new ObjectField() };
}

function tokenLook(): Fields {
  return {
    name: text(),
    actorLink: new BooleanField(),
    appendNumber: new BooleanField(),
    disposition: integer(DISPOSITIONS.HOSTILE),
    displayBars: integer(),
    displayName: integer(),
    lockRotation: new BooleanField(),
    sight: new SchemaField({ enabled: new BooleanField() }),
    bar1: new SchemaField({ attribute: optional(manifest.primaryTokenAttribute) }),
    bar2: new SchemaField({ attribute: optional(manifest.secondaryTokenAttribute) }),
    texture: new SchemaField({ src: optional() }),
  };
}

export const SCHEMAS: Record<DocumentName, SchemaField> = {
  ActiveEffect: schema({
    ...typed(),
    name: name(),
    img: optional(),
    disabled: new BooleanField(),
    statuses: new ArrayField(text()),
    ...(generation === 14 ? { showIcon: integer(SHOW_ICON.CONDITIONAL) } : { changes: objects() }),
  }),
  Actor: schema({
    ...listed(),
    ...typed(),
    img: optional(),
    prototypeToken: new SchemaField(tokenLook()),
    items: objects(),
    effects: objects(),
  }),
  ChatMessage: schema({
    ...typed(),
    author: new StringField({ initial: () => client.userId }),
    timestamp: integer(Date.now),
    speaker: new SchemaField({ scene: optional(), actor: optional(), token: optional(), alias: text() }),
    content: text(),
    sound: optional(),
    rolls: objects(),
    whisper: new ArrayField(name()),
    blind: new BooleanField(),
  }),
  Combat: schema({ combatants: objects() }),
  Combatant: schema({
    sceneId: optional(),
    tokenId: optional(),
    actorId: optional(),
    initiative: new NumberField({ initial: null }),
  }),
  Item: schema({ ...listed(), ...typed(), img: optional(), effects: objects() }),
  JournalEntry: schema({ ...listed(), pages: objects(), categories: objects() }),
  JournalEntryPage: schema({
    ...listed(),
    type: text("text"),
    title: new ObjectField(),
    text: new SchemaField({ content: text(), markdown: text(), format: integer(1) }),
  }),
  Macro: schema({
    ...listed(),
    type: new StringField({ required: true, choices: ["script"] }),
    img: optional("icons/svg/d20-grey.svg"),
    command: text(),
  }),
  Scene: schema({ ...listed(), active: new BooleanField(), navigation: new BooleanField(), tokens: objects() }),
  Setting: schema({ value: text() }),
  Token: schema({ ...tokenLook(), actorId: optional(), hidden: new BooleanField(), delta: new ObjectField() }),
  User: schema({ name: name(), isGM: new BooleanField(), character: optional(), hotbar: new ObjectField() }),
};

export const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  Scene: ["Token"],
};

/** The model of a document's `system`, if its kind has one. */
export function modelOf(documentName: DocumentName, type: string): typeof TypeDataModel | undefined {
  const declared = manifest.documentTypes[documentName];
  if (!declared || (documentName === "ChatMessage" && type === "base")) return undefined;
  if (!Object.hasOwn(declared, type)) throw new Error(`The manifest declares no ${documentName} type "${type}".`);
  const model = dataModel(documentName, type);
  if (!model) throw new Error(`CONFIG.${documentName}.dataModels has no "${type}".`);
  return model;
}
