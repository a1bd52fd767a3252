// What 0.2.0 stored, as it is stored today. Gifts, taps, awards and rests each kept records of their own, which become
// the marks of their cards' steps. Fury, the breakdown and conditions become effects. To convert something more, add to
// `migrateActor` or to PASSES.
import { parsed } from "../../platform/schema";
import { Problem } from "../../platform/text";
import { actorAt, everyActor } from "../../platform/world";
import { flightId } from "../../rules/combat/resolve-attack";
import { sum } from "../../rules/core/terms";
import { type Yield, isTap } from "../../rules/divine/places";
import type { Effect } from "../../rules/effects/effect";
import { childId } from "../../rules/state/receipts";
import { type Mark, type Marks, markKey } from "../../rules/state/steps";
import type { Card, CardData, CardType } from "../cards";
import { migrateInflicts } from "./plain";
import { type Person, type Source, type Tools, isSource, oldIn, rows, setAside } from "./stored";

export const GM_NOTES = ["restUndone", "newDay"] as const;

/** Goods on their way. One that went back had the same id with "/back" after it, and `from` and `to` swapped. */
interface Parcel extends Omit<CardData<"handover">, "kind"> {
  id: string;
  kind: CardData<"handover">["kind"] | "return";
}

interface OldActor {
  /** A parcel's id, and then ":out", ":in" or ":refused". Items had stamps too. */
  stamps: string[];
  outbox: Parcel[];
  /** What a place has yielded, by card id, and the ids of the yields that a person has taken. */
  yields: (Yield & { id: string; taker: string })[];
  collected: string[];
  /** When the newest card whose receipt had been dropped was posted. */
  forgotten: number;
  receipts: (Partial<Yield> & { type: string; id: string; undone?: boolean; drama?: number })[];
  /** The ids of the lines of history whose purchase, or Undo, was cut short. */
  unfinished: string[];
  fury: boolean;
  /** Days left. */
  breakdown: number;
  /** The days that each rest took off a breakdown, by its receipt's id, oldest first. */
  rests: { id: string; days: number }[];
}

interface OldHandover {
  parcel: string;
  asked: boolean;
  returns: boolean;
}

const BACK = "/back";

const CONDITIONS = ["prone", "grappled", "blinded", "shaken", "crippledArm", "crippledLeg"];

/** The ids of the Active Effects that showed Fury and the breakdown. */
const ICONS = ["unisystemFury000", "unisystemBreak00"];

// As data loads.

/** A token inherits a blank `ticked` from its base actor, and a later write may have stored only half of one. */
function migrateRegeneration(source: Source): void {
  const { regenerated, ticked } = source;
  if (isSource(regenerated))
    source.ticked = { ...regenerated, ...(isSource(ticked) && ticked.combat !== "" && ticked) };
  delete source.regenerated;
}

export function migrateActor<T extends Source>(source: T): T {
  migrateRegeneration(source);
  const rests = rows(source.receipts).flatMap(({ id, rest }) =>
    isSource(rest) && rest.breakdown ? { id, days: rest.breakdown } : [],
  );
  const kept = ["stamps", "outbox", "yields", "collected", "forgotten", "fury", "breakdown"].filter(
    (key) => key in source,
  );
  const isOld = ({ type }: Source): boolean => ["award", "payment", "transfer"].includes(String(type));
  const receipts = rows(source.receipts).filter(isOld);
  const unfinished = rows(source.history).flatMap(({ id, stage = "done" }) => (stage === "done" ? [] : [id]));
  setAside(source, {
    ...Object.fromEntries(kept.map((key) => [key, source[key]])),
    ...(receipts.length > 0 && { receipts }),
    ...(unfinished.length > 0 && { unfinished }),
    ...(rests.length > 0 && { rests }),
  });
  for (const key of kept) delete source[key];
  for (const receipt of rows(source.receipts)) {
    delete receipt.posted;
    if (isSource(receipt.rest)) delete receipt.rest.breakdown;
  }
  for (const line of rows(source.history)) delete line.stage;
  return Object.assign(source, receipts.length > 0 && { receipts: rows(source.receipts).filter((r) => !isOld(r)) });
}

/** The upgrade empties `old` again, or stacks that are alike would differ in it. */
export function migrateGoods<T extends Source>(source: T): T {
  const { stamps } = source;
  if (!("old" in source) && Array.isArray(stamps) && stamps.length > 0) setAside(source, { stamps });
  delete source.stamps;
  return source;
}

export function migrateAttack<T extends Source>(source: T): T {
  if (isSource(source.blow)) migrateInflicts(source.blow);
  return source;
}

/** Each attack of a volley had every field of a card. */
export function migrateVolley<T extends Source>(source: T): T {
  for (const { record } of rows(source.attacks)) if (isSource(record)) delete migrateAttack(record).card;
  return source;
}

/** A return is read as the handover that it undoes. */
function handoverIn({ id: _id, kind, from, to, item, ...goods }: Parcel): CardData<"handover"> {
  const data = item ? parsed<{ system: Source }>(item) : null;
  const { stamps: _stamps, ...system } = migrateInflicts(data?.system ?? {});
  const json = data ? JSON.stringify({ ...data, system: { ...system, old: "" } }) : "";
  if (kind !== "return") return { ...goods, item: json, kind, from, to };
  return { ...goods, item: json, kind: from === to ? "purchase" : "gift", from: to, to: from };
}

function recordOf({ id, kind }: Parcel, asked: boolean): Source & OldHandover {
  return { parcel: id.replace(BACK, ""), asked, returns: kind === "return" };
}

export function migrateHandover<T extends Source>(source: T): T {
  if (!isSource(source.parcel)) return source;
  const parcel = parsed<Parcel>(JSON.stringify(source.parcel));
  setAside(source, recordOf(parcel, source.asked === true));
  delete source.parcel;
  delete source.asked;
  return Object.assign(source, { ...handoverIn(parcel), ...source });
}

/**
 * I Think I'm Ok had a type of its own, and stays stored under it. system.json must go on declaring `healing`, since
 * Foundry's server runs none of this and holds a message of an undeclared type to be invalid.
 */
export function migrateMessage<T extends Source>(source: T): T {
  if (source.type !== "healing" || !isSource(source.system)) return source;
  const { life, ...system } = source.system;
  return Object.assign(source, {
    type: "care",
    system: { kind: "imOk", base: life, patients: [system.actor], ...system },
  });
}

// Reading the old records.

function cardsOf<Type extends CardType>(type: Type): Card<Type>[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.filter((message): message is Card<Type> => message.type === type);
}

/** The GM's notes of one kind, by the id of the card that they answer. */
function rulings(kind: CardData<"note">["kind"]): Map<string, Card<"note">> {
  const notes = cardsOf("note").filter(({ author, system }) => system.kind === kind && author?.isGM);
  return new Map(notes.map((note) => [note.system.card, note]));
}

function oldOf(uuid: string): Partial<OldActor> {
  return oldIn<OldActor>(actorAt(uuid)?.system ?? {});
}

function oldReceipt(uuid: string, id: string): OldActor["receipts"][number] | undefined {
  return oldOf(uuid).receipts?.find((receipt) => receipt.id === id);
}

function hasReceipt(uuid: string, id: string): boolean {
  const actor = actorAt(uuid);
  return actor !== null && actor.isTarget() && actor.system.receipts.some((receipt) => readdressed(receipt.id) === id);
}

function wasTooOld({ timestamp }: Card, uuid: string): boolean {
  return timestamp <= (oldOf(uuid).forgotten ?? 0);
}

function itemsOf(uuid: string): Item.Implementation[] {
  return actorAt(uuid)?.items.contents ?? [];
}

function stampsOn(item: Item.Implementation): string[] {
  return oldIn<OldActor>(item.system).stamps ?? [];
}

function hasStamp(uuid: string, stamp: string): boolean {
  return [...(oldOf(uuid).stamps ?? []), ...itemsOf(uuid).flatMap(stampsOn)].includes(stamp);
}

/** A duplicate or a token inherited parcels that were not its own. */
function outboxOf(uuid: string): Parcel[] {
  return oldOf(uuid).outbox?.filter(({ from }) => from === uuid) ?? [];
}

/** How far one parcel got. It was listed before its item left, and struck out once it had arrived. */
function journeyOf(id: string, from: string, to: string): { listed?: Parcel; sent: boolean; arrived: boolean } {
  const listed = outboxOf(from).find((parcel) => parcel.id === id);
  const hasLeft = hasStamp(from, `${id}:out`) || (listed !== undefined && !actorAt(from)?.items.has(listed.itemId));
  const arrived = hasStamp(to, `${id}:in`) || (hasLeft && !listed);
  return { listed, sent: hasLeft || arrived, arrived };
}

// Writing today's.

function marksOn(actor: Actor.Implementation): Marks {
  return actor.isTarget() || actor.isPlace() ? actor.system.steps : {};
}

async function amend(card: ChatMessage.Implementation, system: Source): Promise<void> {
  if (!(await card.update({ system }, { diff: false }))) throw new Problem("writeCancelled", { name: card.alias });
}

/** A step's actor, and its mark if it has been taken. */
type OldStep = [uuid: string, mark: Mark | false | undefined];

/** Gathers marks, so that each actor is written once however long the log is. A mark that is there already stands. */
class Marking {
  private readonly marks = new Map<Actor.Implementation, Record<string, Mark>>();
  private readonly refunds = new Map<Actor.Implementation, number>();
  private readonly cards = new Map<Card, Source>();

  /** The refund is in the same write as the mark, so it is made once. */
  mark(uuid: string, key: string, mark: Mark, refund: number = 0): void {
    const actor = actorAt(uuid);
    if (!actor || marksOn(actor)[key]) return;
    this.marks.set(actor, Object.assign(this.marks.get(actor) ?? {}, { [key]: mark }));
    this.refunds.set(actor, (this.refunds.get(actor) ?? 0) + refund);
  }

  /** `fields` are other changes to the card. */
  steps(card: Card, steps: readonly OldStep[], fields: Source = {}, refund: number = 0): void {
    const copy: Record<number, Mark> = {};
    steps.forEach(([uuid, mark], index) => {
      if (!mark) return;
      this.mark(uuid, `${card.id}-${index}`, mark, refund);
      if (!card.system.marks[index]) copy[index] = mark;
    });
    if (Object.keys(copy).length > 0) this.cards.set(card, { ...fields, marks: copy });
  }

  async save({ write }: Tools): Promise<void> {
    // A token goes before its base actor, whose marks it would take for its own.
    for (const actor of everyActor()) {
      const [steps, refund] = [this.marks.get(actor), this.refunds.get(actor)];
      const credits = refund && actor.isTarget() ? actor.system._source.credits + refund : undefined;
      if (steps) await write(actor, { steps, credits });
    }
    for (const [card, system] of this.cards) await amend(card, system);
  }
}

const [DONE, UNDONE, DECLINED]: [Mark, Mark, Mark] = [{ state: "done" }, { state: "undone" }, { state: "declined" }];

/** A share whose receipt was dropped went the way of the others. If none is left to tell, it cannot be undone. */
function markAwards(marking: Marking): void {
  for (const card of cardsOf("award")) {
    const shares = card.system.shares.map(({ uuid }) => ({ uuid, receipt: oldReceipt(uuid, card.id) }));
    const undone = shares.some(({ receipt }) => receipt?.undone);
    const dropped = undone ? UNDONE : shares.some(({ receipt }) => receipt) ? DONE : DECLINED;
    const steps = shares.map(({ uuid, receipt }): OldStep => {
      if (receipt) return [uuid, receipt.undone ? UNDONE : DONE];
      return [uuid, (wasTooOld(card, uuid) || !actorAt(uuid)) && dropped];
    });
    marking.steps(card, steps, { undone });
  }
}

/** Undo removed a healing's receipt, and each sleeper's could be undone alone. Bystanders were not listed. */
function markCare(marking: Marking): void {
  const [undoneRests, everyone] = [rulings("restUndone"), everyActor().map(({ uuid }) => uuid)];
  for (const card of cardsOf("care")) {
    const { kind, patients, places } = card.system;
    const undone = undoneRests.has(card.id);
    const healing = (uuid: string): OldStep => {
      const stands = hasReceipt(uuid, kind === "imOk" ? card.id : childId(card.id, uuid)) || wasTooOld(card, uuid);
      return [uuid, !undone && (stands || !actorAt(uuid)) ? DONE : UNDONE];
    };
    if (kind === "imOk") marking.steps(card, patients.map(healing));
    if (kind !== "rest") continue;
    const bystanders = everyone.filter((uuid) => !patients.includes(uuid) && hasReceipt(uuid, childId(card.id, uuid)));
    const reopened = places.map(({ uuid }): OldStep => [uuid, undone ? UNDONE : DONE]);
    marking.steps(card, [...patients.map(healing), ...reopened, ...bystanders.map(healing)], { undone, bystanders });
  }
}

function markProposals(marking: Marking): void {
  const [prices, refusals] = [rulings("price"), rulings("decline")];
  for (const card of cardsOf("proposal")) {
    const [{ id }, { kind, actor, place }] = [card, card.system];
    if (isTap(kind)) {
      const gain = oldOf(place).yields?.find((each) => each.id === id) ?? oldReceipt(actor, id);
      const taken = oldOf(actor).collected?.includes(id) || (gain !== undefined && !actorAt(actor));
      const facts = { essence: gain?.essence ?? 0, flux: gain?.flux ?? 0, base: gain?.base ?? 0 };
      const yielded = gain || taken ? { ...DONE, facts } : refusals.has(id) && DECLINED;
      marking.steps(card, [
        [place, yielded],
        [actor, taken && DONE],
      ]);
      continue;
    }
    const price = oldReceipt(actor, id)?.drama ?? prices.get(id)?.system.amount;
    if (typeof price === "number") marking.mark(actor, id, { ...DONE, facts: { price } });
    else if (refusals.has(id) || wasTooOld(card, actor)) marking.mark(actor, id, DECLINED);
  }
}

/** The cards of each parcel, by its id. The first is the one that stays. */
function parcelCards(): Map<string, Card<"handover">[]> {
  const old = (card: Card): Partial<OldHandover> => oldIn<OldHandover>(card.system);
  const cards = cardsOf("handover")
    .filter((card) => old(card).parcel)
    .sort((a, b) => Number(old(a).returns) - Number(old(b).returns) || a.timestamp - b.timestamp);
  return Map.groupBy(cards, (card) => old(card).parcel ?? "");
}

/** The stack that a parcel joined, and how many of it did not come in a parcel. */
function arrivalOf(id: string, { to, name }: CardData<"handover">, all: ReturnType<typeof parcelCards>): Mark {
  const items = itemsOf(to);
  const item = items.find((each) => stampsOn(each).includes(`${id}:in`)) ?? items.find((each) => each.name === name);
  if (!name || !item) return DONE;
  const joined = stampsOn(item).flatMap((stamp) => (stamp.endsWith(":in") ? stamp.slice(0, -":in".length) : []));
  const kept = [...new Set([id, ...joined])].filter((each) => !hasStamp(to, `${each}${BACK}:out`));
  const arrived = sum(kept.map((each) => all.get(each)?.[0]?.system.quantity ?? 0));
  const held = Number(foundry.utils.getProperty(item.system, "quantity") ?? 0);
  return { ...DONE, facts: { itemId: item.id ?? "", before: Math.max(0, held - arrived) } };
}

function markHandovers(marking: Marking): void {
  const all = parcelCards();
  for (const [id, [card, ...others]] of all) {
    if (!card) continue;
    const { kind, from, to, credits } = card.system;
    const records = [card, ...others].map(({ system }) => oldIn<OldHandover>(system));
    const [out, back] = [journeyOf(id, from, to), journeyOf(id + BACK, to, from)];
    // Once a sender is deleted, only a card that they posted shows that the goods left.
    const sent = out.sent || (!actorAt(from) && records.some(({ asked }) => !asked));
    const sentBack = back.sent || (!actorAt(to) && records.some(({ returns }) => returns));
    const arrival = out.arrived && arrivalOf(id, card.system, all);
    if (kind === "purchase") {
      // One that was paid for and never came, or went back and was never repaid, is repaid now.
      const refund = sent && !back.arrived && (sentBack || !arrival) ? credits : 0;
      marking.steps(card, [[to, (!sentBack && arrival) || UNDONE]], {}, refund);
      continue;
    }
    const isAsked = records.every(({ asked }) => asked) && !hasStamp(from, `${id}:refused`) && actorAt(to) !== null;
    const leaving = back.arrived ? UNDONE : sent || sentBack ? DONE : !isAsked && DECLINED;
    // What is on its way is what its sender listed, with any rounds that were spent before it was sent back.
    const listed = back.sent ? back.listed : out.listed;
    const steps: OldStep[] = [
      [from, leaving],
      [to, sentBack ? UNDONE : arrival],
    ];
    marking.steps(card, steps, listed ? { item: handoverIn(listed).item } : {});
  }
}

/** One time stood for every receipt that had been dropped. Each card that was too old gets a mark of its own. */
function markDropped(marking: Marking): void {
  const drop = (card: Card, uuid: string, id: string): void => {
    if (wasTooOld(card, uuid) && !hasReceipt(uuid, id)) marking.mark(uuid, markKey(id), DONE);
  };
  const dropHits = (card: Card, id: string, { targets }: Pick<CardData<"attack">, "targets">): void => {
    for (const { actorUuid } of targets)
      for (const each of [childId(id, actorUuid), flightId(id, actorUuid)]) drop(card, actorUuid, each);
  };
  for (const card of cardsOf("attack")) dropHits(card, card.id, card.system._source);
  for (const card of cardsOf("volley"))
    card.system._source.attacks.forEach(({ record }, index) => dropHits(card, childId(card.id, `${index}`), record));
  for (const card of cardsOf("care").filter(({ system: { kind } }) => kind !== "rest" && kind !== "imOk"))
    for (const uuid of card.system.patients) drop(card, uuid, childId(card.id, uuid));
  const frights = new Set(cardsOf("request").flatMap(({ id, system }) => (system.fear ? id : [])));
  for (const card of cardsOf("test")) if (frights.has(card.system.card)) drop(card, card.system.actor, card.id);
}

// The passes.

/** An attack of a volley had an id of its own: the volley's, which ended in 00, with its number from 01 for an ending. */
function partAt(id: string): { card: string; part: number } | null {
  const [, start, number] = /^(\w{14})(\d\d)$/.exec(id) ?? [];
  const volley: ChatMessage.Implementation | undefined = game.messages.get(`${start}00`);
  return volley?.type === "volley" && !game.messages.has(id) ? { card: `${start}00`, part: Number(number) - 1 } : null;
}

/** Any text, in which each receipt id that began with such an id now begins with the attack's address. */
function readdressed(text: string): string {
  return text.replaceAll(/\b\w{16}(?=\/)/g, (id) => {
    const address = partAt(id);
    return address ? childId(address.card, `${address.part}`) : id;
  });
}

async function addressVolleys({ write }: Tools): Promise<void> {
  for (const card of [...cardsOf("test"), ...cardsOf("note"), ...cardsOf("flight")]) {
    const [address, receipt] = [partAt(card.system.card), "receipt" in card.system ? card.system.receipt : ""];
    const fields = { ...address, ...(readdressed(receipt) !== receipt && { receipt: readdressed(receipt) }) };
    if (Object.keys(fields).length > 0) await amend(card, fields);
  }
  // Base actors go first, so that their tokens inherit the change and need no copy of their own.
  for (const actor of everyActor().toReversed()) {
    if (!actor.isTarget()) continue;
    const wounds = actor.isPerson() ? actor.system._source.wounds : undefined;
    const stored = JSON.stringify({ wounds, receipts: actor.system._source.receipts });
    // This write drops the receipts of awards and payments, so their marks must have been written by now.
    if (readdressed(stored) !== stored) await write(actor, parsed(readdressed(stored)));
  }
}

/** Fury and the breakdown, which were fields of their own. */
export function effectsInFields(actor: Person, { begin }: Tools): Effect[] {
  const { fury, breakdown = 0 } = oldIn<OldActor>(actor.system);
  return [
    ...(fury ? begin(actor, "fury", "") : []),
    ...(breakdown > 0 ? begin(actor, "breakdown", "", breakdown) : []),
  ];
}

/** A condition named the receipt that gave it. A later one that would have given the same keeps it on after an Undo. */
function effectsInStatuses(actor: Person, { begin, statusOf }: Tools): Effect[] {
  const { receipts } = actor.system;
  return actor.effects.contents.flatMap(({ flags, statuses }) => {
    const by = readdressed(flags.unisystem?.givenBy ?? "");
    const key = CONDITIONS.find((each) => statuses.has(statusOf({ key: each })));
    if (!by || !key) return [];
    const heirs = receipts
      .slice(receipts.findIndex(({ id }) => readdressed(id) === by) + 1)
      .filter((receipt) => "conditions" in receipt && receipt.conditions.includes(key));
    return [by, ...heirs.map(({ id }) => readdressed(id))].flatMap((id) => begin(actor, key, id));
  });
}

/** Undo brings back what a healing ended, so each rest is given the breakdown as it would be without it and later rests. */
function receiptsWithBreakdowns(actor: Person, { begin }: Tools): Source[] {
  const { rests = [], breakdown = 0 } = oldIn<OldActor>(actor.system);
  return actor.system._source.receipts.map((receipt) => {
    const at = rests.findIndex(({ id }) => id === receipt.id);
    if (at < 0) return { ...receipt };
    const days = breakdown + sum(rests.slice(at).map((rest) => rest.days));
    return { ...receipt, ended: begin(actor, "breakdown", receipt.id, days) };
  });
}

/** Base actors go first, so that a token which differs from its own is given a list of its own. */
async function giveEffects(tools: Tools): Promise<void> {
  for (const actor of everyActor().toReversed()) {
    if (!actor.isPerson()) continue;
    const byHand = actor.system.effects.filter(({ byStatus }) => byStatus);
    // This write drops the receipts of awards and payments, so their marks must have been written by now.
    await tools.write(actor, {
      effects: [...effectsInFields(actor, tools), ...effectsInStatuses(actor, tools), ...byHand],
      receipts: receiptsWithBreakdowns(actor, tools),
      wounds: actor.system._source.wounds,
    });
    // Each old icon becomes its effect's own, and so goes when that ends.
    for (const effect of actor.effects) {
      const { givenBy, icon } = effect.flags.unisystem ?? {};
      if (!icon && (givenBy || ICONS.includes(effect.id ?? "")))
        await effect.update({ flags: { unisystem: { icon: true } } });
    }
  }
}

/** It is for the GM and the owners alone, since nothing says who else was meant to know. */
async function postLost(type: "handover" | "proposal", _id: string, uuids: string[], fields: Source): Promise<void> {
  const actors = uuids.flatMap((uuid) => actorAt(uuid) ?? []);
  const mentions = actors.map(({ uuid, token, prototypeToken, name, hasPlayerOwner }) => ({
    actorUuid: uuid,
    tokenUuid: token?.uuid ?? "",
    name: token?.name ?? (hasPlayerOwner ? name : prototypeToken.name || name),
    hidden: token?.hidden ?? false,
  }));
  const readers = game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));
  const data = { _id, type, system: { ...fields, actor: uuids[0], mentions }, whisper: readers.map(({ id }) => id) };
  if (!(await ChatMessage.implementation.create(data, { keepId: true }))) throw new Problem("notPosted");
}

/** Goods and yields could wait with no card. Today nothing else would finish them. */
async function postLostCards(): Promise<void> {
  const shown = parcelCards();
  for (const { uuid } of everyActor()) {
    for (const parcel of outboxOf(uuid)) {
      const [record, { sent, arrived }] = [recordOf(parcel, false), journeyOf(parcel.id, uuid, parcel.to)];
      if (!sent || arrived || shown.has(record.parcel) || game.messages.has(record.parcel)) continue;
      const handover = handoverIn(parcel);
      const fields = { ...handover, old: JSON.stringify(record) };
      await postLost("handover", record.parcel, [handover.from, handover.to], fields);
    }
    for (const { id, taker, essence, flux, base } of oldOf(uuid).yields ?? []) {
      if (game.messages.has(id) || !actorAt(taker) || oldOf(taker).collected?.includes(id)) continue;
      const kind = base > 0 ? "rip" : flux > 0 ? "bleed" : "draw";
      await postLost("proposal", id, [taker, uuid], { kind, place: uuid, essence });
    }
  }
}

function writeMarks(tools: Tools): Promise<void> {
  const marking = new Marking();
  for (const mark of [markAwards, markCare, markProposals, markHandovers, markDropped]) mark(marking);
  return marking.save(tools);
}

/** The first card now tells all of a parcel's story. Any other would move the same goods again. */
async function deleteSecondCards(): Promise<void> {
  for (const card of [...parcelCards().values()].flatMap((cards) => cards.slice(1))) {
    // A card that names nobody has no steps, which deleting it would first try to finish.
    await amend(card, { from: "", to: "" });
    await card.delete();
  }
}

/** Base actors go first, so that their tokens inherit the change and need no copy of their own. */
async function clearStamps({ write }: Tools): Promise<void> {
  for (const holder of [game, ...everyActor().toReversed()]) {
    const items: Item.Implementation[] = holder.items.contents;
    for (const item of items) if (stampsOn(item).length > 0) await write(item, { old: "" });
  }
}

/** A line whose purchase or Undo was cut short stands if its item has the level that it paid for. */
async function closePurchases({ write }: Tools): Promise<void> {
  for (const actor of everyActor().toReversed()) {
    const { unfinished } = oldOf(actor.uuid);
    if (!unfinished || !actor.isPerson()) continue;
    const levelOf = (id: string): number =>
      Number(foundry.utils.getProperty(actor.items.get(id) ?? {}, "system.level"));
    const { history } = actor.system._source;
    const kept = history.filter(({ id, subject, level }) => !unfinished.includes(id) || levelOf(subject) >= level);
    await write(actor, { history: kept });
  }
}

/** In order. Each must change nothing when it is run again. */
const PASSES: ((tools: Tools) => Promise<void>)[] = [
  postLostCards,
  writeMarks,
  giveEffects,
  addressVolleys,
  deleteSecondCards,
  clearStamps,
  closePurchases,
];

export async function upgrade(tools: Tools): Promise<void> {
  for (const pass of PASSES) await pass(tools);
}
