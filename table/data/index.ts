/** The data layer. It needs no DOM, so the build tools can load the system's models in Node. */
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  TypedSchemaField,
} from "./fields.ts";

export const fields = {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  TypedSchemaField,
};
export { TypeDataModel } from "./model.ts";
