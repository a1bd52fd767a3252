// A god's daily flux, on the Divine tab and on the sheet of a Place of Power that pays it.
import type { Person, PlaceOfPower } from "../documents/actor";
import { isKnownPlace } from "../features/divine";
import { incomeOf, patronisedPlaces } from "../features/effects";
import { t, translatedName } from "../platform/text";
import { actorAt, everyActor, isTemplate, requireGM } from "../platform/world";
import type { Commands } from "../ui/commands";
import { type Field, orNone } from "../ui/fields";
import { actorOptions } from "../ui/people";
import { rowIndex, rowKeys } from "./list-rows";
import { changeRows } from "./saving";
import { choiceOf, fieldOf, gmOnly } from "./schema-fields";

const LIST = "sources";

export interface IncomeView {
  lines: { name: string; flux: number }[];
  total: number;
  /** For a GM who is editing. */
  sources: { rows: { key: string; fields: Field[] }[] } | false;
}

export const SOURCE_COMMANDS: Commands<Person> = {
  addSource: (actor) => {
    requireGM();
    return changeRows(actor, LIST, (rows) => [...rows, { name: t("Income.worshippers"), flux: 1 }]);
  },
  removeSource: (actor, { data }) => {
    requireGM();
    return changeRows(actor, LIST, (rows) => rows.toSpliced(rowIndex(actor, LIST, data.row), 1));
  },
};

/** `inUse` is the key of the row that this user is typing in. */
export function incomeView(actor: Person, editing: boolean, inUse: string | undefined): IncomeView {
  const places = patronisedPlaces();
  const tributes = (places.get(actor.uuid) ?? []).map((place) => ({
    name: isKnownPlace(place) ? place.tableName : t("Income.unknownPlace"),
    flux: place.system.tribute,
  }));
  const rows = rowKeys(actor, LIST, inUse).map((key, index) => ({
    key,
    fields: [
      fieldOf(actor, `${LIST}.${index}.name`, "source", { id: `${key}-name` }),
      fieldOf(actor, `${LIST}.${index}.flux`, "tribute", { id: `${key}-flux` }),
    ],
  }));
  const { primalBase, sources } = actor.system;
  const base = primalBase > 0 ? [{ name: t("Field.primalBase"), flux: primalBase }] : [];
  return {
    lines: [...base, ...sources.map(({ name, flux }) => ({ name: translatedName(name), flux })), ...tributes],
    total: incomeOf(actor, places),
    sources: editing && game.user.isGM && { rows },
  };
}

/** A player is shown nothing of a place without a patron, and no name that is kept from them. */
export function patronFields(place: PlaceOfPower): Field[] {
  const { patron } = place.system;
  if (!patron && !game.user.isGM) return [];
  const gods = everyActor().filter((each) => each.isPerson() && each.system.isDeity && !isTemplate(each));
  const options = actorOptions(gods.filter(({ visible }) => visible));
  // One who is hidden, deleted or mortal again is still the choice.
  if (patron && !options.some(({ value }) => value === patron)) {
    const chosen = actorAt(patron);
    options.push({ value: patron, label: chosen?.visible ? chosen.tableName : t("Card.someone") });
  }
  return [
    { ...choiceOf(place, "patron", "patron", orNone(options)), ...gmOnly(), wide: true },
    ...(patron ? [fieldOf(place, "tribute", "tribute", gmOnly())] : []),
  ];
}
