import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { MOST_DICE, MOST_FACES } from "../rules/core/dice";
import { LARGEST } from "../rules/core/refusal";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedSchemaField } =
  foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
export type Group<S extends Schema> = foundry.data.fields.SchemaField<S>;
export type Whole = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type MaybeWhole = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type Flag = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type Text = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type Prose = foundry.data.fields.HTMLField<{ required: true; initial: string }>;
export type Choice<T extends string> = foundry.data.fields.StringField<{ required: true; initial: string }, T, T, T>;
export type List<F extends foundry.data.fields.DataField.Any> = foundry.data.fields.ArrayField<F>;

export function whole(initial: number = 0, min: number = 0, max: number = LARGEST): Whole {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function signed(initial: number = 0): Whole {
  return whole(initial, -LARGEST);
}

/** For a figure that the system works out. It has no limits, since Foundry would clamp to them in silence. */
export function tally(): Whole {
  return new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
}

export function decimal(): Whole {
  return new NumberField({ required: true, nullable: false, initial: 0, min: 0, max: LARGEST });
}

/** For a measurement, which is neither whole nor bounded. */
export function real(): Whole {
  return new NumberField({ required: true, nullable: false, initial: 0 });
}

export function point(): Group<{ x: Whole; y: Whole }> {
  return group({ x: real(), y: real() });
}

export function maybeWhole(min?: number): MaybeWhole {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null, min });
}

export function maybeDecimal(): MaybeWhole {
  return new NumberField({ required: true, nullable: true, initial: null });
}

export function flag(initial: boolean = false): Flag {
  return new BooleanField({ initial });
}

export function text(initial: string = ""): Text {
  return new StringField({ required: true, blank: true, initial });
}

export function prose(): Prose {
  return new HTMLField({ required: true, initial: "" });
}

export function choice<const T extends string>(
  choices: readonly [T, ...T[]],
  initial: NoInfer<T> = choices[0],
): Choice<T> {
  const blank = choices.some((each) => each === "");
  const options = { required: true as const, blank, initial, choices: choices.filter(Boolean) };
  return new StringField<{ required: true; initial: string }, T, T, T>(options);
}

export function group<S extends Schema>(schema: S): Group<S> {
  return new SchemaField<S>(schema);
}

export function list<F extends foundry.data.fields.DataField.Any>(element: F): List<F> {
  return new ArrayField(element);
}

export function dice(): Group<{ count: Whole; faces: Whole; multiplier: Whole; add: Whole }> {
  return group({ count: whole(0, 0, MOST_DICE), faces: whole(6, 2, MOST_FACES), multiplier: whole(1), add: signed() });
}

export type Maybe<S extends Schema> = foundry.data.fields.SchemaField<S, { nullable: true; initial: null }>;

export function maybe<S extends Schema>(schema: S): Maybe<S> {
  return new SchemaField<S, { nullable: true; initial: null }>(schema, { nullable: true, initial: null });
}

/** One of several shapes, told apart by its `type`. */
export function union<const Types extends Record<string, Schema>>(
  types: Types,
): foundry.data.fields.TypedSchemaField<Types> {
  return new TypedSchemaField(types);
}

export type Keyed<T extends AnyObject> = foundry.data.fields.ObjectField<{ required: true }, T, T, T>;

/** An update adds its keys to those that are there, so it sends only what is new, and overwrites nobody's. */
export function keyed<T extends AnyObject>(): Keyed<T> {
  return new ObjectField<{ required: true }, T, T, T>({ required: true });
}
