import type { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { documentClass } from "../client/config.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { TypeDataModel } from "../data/model.ts";
import {
  asData,
  asDataList,
  type Data,
  deepClone,
  expandObject,
  merge,
  omit,
  randomID,
  throughJSON,
} from "../data/objects.ts";
import { type DocumentName, LIST_KEYS, type Operation } from "../world/state.ts";
import { Collection } from "./collection.ts";
import type { User } from "./minor.ts";
import { currentUser, sheetClass } from "./registry.ts";
import { EMBEDDED, modelOf, SCHEMAS } from "./schemas.ts";
import { createAll, type CreateOptions, deleteAll, updateAll, type UpdateOptions } from "./writes.ts";

interface Context {
  parent?: Document | null;
  pack?: string | null;
  /** The parent will prepare it, in its turn. */
  deferred?: boolean;
}

/** The entries are the sources, the changes or the ids. */
type DescendantChange<Entry> = [
  parent: Document,
  collection: string,
  documents: Document[],
  entries: Entry[],
  options: Data,
  userId: string,
];

/** As in Foundry, the constructor prepares the data: a subclass's own fields do not exist yet, hence `declare`. */
export class Document {
  declare static documentName: DocumentName;

  declare _source: Data;
  declare _id: string;
  declare name: string;
  declare img: string;
  declare type: string;
  declare sort: number;
  declare system: TypeDataModel | Data;
  declare ownership: Record<string, number> | undefined;
  readonly documentName: DocumentName;
  readonly parent: Document | null;
  readonly pack: string | null;
  readonly #embedded = new Map<string, Collection<Document>>();
  readonly #migrate: (data: Data) => Data;
  #sheet?: DocumentSheetV2;

  constructor(data: Data, { parent = null, pack = null, deferred = false }: Context = {}) {
    this.documentName = new.target.documentName;
    this.parent = parent;
    this.pack = parent?.pack ?? pack;
    this.#migrate = new.target.migrateData.bind(new.target);
    this.#load(data);
    if (!deferred) this.prepareData();
  }

  static get implementation(): typeof Document {
    return documentClass(this.documentName);
  }

  static migrateData(data: Data): Data {
    return data;
  }

  static createDocuments(data: Data[], options: CreateOptions = {}): Promise<Document[]> {
    return createAll(this.documentName, data, options);
  }

  static async create(data: Data, options: CreateOptions = {}): Promise<Document | undefined> {
    return (await this.implementation.createDocuments([data], options))[0];
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get limited(): boolean {
    return this.visible && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  get sheet(): DocumentSheetV2 {
    return (this.#sheet ??= new (sheetClass(this))({ document: this }));
  }

  get #model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  #load(data: Data): void {
    const { documentName } = this;
    const source = asData(SCHEMAS[documentName].clean(this.#migrate({ ...data }), documentName));
    const embedded = EMBEDDED[documentName] ?? [];
    this._source = source;
    for (const [key, value] of Object.entries(omit(source, ...embedded.map((name) => LIST_KEYS[name])))) {
      // Reflect.set leaves alone a getter of the same name, such as a message's `author`.
      Reflect.set(this, key, deepClone(value));
    }
    const Model = modelOf(documentName, this.type);
    if (Model) {
      this.system = new Model(asData(source.system), { parent: this });
      source.system = this.system._source;
    }
    for (const name of embedded) this.#loadEmbedded(name);
  }

  #loadEmbedded(name: DocumentName): void {
    const key = LIST_KEYS[name];
    const collection = this.#embedded.get(name) ?? new Collection<Document>();
    this.#embedded.set(name, collection);
    Reflect.set(this, key, collection);
    const identified = asDataList(this._source[key]).map((source): Data => ({
      ...source,
      _id: source._id ?? randomID(),
    }));
    const sources = new Map(identified.map((source) => [String(source._id), source]));
    for (const { id } of collection.contents) if (!sources.has(id)) collection.delete(id);
    for (const [id, source] of sources) {
      const existing = collection.get(id);
      if (existing) existing.#load(source);
      else collection.set(id, new (documentClass(name))(source, { parent: this, deferred: true }));
    }
    this._source[key] = collection.map((child) => child._source);
  }

  /** Starts again from a new source, keeping the identity of the document and of those embedded in it. */
  _reset(source: Data): void {
    this.#load(source);
    this.prepareData();
  }

  /** Like `_reset`, for one embedded document, so that a write to it costs the same however many others there are. */
  _resetChild(name: DocumentName, id: string, source: Data): void {
    const key = LIST_KEYS[name];
    const child = asDataList(source[key]).find(({ _id }) => _id === id);
    this.#child(name, id)._reset(asData(child));
    this._source[key] = this.#embedded.get(name)?.map((each) => each._source);
  }

  prepareData(): void {
    this.#model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.#model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of this.#embedded.values()) for (const child of collection) child.prepareData();
  }

  prepareDerivedData(): void {}

  getUserLevel(user: User): number {
    // An unlinked token's actor has a parent but keeps its own ownership.
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    if (this.pack) return user.getPackLevel(this.pack);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    if (!Object.hasOwn(OWNERSHIP, level)) throw new Error(`There is no ownership level "${level}".`);
    return user.isGM || this.getUserLevel(user) >= OWNERSHIP[level];
  }

  canUserModify(user: User, action: Operation["action"]): boolean {
    if (action === "update") return this.testUserPermission(user, "OWNER");
    return this.parent?.testUserPermission(user, "OWNER") ?? user.isGM;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  updateSource(update: Data): void {
    const changes = expandObject(throughJSON(update));
    // Embedded documents are added to those already there, not put in their place.
    for (const name of EMBEDDED[this.documentName] ?? []) {
      const key = LIST_KEYS[name];
      changes[key] = [...asDataList(this._source[key]), ...asDataList(changes[key])];
    }
    this._reset(merge(this.toObject(), changes));
  }

  async update(changes: Data, options: UpdateOptions = {}): Promise<Document | undefined> {
    return (await updateAll([[this, changes]], options))[0];
  }

  async delete(options: Data = {}): Promise<Document | undefined> {
    return (await deleteAll([this], options))[0];
  }

  getEmbeddedDocument(documentName: string, id: string): Document | undefined {
    return this.#embedded.get(documentName)?.get(id);
  }

  #child(documentName: DocumentName, id: unknown): Document {
    const child = this.getEmbeddedDocument(documentName, String(id));
    if (!child) throw new Error(`${documentName} "${String(id)}" does not exist.`);
    return child;
  }

  async createEmbeddedDocuments(name: DocumentName, data: Data[], options: CreateOptions = {}): Promise<Document[]> {
    if (!this.#embedded.has(name)) throw new Error(`${this.documentName} embeds no ${name}.`);
    return documentClass(name).createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: DocumentName, updates: Data[], options: UpdateOptions = {}): Promise<Document[]> {
    return updateAll(
      updates.map((changes) => [this.#child(name, changes._id), changes]),
      options,
    );
  }

  async deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: Data = {}): Promise<Document[]> {
    return deleteAll(
      ids.map((id) => this.#child(name, id)),
      options,
    );
  }

  /** Redraws the sheet, if it is open. */
  render(): void {
    void this.#sheet?.render();
  }

  _closeSheets(): void {
    void this.#sheet?.close();
    for (const collection of this.#embedded.values()) for (const child of collection) child._closeSheets();
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.#model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.#model?._preUpdate(changes, options, user);
  }

  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === currentUser().id) void this.sheet.render(true);
    this.#model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    this.render();
    this.#model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeSheets();
    this.#model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._change: DescendantChange<Data>): void {
    this.render();
  }

  _onUpdateDescendantDocuments(..._change: DescendantChange<Data>): void {
    this.render();
  }

  _onDeleteDescendantDocuments(..._change: DescendantChange<string>): void {
    this.render();
  }
}
