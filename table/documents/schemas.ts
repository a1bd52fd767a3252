/** The core fields of each kind of document: only those that the table gives a meaning to. */
import { dataModel } from "../client/config.ts";
import {
  DISPOSITIONS,
  DOOR_STATES,
  DOOR_TYPES,
  GRID_TYPES,
  OWNERSHIP,
  SHOW_ICON,
  WALL_DIRECTIONS,
  WALL_MOVEMENT,
  WALL_SENSES,
} from "../client/constants.ts";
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
const picture = (): DataField => new SchemaField({ src: optional() });
const positive = (initial: number, whole = false): DataField =>
  new NumberField({ nullable: false, initial, integer: whole, min: whole ? 1 : Number.MIN_VALUE });

/** One of a set of numbered constants. */
class ChoiceField extends NumberField {
  readonly #choices: number[];

  constructor(choices: Record<string, number>, initial: number) {
    super({ nullable: false, initial });
    this.#choices = Object.values(choices);
  }

  protected override cast(given: unknown, path: string): number {
    const value = super.cast(given, path, {});
    if (!this.#choices.includes(value)) throw new Error(`${path} must be one of ${this.#choices.join(", ")}.`);
    return value;
  }
}

class EndsField extends ArrayField {
  protected override cast(given: unknown, path: string): unknown[] {
    const ends = super.cast(given, path, { clamp: true });
    if (ends.length !== 4) throw new Error(`${path} must be four coordinates.`);
    return ends;
  }
}

function schema(fields: Fields): SchemaField {
  return new SchemaField({ _id: optional(), flags: new ObjectField(), _stats: new ObjectField(), ...fields });
}

function listed(): Fields {
  return {
    name: name(),
    folder: optional(),
    sort: integer(),
    ownership: new ObjectField({ initial: { default: OWNERSHIP.NONE } }),
  };
}

function typed(): Fields {
  return { type: text("base"), system: new ObjectField() };
}

function tokenLook(): Fields {
  return {
    name: text(),
    width: positive(1),
    height: positive(1),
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

function effectSpan(): Fields {
  const count = (): DataField => new NumberField({ integer: true, initial: null });
  if (generation === 13)
    return {
      duration: new SchemaField({ seconds: count(), rounds: count(), startTime: count(), startRound: count() }),
    };
  const units = new StringField({ choices: ["seconds", "rounds"], initial: "seconds" });
  return {
    duration: new SchemaField({ value: count(), units, expired: new BooleanField() }),
    start: new SchemaField({ time: count(), round: count() }),
  };
}

export const SCHEMAS: Record<DocumentName, SchemaField> = {
  ActiveEffect: schema({
    ...typed(),
    name: name(),
    img: optional(),
    disabled: new BooleanField(),
    transfer: new BooleanField({ initial: true }),
    statuses: new ArrayField(text()),
    ...effectSpan(),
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
  Combat: schema({
    scene: optional(),
    active: new BooleanField(),
    round: new NumberField({ integer: true, nullable: false, min: 0, initial: 0 }),
    turn: new NumberField({ integer: true, min: 0, initial: null }),
    combatants: objects(),
  }),
  Combatant: schema({
    sceneId: optional(),
    tokenId: optional(),
    actorId: optional(),
    initiative: new NumberField({ initial: null }),
    defeated: new BooleanField(),
  }),
  Drawing: schema({
    x: integer(),
    y: integer(),
    shape: new SchemaField({
      type: new StringField({ choices: ["r"], initial: "r" }),
      width: integer(),
      height: integer(),
    }),
    fillType: integer(),
    fillColor: text("#ffffff"),
    fillAlpha: new NumberField({ nullable: false, min: 0, max: 1, initial: 0.5 }),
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
  Scene: schema({
    ...listed(),
    active: new BooleanField(),
    navigation: new BooleanField(),
    width: positive(4000, true),
    height: positive(3000, true),
    padding: new NumberField({ nullable: false, min: 0, max: 0.5, initial: 0.25 }),
    backgroundColor: text("#999999"),
    ...(generation === 14
      ? {
          initialLevel: optional(),
          levels: new ArrayField(new SchemaField({ _id: optional(), name: name(), background: picture() })),
        }
      : { background: picture() }),
    tokenVision: new BooleanField({ initial: true }),
    environment: new SchemaField({ globalLight: new SchemaField({ enabled: new BooleanField() }) }),
    grid: new SchemaField({
      type: new ChoiceField(GRID_TYPES, manifest.grid.type),
      size: new NumberField({ integer: true, nullable: false, min: 20, initial: 100 }),
      distance: positive(manifest.grid.distance),
      units: text(manifest.grid.units),
    }),
    drawings: objects(),
    tokens: objects(),
    walls: objects(),
  }),
  Setting: schema({ value: text() }),
  Token: schema({
    ...tokenLook(),
    x: integer(),
    y: integer(),
    elevation: new NumberField({ nullable: false, initial: 0 }),
    actorId: optional(),
    hidden: new BooleanField(),
    delta: new ObjectField(),
    ...(generation === 14 && { level: text("defaultLevel0000") }),
  }),
  User: schema({
    name: name(),
    isGM: new BooleanField(),
    character: optional(),
    hotbar: new ObjectField(),
    permissions: new ObjectField(),
  }),
  Wall: schema({
    c: new EndsField(integer()),
    move: new ChoiceField(WALL_MOVEMENT, WALL_MOVEMENT.NORMAL),
    sight: new ChoiceField(WALL_SENSES, WALL_SENSES.NORMAL),
    light: new ChoiceField(WALL_SENSES, WALL_SENSES.NORMAL),
    sound: new ChoiceField(WALL_SENSES, WALL_SENSES.NORMAL),
    dir: new ChoiceField(WALL_DIRECTIONS, WALL_DIRECTIONS.BOTH),
    door: new ChoiceField(DOOR_TYPES, DOOR_TYPES.NONE),
    ds: new ChoiceField(DOOR_STATES, DOOR_STATES.CLOSED),
    ...(generation === 14 && { levels: new ArrayField(text()) }),
  }),
};

export const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  Scene: ["Drawing", "Token", "Wall"],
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
