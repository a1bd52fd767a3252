import { findEffect, libraryEffects } from "../../documents/library";
import { Problem } from "../../platform/text";
import { actorAt, tokenAt } from "../../platform/world";
import { sameName } from "../../rules/core/skills";
import type { EffectRule } from "../../rules/effects/effect";
import type { Point } from "../../rules/map/shapes";
import { findGrade } from "../../ui/lookup";

/** A macro's options, which may be anything at all. Each reader gives what was asked for or says what is wrong. */
export class Arguments {
  readonly #given: Map<string, unknown>;

  constructor(options: unknown, known: readonly string[]) {
    if (typeof options !== "object" || options === null || Array.isArray(options)) throw new Problem("notOptions");
    this.#given = new Map(Object.entries(options));
    const unknown = [...this.#given.keys()].find((name) => !known.includes(name));
    if (unknown !== undefined) throw new Problem("unknownOption", { name: unknown, known: known.join(", ") });
    // A mistyped name gives undefined, which must not pass for an option that was left out.
    const empty = [...this.#given].find(([, value]) => value === undefined || value === null);
    if (empty) throw new Problem("emptyOption", { name: empty[0] });
  }

  has(name: string): boolean {
    return this.#given.has(name);
  }

  /** What is not a number is NaN, for the rules to refuse with the range that they allow. */
  number(name: string, otherwise: number): number {
    const value = this.has(name) ? this.#given.get(name) : otherwise;
    return typeof value === "number" ? value : NaN;
  }

  grade(name: string): number {
    const value = this.#given.get(name);
    return findGrade(typeof value === "string" ? value : String(this.number(name, 0)));
  }

  text(name: string, otherwise?: string): string {
    const value = this.#given.get(name) ?? otherwise;
    if (typeof value !== "string") throw new Problem("notText", { name });
    return value;
  }

  flag(name: string): boolean {
    const value = this.#given.get(name) ?? false;
    if (typeof value !== "boolean") throw new Problem("notFlag", { name });
    return value;
  }

  choice<Key extends string>(name: string, keys: readonly Key[], otherwise?: Key): Key {
    const value = this.#given.get(name) ?? otherwise;
    const key = keys.find((each) => each === value);
    if (!key) throw new Problem("notChoice", { name, known: keys.join(", ") });
    return key;
  }

  point(name: string): Point {
    const value = this.#given.get(name);
    const { x, y } = typeof value === "object" && value && "x" in value && "y" in value ? value : { x: null, y: null };
    if (typeof x !== "number" || typeof y !== "number" || !Number.isFinite(x + y))
      throw new Problem("notPoint", { name });
    return { x, y };
  }

  /** An actor, a token or a UUID, or a list of them. */
  actors(name: string): Actor.Implementation[] {
    return [...new Set(this.#list(name).map((value) => toActor(name, value)))];
  }

  /** Those of the actors that were given as tokens. */
  tokens(name: string): TokenDocument[] {
    return this.#list(name).flatMap((value) => toToken(value) ?? []);
  }

  #list(name: string): unknown[] {
    const given = this.#given.get(name);
    return given instanceof Set ? [...given] : [given].flat();
  }

  /** An effect's item, or its key or name in the library. */
  effect(name: string): EffectRule | undefined {
    const value = this.#given.get(name);
    if (value instanceof Item.implementation && value.is("effect")) return value.system.asRule;
    const text = this.text(name);
    return (
      findEffect(text) ??
      libraryEffects().find((item) => sameName(item.name, text) || sameName(item.label, text))?.system.asRule
    );
  }

  message(name: string): ChatMessage.Implementation | undefined {
    const value = this.#given.get(name);
    return game.messages.find((message) => message === value || message.id === value);
  }
}

function toToken(value: unknown): TokenDocument | undefined {
  if (typeof value === "string") return /^Scene\.\w+\.Token\.\w+$/.test(value) ? tokenAt(value) : undefined;
  if (value instanceof TokenDocument) return value;
  const isDrawn = typeof value === "object" && value !== null && "document" in value;
  return isDrawn && value.document instanceof TokenDocument ? value.document : undefined;
}

function toActor(name: string, given: unknown): Actor.Implementation {
  const value = toToken(given) ?? given;
  const holder: unknown =
    typeof value === "object" && value !== null && !(value instanceof Actor) && "actor" in value ? value.actor : value;
  const actor = actorAt(holder instanceof Actor ? holder.uuid : typeof holder === "string" ? holder : "");
  if (!actor) throw new Problem("notActor", { name });
  return actor;
}
