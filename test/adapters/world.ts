// The system's own data models and compendium sources, with no Foundry around them.
import { resolveHit } from "../../src/rules/combat/hit";
import { LARGEST } from "../../src/rules/core/refusal";
import { apply } from "../../src/rules/ledger";
import { merge } from "../../tools/packs/document.ts";
import { readPack } from "../../tools/packs/sources.ts";
import { loadModels } from "../../tools/template/models.ts";

const models = await loadModels();
const PACKED = ["guns", "armour", "hand-weapons", "qualities"].flatMap((pack) => readPack(pack));

export function item(type, source, name = type) {
  const system = new models.Item[type](source);
  system.prepareDerivedData();
  return { id: name, name, label: name, type, system };
}

/** A compendium item by its name, with any changes to its fields. */
export function packed(name, changes = {}) {
  const found = PACKED.find((entry) => entry.name === name);
  if (!found) throw new Error(`No compendium has an item named "${name}".`);
  return item(found.type, merge(found.system, changes), name);
}

export function qualities() {
  return PACKED.filter(({ type }) => type === "quality").map(({ name }) => packed(name).system);
}

function prepared(source, parent) {
  const system = new models.Actor.character(source, { parent });
  system.prepareDerivedData();
  return system;
}

/** The `system` of a character. */
export function character(source = {}, items = [], statuses = []) {
  return prepared(source, {
    statuses: new Set(statuses),
    itemsOf: (type) => items.filter((each) => each.type === type),
  });
}

/** The character once a ledger has been written to them. */
export function stored(system, ledger) {
  return prepared(merge(system.toObject(), system.store(ledger)), system.parent);
}

/** A character from a case's fields. Their maximum Life is out of reach, so that any `lp` stands. */
export function person(fields, scores = {}, items = []) {
  const { lp = null, essence = null, stun = 0, fury = false, conscious = true, dead = false } = fields;
  const { worn = 0, natural = 0, kind, shield = 0 } = fields;
  const source = {
    attributes: Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }])),
    life: { value: lp, bonus: LARGEST },
    essence: { value: essence },
    shields: shield ? { [kind]: shield } : {},
    stun,
    fury,
  };
  const armour = [
    item("armour", { value: worn }),
    item("quality", { modifiers: [{ target: "naturalArmour", value: natural }] }),
  ];
  return character(source, [...armour, ...items], [!conscious && "unconscious", dead && "dead"].filter(Boolean));
}

/** A hit as its card shows it, and the target after Apply. `reply` is their defence or consent. */
export function struck(target, incoming, settings, reply = {}) {
  const hit = resolveHit(incoming, { ...target.defender, ...reply }, settings);
  return { hit, after: stored(target, apply(target.ledger, { ...hit, id: "case", posted: 1, basis: "", status: "" })) };
}

/** What each strike of a hit got through, in order. */
export function eachThrough({ steps }) {
  return steps.runs.flatMap(({ count, through }) => Array.from({ length: count }, () => through));
}
