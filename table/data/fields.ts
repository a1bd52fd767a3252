/** Schema fields. A value that Foundry might quietly reset or drop is an error here. */
import { type Data, deepClone, isData } from "./objects.ts";
import { checkOptions } from "./strict.ts";

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
}

interface Cleaning {
  /** Keys that are left out get no initial value. */
  partial?: boolean;
  /** Numbers are rounded and clamped, as Foundry does with what a user types. Sources must be right as they stand. */
  clamp?: boolean;
}

class ValidationError extends Error {
  constructor(path: string, problem: string) {
    super(`${path} ${problem}.`);
  }
}

export abstract class DataField {
  readonly required: boolean;
  readonly nullable: boolean;
  readonly initial: unknown;
  parent?: DataField;

  constructor(options: FieldOptions, extraOptions: string[] = []) {
    checkOptions(new.target.name, options, ["required", "nullable", "initial", ...extraOptions]);
    this.required = options.required ?? false;
    this.nullable = options.nullable ?? false;
    this.initial = options.initial;
  }

  /** A valid copy of the value. */
  clean(given: unknown, path: string, cleaning: Cleaning = {}): unknown {
    const value = given === undefined ? this.getInitialValue() : given;
    if (value === undefined && this.required) throw new ValidationError(path, "is required");
    if (value === null && !this.nullable) throw new ValidationError(path, "may not be empty");
    return value === undefined || value === null ? value : this.cast(value, path, cleaning);
  }

  getInitialValue(): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, undefined, []);
    if (this.initial !== undefined) return this.initial;
    return this.required ? this.empty() : undefined;
  }

  protected empty(): unknown {
    return this.nullable ? null : undefined;
  }

  protected adopt(field: DataField): void {
    if (field.parent) throw new Error("A field belongs to one schema only: make a new instance.");
    field.parent = this;
  }

  protected abstract cast(value: unknown, path: string, cleaning: Cleaning): unknown;
}

export class NumberField extends DataField {
  readonly integer: boolean;
  readonly min?: number;
  readonly max?: number;

  constructor(options: FieldOptions & { integer?: boolean; min?: number; max?: number } = {}) {
    super({ nullable: true, ...options }, ["integer", "min", "max"]);
    this.integer = options.integer ?? false;
    this.min = options.min;
    this.max = options.max;
  }

  protected cast(given: unknown, path: string, { clamp }: Cleaning): number {
    const value = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
    if (typeof value !== "number" || !Number.isFinite(value)) throw new ValidationError(path, "must be a number");
    if (clamp) {
      const rounded = this.integer ? Math.round(value) : value;
      return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
    }
    if (this.integer && !Number.isInteger(value)) throw new ValidationError(path, "must be a whole number");
    if (value < (this.min ?? value)) throw new ValidationError(path, `must be at least ${this.min}`);
    if (value > (this.max ?? value)) throw new ValidationError(path, `must be at most ${this.max}`);
    return value;
  }
}

export class StringField extends DataField {
  readonly blank: boolean;
  readonly choices?: readonly string[];

  constructor(options: FieldOptions & { blank?: boolean; choices?: readonly string[] } = {}) {
    super(options, ["blank", "choices"]);
    this.blank = options.blank ?? !options.choices;
    this.choices = options.choices;
  }

  protected override empty(): unknown {
    return this.blank ? "" : super.empty();
  }

  protected cast(given: unknown, path: string): string {
    if (typeof given !== "string" && typeof given !== "number") throw new ValidationError(path, "must be text");
    const value = String(given).trim();
    if (value === "" && !this.blank) throw new ValidationError(path, "may not be blank");
    if (value !== "" && this.choices && !this.choices.includes(value)) {
      throw new ValidationError(path, `must be one of ${this.choices.join(", ")}`);
    }
    return value;
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions & { blank?: boolean } = {}) {
    super({ required: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown, path: string): boolean {
    if (value === "true" || value === "false") return value === "true";
    if (typeof value !== "boolean") throw new ValidationError(path, "must be true or false");
    return value;
  }
}

/** Any plain object.  An update merges into it. */
export class ObjectField extends DataField {
  constructor({ initial = {} }: { required?: true; initial?: Data } = {}) {
    super({ required: true, initial });
  }

  protected cast(value: unknown, path: string): Data {
    if (!isData(value)) throw new ValidationError(path, "must be an object");
    return deepClone(value);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, initial: [], ...options });
    this.adopt(element);
    this.element = element;
  }

  protected cast(given: unknown, path: string, { clamp }: Cleaning): unknown[] {
    // A form names rows "list.0.x", which expands to an object. Rows that it skips would be lost.
    const fromForm = isData(given) && Object.keys(given).every((key, index) => key === String(index));
    const value = fromForm ? Object.values(given) : given;
    if (!Array.isArray(value)) throw new ValidationError(path, "must be a whole list");
    return value.map((entry, index) => this.element.clean(entry, `${path}.${index}`, { clamp }));
  }
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super({ required: true, ...options });
    for (const field of Object.values(fields)) this.adopt(field);
    this.fields = fields;
  }

  protected override empty(): Data {
    return {};
  }

  protected cast(value: unknown, path: string, cleaning: Cleaning): Data {
    if (!isData(value)) throw new ValidationError(path, "must be an object");
    const stray = Object.keys(value).find((key) => !Object.hasOwn(this.fields, key) && value[key] !== undefined);
    if (stray !== undefined) throw new ValidationError(`${path}.${stray}`, "is not in the schema");
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      if (cleaning.partial && value[key] === undefined) continue;
      cleaned[key] = field.clean(value[key], `${path}.${key}`, cleaning);
    }
    return cleaned;
  }
}

/** One of several schemas, chosen by the value's `type`. Each must declare that field itself. */
export class TypedSchemaField extends DataField {
  readonly types: Record<string, SchemaField>;

  constructor(types: Record<string, Record<string, DataField>>) {
    super({ required: true });
    this.types = Object.fromEntries(Object.entries(types).map(([type, fields]) => [type, new SchemaField(fields)]));
  }

  protected cast(value: unknown, path: string, cleaning: Cleaning): unknown {
    const type = isData(value) ? String(value.type) : "";
    if (!Object.hasOwn(this.types, type)) throw new ValidationError(path, "does not have a valid type");
    return this.types[type]?.clean(value, path, cleaning);
  }
}
