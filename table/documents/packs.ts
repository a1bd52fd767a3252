/** The compendia, as read back from the compiled packs, and look-up by UUID. */
import { Compendium } from "../apps/pack-browser.ts";
import { documentClass } from "../client/config.ts";
import { OWNERSHIP } from "../client/constants.ts";
import { fetchFile, manifest, type PackMetadata } from "../client/manifest.ts";
import { asData, asDataList, type Data, deepClone, getProperty, setProperty } from "../data/objects.ts";
import { checkOptions } from "../data/strict.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import { currentUser, descend, findDocument } from "./registry.ts";

export class Pack {
  readonly collection: string;
  readonly documentName: PackMetadata["type"];
  readonly title: string;
  readonly metadata: PackMetadata & { id: string; packageName: string };
  readonly #sources: Map<string, Data>;
  readonly #documents = new Map<string, Document>();
  #browser?: Compendium;

  constructor(metadata: PackMetadata, sources: Data[]) {
    this.collection = `${manifest.id}.${metadata.name}`;
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.metadata = { ...metadata, id: this.collection, packageName: manifest.id };
    this.#sources = new Map(sources.map((source) => [String(source._id), source]));
  }

  get visible(): boolean {
    return currentUser().isGM || currentUser().getPackLevel(this.collection) >= OWNERSHIP.OBSERVER;
  }

  get index(): Collection<Data> {
    return this.#index([]);
  }

  #index(fields: string[]): Collection<Data> {
    const index = new Collection<Data>();
    for (const [id, source] of this.#sources) {
      const entry = { uuid: `Compendium.${this.collection}.${this.documentName}.${id}` };
      for (const path of ["_id", "name", "img", "type", "sort", ...fields])
        setProperty(entry, path, deepClone(getProperty(source, path)));
      index.set(id, entry);
    }
    return index;
  }

  async getIndex(options: { fields?: string[] } = {}): Promise<Collection<Data>> {
    checkOptions("getIndex", options, ["fields"]);
    return this.#index(options.fields ?? []);
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const source = this.#sources.get(id);
    if (source && !this.#documents.has(id)) {
      this.#documents.set(id, new (documentClass(this.documentName))(source, { pack: this.collection }));
    }
    return this.#documents.get(id);
  }

  async getDocuments(): Promise<Document[]> {
    const documents = await Promise.all([...this.#sources.keys()].map((id) => this.getDocument(id)));
    return documents.filter((document) => document !== undefined);
  }

  render(force = false): void {
    void (this.#browser ??= new Compendium(this)).render(force);
  }
}

export const packs = new Collection<Pack>();

export async function loadPacks(): Promise<void> {
  // `_key` is the database's address for a document, and no part of it.
  const text = await (await fetchFile("packs.json")).text();
  const sources = asData(JSON.parse(text, (key, value: unknown) => (key === "_key" ? undefined : value)));
  for (const metadata of manifest.packs) {
    const pack = new Pack(metadata, asDataList(sources[metadata.name]));
    packs.set(pack.collection, pack);
  }
}

export function fromUuidSync(uuid: string | null | undefined): Document | Data | null {
  const path = uuid?.split(".") ?? [];
  if (path[0] !== "Compendium") return findDocument(path) ?? null;
  if (path.length > 5) throw new Error(`${uuid} is embedded in a compendium, so it needs fromUuid.`);
  return packs.get(`${path[1]}.${path[2]}`)?.index.get(path[4]) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const path = uuid?.split(".") ?? [];
  if (path[0] !== "Compendium") return findDocument(path) ?? null;
  return descend(await packs.get(`${path[1]}.${path[2]}`)?.getDocument(path[4] ?? ""), path.slice(5)) ?? null;
}
