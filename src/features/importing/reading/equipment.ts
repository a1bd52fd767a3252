// Weapons, armour and gear.
import type { Range } from "../../../rules/combat/shooting";
import { type Attribute, isAttribute } from "../../../rules/core/attributes";
import type { DamageType } from "../../../rules/core/blow";
import { LARGEST } from "../../../rules/core/refusal";
import { plainName } from "../../../rules/core/skills";
import { type ItemDraft, NO_DICE, type PeerItem, draftOf } from "./drafts";
import type { Stock } from "./matching";
import { type Formula, readFormula } from "./formula";
import { type PeerRecord, toNumber } from "./record";

/** In the order of their menu, since a type is stored by index or by name. Null is a type that we lack. */
const DAMAGE_TYPES: readonly (readonly [string, DamageType | null])[] = [
  ["none", "blunt"],
  ["twohanded", "blunt"],
  ["slashing", "slashing"],
  ["stabbing", "stabbing"],
  ["bullets", "bullet"],
  ["hollowpoint", "hollowPoint"],
  ["armorpiercing", "armourPiercing"],
  ["shotgun", "shot"],
  ["explosive", null],
  ["poison", null],
  ["corrosive", null],
  ["slug", "bullet"],
  ["buckshot", "shot"],
  ["birdshot", "shot"],
];

/** More of a name is a description. */
const MOST_WORDS = 12;

const FIRED: readonly DamageType[] = ["bullet", "hollowPoint", "armourPiercing", "shot"];

/** One that cannot be read stays behind, to be reported. */
export function takeFormula(fields: PeerRecord, path: string): Formula | undefined {
  const formula = readFormula(String(fields.peek(path) ?? "").trim());
  if (formula) fields.text(path);
  return formula;
}

/** A quantity that was never filled in must not disarm anyone, so what is `inUse` is at least one. */
function carried({ fields }: PeerItem, inUse: boolean = false): { quantity: number; weight: number } {
  const quantity = Math.max(Number(inUse), fields.whole("qty", 0, LARGEST) ?? 1);
  return { quantity, weight: fields.decimal("encumbrance", 0, LARGEST) ?? 0 };
}

function takeType(fields: PeerRecord): { name: string; type: DamageType } {
  const stored = String(fields.peek("damage_type") ?? "").trim() || "none";
  const [name = "", type] =
    DAMAGE_TYPES[toNumber(stored) ?? -1] ?? DAMAGE_TYPES.find(([key]) => key === plainName(stored)) ?? [];
  if (type) fields.text("damage_type");
  else if (name) fields.set("damage_type", name);
  return { name, type: type ?? "energy" };
}

/** Classic lists five bands, of which ours are the middle three. The whole list is reported as well. */
function takeRange(fields: PeerRecord): { range?: Record<Range, number | undefined> } {
  const bands = String(fields.peek("range")).split("/").map(toNumber);
  if (!bands.every((band = -1) => Number.isInteger(band) && band >= 0 && band <= LARGEST)) return {};
  if (bands.length === 3) fields.text("range");
  const [short, medium, long] = bands.length === 5 ? bands.slice(1) : bands;
  return bands.length === 3 || bands.length === 5 ? { range: { short, medium, long } } : {};
}

/** From its own field, or from the books' way of writing it: "D4(2) x Strength". */
function takeScale(fields: PeerRecord): Attribute | "" {
  const damage = String(fields.peek("damage"));
  const written = /[x×*] ?str(ength)?$/i.exec(damage.trim());
  if (written) fields.set("damage", damage.trim().slice(0, written.index));
  const chosen = plainName(String(fields.peek("damage_cha_multiplier")));
  if (isAttribute(chosen) || chosen === "none") fields.text("damage_cha_multiplier");
  return isAttribute(chosen) ? chosen : written ? "strength" : "";
}

/** Every run of whole words in a name, the longest first. */
function phrases(name: string): string[] {
  const words = name
    .split(/[\s(),/-]+/)
    .map(plainName)
    .filter(Boolean)
    .slice(0, MOST_WORDS);
  const runs = words.flatMap((_, from) => words.slice(from).map((_word, more) => words.slice(from, from + more + 1)));
  return runs.toSorted((a, b) => b.length - a.length).map((run) => run.join(""));
}

/** Their weapons name no skill. A Bow goes to a skill called Bow, and an Assault Rifle to Guns (Assault Rifle) before Guns (Rifle). */
function namesake(weapon: string, skills: readonly ItemDraft[]): { skill: unknown; skillType: unknown } | undefined {
  const singular = (name: unknown): string => plainName(String(name)).replace(/s$/, "");
  const found = phrases(weapon)
    .map((phrase) => skills.find(({ name, system }) => singular(system.type || name) === singular(phrase)))
    .find(Boolean);
  return found && { skill: found.system.key, skillType: found.system.type ?? "" };
}

/** One of ours keeps its own figures only where their sheet gives no damage. */
export function weaponDraft(
  item: PeerItem,
  ours: Stock | undefined,
  skills: readonly ItemDraft[],
  neverPlayed: boolean,
): ItemDraft {
  const { fields } = item;
  const { name, type } = takeType(fields);
  const scale = takeScale(fields);
  const damage = takeFormula(fields, "damage");
  if (ours && damage?.figure === 0 && !damage.dice) return draftOf(item, "weapon", carried(item, true), ours);
  const magazine = fields.whole("capacity.max", 0, LARGEST) ?? 0;
  const loaded = fields.whole("capacity.value", 0, magazine) ?? magazine;
  const thrown = item.type === "grenade";
  const range = takeRange(fields);
  const ranged = thrown || magazine > 0 || FIRED.includes(type) || "range" in range || ours?.system.ranged === true;
  const auto = [fields.flag("allowedFireModes.automatic"), fields.flag("allowedFireModes.burst")].includes(true);
  fields.ignore(/^(damage_string|damage_types\..*|equipped)$/);
  return draftOf(
    item,
    "weapon",
    {
      ...carried(item, !thrown),
      ...range,
      dice: damage?.dice ?? NO_DICE,
      base: damage?.figure ?? 0,
      bonus: 1,
      damageType: name === "none" && magazine > 0 ? "bullet" : type,
      scale,
      scaleBonus: fields.whole("damage_cha_multiplier_modifier", -LARGEST, LARGEST) ?? 0,
      twoHanded: name === "twohanded",
      ranged,
      skill: ours?.system.skill ?? (thrown ? "sports" : ranged ? "guns" : "meleeWeapons"),
      ...namesake(item.name, skills),
      area: thrown || name === "explosive",
      radius: fields.whole("radius", 0, LARGEST) ?? null,
      rounds: { max: magazine, value: loaded === magazine || (loaded === 0 && neverPlayed) ? null : loaded },
      single: fields.flag("allowedFireModes.semi") ?? true,
      auto,
      note: fields.text("ammo_type"),
    },
    ours,
  );
}

/** Their armour is any item with an armour value. */
export function gearDraft(item: PeerItem, ours: Stock | undefined): ItemDraft {
  const { fields } = item;
  const armour = takeFormula(fields, "armor_value");
  const worn = fields.flag("equipped") ?? false;
  // A value that could not be read is still armour if it has a number in it, and "none" is not.
  const protects =
    item.type === "armor" ||
    (armour ? armour.figure > 0 || armour.dice : /\d/.test(String(fields.peek("armor_value"))));
  if (!protects)
    return draftOf(item, ours?.type ?? "gear", { ...carried(item), ...(ours?.type === "armour" && { worn }) }, ours);
  return draftOf(
    item,
    "armour",
    {
      ...carried(item, worn),
      value: armour?.figure ?? 0,
      dice: armour?.dice ?? NO_DICE,
      worn,
    },
    ours?.type === "armour" ? ours : undefined,
  );
}
