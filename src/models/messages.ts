// Every kind of message but attacks, which are in attack-messages.ts.
import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { DEFENCES } from "../rules/combat/defence";
import { BANDS } from "../rules/combat/shooting";
import { CHOSEN_COVERS } from "../rules/combat/sighting";
import { WOUND_TESTS } from "../rules/combat/wounds";
import { ATTRIBUTES } from "../rules/core/attributes";
import { TAPS } from "../rules/divine/places";
import { EFFECT_TESTS } from "../rules/effects/effect";
import { CARE_KINDS } from "../rules/state/care";
import { chargeSchema } from "./books";
import { spellField, timeSchema } from "./effects";
import { type Schema, choice, flag, group, list, maybe, maybeWhole, tally, text, whole } from "./fields";
import { linked } from "./linked";
import { OLD_GM_NOTES, OLD_NOTES, migrateHandover, withOld } from "./migrations";

const { TypeDataModel } = foundry.abstract;

const PURPOSES = [
  "test",
  "initiative",
  "violence",
  "answer",
  "breakFree",
  ...EFFECT_TESTS,
  ...DEFENCES,
  ...WOUND_TESTS,
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** These count only when a GM posts them. */
export const GM_NOTES = [
  "badLuck",
  "override",
  "overrule",
  "price",
  "decline",
  "breakdown",
  "release",
  "endScene",
  "refillLuck",
  "refillFlux",
  ...OLD_GM_NOTES,
] as const;
const NOTE_KINDS = [
  "heroicFeat",
  "luck",
  "righteousFury",
  "consent",
  "dropOut",
  "aim",
  "gather",
  "undo",
  "undoneDeath",
  "woke",
  "raised",
  "fearUndone",
  ...OLD_NOTES,
  ...GM_NOTES,
] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

const PROPOSAL_KINDS = ["plotTwist", "backFromTheDead", ...TAPS] as const;

/** `skill` is a name, since the card must outlive the item. Where it is blank, each reader's language names `skillKey`. */
const task = () => ({ attributes: list(choice(ATTRIBUTES)), skill: text(), skillKey: text() }) satisfies Schema;

const test = () =>
  ({
    ...linked(),
    ...task(),
    purpose: choice(PURPOSES),
    /** That of the request or link that called for it. */
    title: text(),
    /** The UUID of the vehicle that it was rolled for. */
    vehicle: text(),
    /** For a wound test, the id of the hit's receipt, or of this message where no hit called for it. For a test against an effect, its key. For a long task, the round. */
    receipt: text(),
  }) satisfies Schema;

export class TestModel extends TypeDataModel<ReturnType<typeof test>, ChatMessage.Implementation> {
  static override defineSchema = test;
}

const note = () =>
  ({
    ...linked(),
    kind: choice(NOTE_KINDS),
    amount: maybeWhole(),
    names: list(text()),
    /** The UUIDs of those whom End Scene or the like changes. Each is a step. */
    swept: list(text()),
    overrule: maybe({ range: choice(["", ...BANDS]), cover: choice(["", ...CHOSEN_COVERS]) }),
  }) satisfies Schema;

/** A spend or a ruling: both the announcement and the record. */
export class NoteModel extends TypeDataModel<ReturnType<typeof note>, ChatMessage.Implementation> {
  static override defineSchema = note;
}

const award = () =>
  ({
    ...linked(),
    kind: choice(["award", "pay", "episode"]),
    /** What it is for, in the GM's words. */
    reason: text(),
    /** How the credits were split: see splitPay. */
    pay: maybe({ sum: tally(), shipShare: tally(), heads: tally() }),
    /** `luck` and `badLuck` are the spent points that the end of an episode gives back. `charge` is its running costs. */
    shares: list(
      group({
        uuid: text(),
        credits: tally(),
        experience: tally(),
        drama: tally(),
        luck: tally(),
        badLuck: tally(),
        charge: maybe(chargeSchema()),
      }),
    ),
  }) satisfies Schema;

/** Credits, experience and Drama Points for several actors. Each share is a step. */
export class AwardModel extends TypeDataModel<ReturnType<typeof award>, ChatMessage.Implementation> {
  static override defineSchema = award;
}

const care = () =>
  ({
    ...linked(),
    kind: choice(CARE_KINDS),
    /** A power's name and picture, or the GM's reason. */
    name: text(),
    img: text(),
    /** Life, or for a rest its days. */
    base: tally(),
    perLevel: tally(),
    /** The stun that I Think I'm Ok cleared. */
    stun: tally(),
    spell: spellField(),
    patients: list(text()),
    ...timeSchema(),
    /** Those for whom the days of a rest only go by. */
    bystanders: list(text()),
  }) satisfies Schema;

/** A treatment, a repair, a healing power, the GM's healing, a rest or I Think I'm Ok. Each patient keeps a receipt of it. */
export class CareModel extends TypeDataModel<ReturnType<typeof care>, ChatMessage.Implementation> {
  static override defineSchema = care;
}

const handover = () =>
  ({
    ...withOld(linked()),
    kind: choice(["gift", "loot", "purchase", "offer", "sale", "bill", "debt"]),
    /** Actor UUIDs. Someone who buys, sells or pays is both. */
    from: text(),
    to: text(),
    /** The giver's item. Blank for credits, and for a purchase. */
    itemId: text(),
    /** The item that arrives, as JSON. Blank for credits. */
    item: text(),
    /** The item's name, or what a bill is for. */
    name: text(),
    img: text(),
    quantity: tally(),
    /** Those that are given, or the price. */
    credits: whole(),
    /** The id of the offer that a sale answers. */
    offer: text(),
  }) satisfies Schema;

/** Goods that change hands. */
export class HandoverModel extends TypeDataModel<ReturnType<typeof handover>, ChatMessage.Implementation> {
  static override defineSchema = handover;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateHandover(source));
  }
}

const proposal = () =>
  ({
    ...linked(),
    kind: choice(PROPOSAL_KINDS),
    text: text(),
    place: text(),
    essence: tally(),
  }) satisfies Schema;

/** Something that waits for the GM's word. `text` is the twist, or the name of the place. */
export class ProposalModel extends TypeDataModel<ReturnType<typeof proposal>, ChatMessage.Implementation> {
  static override defineSchema = proposal;
}

const request = () =>
  ({
    ...linked(),
    ...task(),
    need: tally(),
    modifier: tally(),
    blind: flag(),
    opposed: flag(),
    title: text(),
    /** What the rivals roll. Null where everyone rolls the same. */
    against: maybe(task()),
    asked: list(group({ uuid: text(), name: text(), rival: flag() })),
    /** What failing a fear test costs. Null for any other request. */
    fear: maybe({ essence: tally() }),
  }) satisfies Schema;

export class RequestModel extends TypeDataModel<ReturnType<typeof request>, ChatMessage.Implementation> {
  static override defineSchema = request;
}

const longTask = () =>
  ({
    ...linked(),
    /** See LongTask in src/rules/tasks/standing.ts. */
    task: group({
      title: text(),
      chase: flag(),
      goal: tally(),
      hidden: flag(),
      rounds: tally(),
      minutes: tally(),
      allowed: list(group(task())),
      members: list(
        group({ uuid: text(), name: text(), quarry: flag(), dropped: flag(), speed: tally(), ship: flag() }),
      ),
      entries: list(group({ uuid: text(), round: tally(), levels: tally() })),
      nudge: tally(),
      ended: flag(),
      race: text(),
      closed: tally(),
      timed: tally(),
    }),
  }) satisfies Schema;

/** A request that lasts several rounds: a long task or a chase. */
export class TaskModel extends TypeDataModel<ReturnType<typeof longTask>, ChatMessage.Implementation> {
  static override defineSchema = longTask;
}

export class WelcomeModel extends TypeDataModel<ReturnType<typeof linked>, ChatMessage.Implementation> {
  static override defineSchema = linked;
}

const shownItem = () =>
  ({ ...linked(), title: text(), img: text(), facts: text(), paragraphs: list(text()) }) satisfies Schema;

/** An item that someone showed to the table, in plain text. */
export class ItemCardModel extends TypeDataModel<ReturnType<typeof shownItem>, ChatMessage.Implementation> {
  static override defineSchema = shownItem;
}

const effects = () =>
  ({
    ...linked(),
    ...timeSchema(),
    kind: choice(["time", "turn", "given", "used", "ended"]),
    /** For gear that is used up: its id, name and picture. */
    item: text(),
    name: text(),
    img: text(),
    /** `reached` is the last round in which each bearer's turn has come. */
    turn: maybe({ combat: text(), round: tally(), reached: list(group({ uuid: text(), round: tally() })) }),
  }) satisfies Schema;

/** Effects that began, ticked or ended. Each bearer is a step. */
export class EffectsModel extends TypeDataModel<ReturnType<typeof effects>, ChatMessage.Implementation> {
  static override defineSchema = effects;
}
