// Turns pasted text into actors.
import type { Person } from "../../documents/actor";
import { startingSkills } from "../../documents/new-actor";
import { oldEffectsOf } from "../../documents/upgrade";
import { Problem, causeOf, notify, pair, t } from "../../platform/text";
import { isAttribute } from "../../rules/core/attributes";
import { escape, itemsData, loadMatchers } from "./create";
import type { Pasted, Remark } from "./reading/text/pasted";
import { type Matchers, readText } from "./reading/text/read";

export function charactersIn(text: string, matchers: Matchers): Pasted[] {
  const reading = readText(text, matchers);
  if ("refusal" in reading) throw new Problem(reading.refusal, { max: reading.max });
  return reading.characters;
}

export function remarkLine({ key, about, facts }: Remark): string {
  const what = !about ? "" : isAttribute(about) ? t(`Attribute.${about}`) : t(`Field.${about}`);
  return t(`Paste.remark.${key}`, { what, ...facts });
}

function prose(lines: readonly string[]): string {
  return lines.map((line) => `<p>${escape(line)}</p>`).join("");
}

function pastedData(pasted: Pasted, untrained: readonly Item.CreateData[] = []): Actor.CreateData {
  const notes = prose([...pasted.notes, ...(pasted.isCopy ? [] : pasted.remarks.map(remarkLine))]);
  return {
    name: pasted.name || t("Paste.unnamed"),
    type: pasted.type,
    system: { description: prose(pasted.story), notes, ...pasted.system },
    items: itemsData(pasted.items, untrained),
  };
}

/** An actor that is not saved, to see what the data comes to. Only a mistyped "Exactly:" line can make it invalid. */
export function tryOut(pasted: Pasted): Person {
  try {
    const actor = new Actor.implementation(pastedData(pasted));
    if (actor.isPerson()) return actor;
  } catch (error) {
    throw new Problem("badExactly", { name: pasted.name, cause: causeOf(error) });
  }
  throw new Problem("notCreated");
}

function withOldEffects(pasted: Pasted): Pasted {
  const effects = oldEffectsOf(tryOut(pasted));
  return effects.length > 0 ? { ...pasted, system: { ...pasted.system, effects } } : pasted;
}

export async function createPasted(characters: readonly Pasted[]): Promise<Actor.Implementation[]> {
  if (!game.user.can("ACTOR_CREATE")) throw new Problem("cannotCreate");
  const upgraded = characters.map(withOldEffects);
  const untrained = await startingSkills();
  const actors = await Actor.implementation.createDocuments(upgraded.map((pasted) => pastedData(pasted, untrained)));
  if (actors.length === 0) throw new Problem("notCreated");
  return actors;
}

/** With no preview to read, the user is told where the remarks are. */
export async function importText(text: string): Promise<Actor.Implementation[]> {
  const characters = charactersIn(text, await loadMatchers());
  const actors = await createPasted(characters);
  const lines = characters.flatMap(({ name, remarks }) =>
    remarks.map((remark) => pair(name || t("Paste.unnamed"), remarkLine(remark))),
  );
  if (lines.length > 0)
    notify("info", t("Paste.remarked", { count: lines.length, first: lines.slice(0, 3).join(" ") }));
  return actors;
}
