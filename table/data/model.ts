import { type DataField, SchemaField } from "./fields.ts";
import { asData, type Data, deepClone, isData } from "./objects.ts";

/** Members of Foundry's models that the table's lack or keep off the prototype. */
const RESERVED = new Set(
  "_source parent schema invalid validationFailures modelProvider clone reset validate updateSource".split(" "),
);

const schemas = new WeakMap<object, SchemaField>();

/** The base of a system's models. A document builds a new one from its source before each preparation. */
export class TypeDataModel {
  declare readonly parent: unknown;
  declare readonly schema: SchemaField;
  declare readonly _source: Data;

  constructor(source: Data = {}, { parent = null }: { parent?: unknown } = {}) {
    const migrated: unknown = new.target.migrateData(deepClone(source));
    if (!isData(migrated)) throw new Error(`${new.target.name}.migrateData must return its data.`);
    const { schema } = new.target;
    const clash = Object.keys(schema.fields).find((name) => RESERVED.has(name) || name in this);
    if (clash) throw new Error(`"${clash}" is both a field and a member of ${new.target.name}.`);
    Object.defineProperties(this, {
      parent: { value: parent },
      schema: { value: schema },
      _source: { value: asData(schema.clean(migrated, "system")) },
    });
    Object.assign(this, this.toObject());
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
