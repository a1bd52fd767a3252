// The system's own data models and compendium sources, with no Foundry around them.
import { expandObject } from "../../table/data/objects.ts";
import { LARGEST } from "../../src/rules/core/refusal";
import { begun } from "../../src/rules/effects/giving";
import { merge } from "../../tools/packs/document.ts";
import { readPack } from "../../tools/packs/sources.ts";
import { loadModels } from "../../tools/template/models.ts";

const models = await loadModels();
const PACKED = ["guns", "armour", "hand-weapons", "qualities", "effects"].flatMap((pack) => readPack(pack));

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
    effects: new Map(),
    itemsOf: (type) => items.filter((each) => each.type === type),
  });
}

/** The character once these changes have been written to them. */
export function changed(system, changes) {
  return prepared(merge(system.toObject(), expandObject(changes)), system.parent);
}

/** The character once a ledger has been written. As in `write`, a loss takes the place of a stored value. */
export function stored(system, ledger) {
  return changed(system, { ...system.store(ledger), "life.value": null, "essence.value": null });
}

export function furious() {
  const { name, system } = PACKED.find((each) => each.type === "effect" && each.system.key === "fury");
  return begun([new models.Item.effect(system, { parent: { name } }).asRule], { id: "", time: 0, round: null })[0];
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
    effects: fury ? [furious()] : [],
  };
  const armour = [
    item("armour", { value: worn }),
    item("quality", { modifiers: [{ target: "naturalArmour", value: natural }] }),
  ];
  return character(source, [...armour, ...items], [!conscious && "unconscious", dead && "dead"].filter(Boolean));
}
