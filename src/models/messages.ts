import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { CONDITIONS } from "../rules/combat/conditions";
import { DEFENCES } from "../rules/combat/defence";
import { BANDS, FIRE_MODES } from "../rules/combat/shooting";
import { CHOSEN_COVERS } from "../rules/combat/sighting";
import { WOUND_TESTS } from "../rules/combat/wounds";
import { ATTRIBUTES } from "../rules/core/attributes";
import { BLOW_KINDS, DAMAGE_TYPES, INFLICTED } from "../rules/core/blow";
import { LOCATIONS } from "../rules/core/locations";
import { RULESETS } from "../rules/core/rulesets";
import { TERM_KEYS } from "../rules/core/terms";
import { TAPS } from "../rules/divine/places";
import { KINDS_OF_BARRIER } from "../rules/house/barriers";
import { COVERS } from "../rules/map/cover";
import { CARE_KINDS } from "../rules/state/care";
import {
  type Schema,
  choice,
  flag,
  group,
  list,
  maybe,
  maybeDecimal,
  maybeWhole,
  point,
  real,
  tally,
  text,
} from "./fields";
import { migrateAttack } from "./migrations";
import { parcelSchema } from "./parcels";
import { gainsSchema, protectionSchema } from "./receipts";

const { TypeDataModel } = foundry.abstract;

const PURPOSES = ["test", "initiative", "violence", "answer", ...DEFENCES, ...WOUND_TESTS] as const;
export type Purpose = (typeof PURPOSES)[number];

/** These count only when a GM posts them. */
export const GM_NOTES = [
  "badLuck",
  "override",
  "overrule",
  "price",
  "decline",
  "award",
  "breakdown",
  "restUndone",
  "endScene",
  "newDay",
  "refillLuck",
  "refillFlux",
] as const;
const NOTE_KINDS = [
  "heroicFeat",
  "luck",
  "imOk",
  "righteousFury",
  "consent",
  "dropOut",
  "aim",
  "undo",
  "undoneDeath",
  ...GM_NOTES,
] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

const PROPOSAL_KINDS = ["plotTwist", "backFromTheDead", ...TAPS] as const;

/** `actor` is the UUID of whoever the message is about. `card` is the id of the message that it answers. */
const linked = () =>
  ({
    actor: text(),
    card: text(),
    /** Everyone whom it names. Each reader is given a name from these, by src/chat/audience.ts. */
    mentions: list(group({ actorUuid: text(), tokenUuid: text(), name: text(), hidden: flag() })),
  }) satisfies Schema;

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
    /** For a wound test, the id of the hit's receipt, or of this message where no hit called for it. */
    receipt: text(),
  }) satisfies Schema;

export class TestModel extends TypeDataModel<ReturnType<typeof test>, ChatMessage.Implementation> {
  static override defineSchema = test;
}

const terms = () => list(group({ key: choice(TERM_KEYS), name: text(), value: tally() }));

/** The fields are described in src/rules/combat/sighting.ts. */
const sighting = () =>
  ({
    yards: maybeDecimal(),
    unit: text(),
    range: choice(BANDS),
    cover: choice(COVERS),
    outOfReach: flag(),
    apart: flag(),
    conditions: list(choice(CONDITIONS)),
    caughtWith: text(),
    unseen: flag(),
  }) satisfies Schema;

/** A barrier's material. `wall` is its id on the scene, and is empty for one that the GM put in by hand. */
const wall = () =>
  ({
    preset: choice(KINDS_OF_BARRIER),
    inches: tally(),
    armour: tally(),
    capacity: maybeWhole(),
    wall: text(),
  }) satisfies Schema;

/** The fields are described in src/rules/combat/plan-attack.ts. The demanded grade is kept with the roll. */
const attack = () =>
  ({
    ...linked(),
    /** The UUID of the vehicle whose weapon it is. */
    vehicle: text(),
    name: text(),
    img: text(),
    settings: group({
      ruleset: choice(RULESETS),
      burstBonus: flag(),
      deepWounds: flag(),
      useDrama: flag(),
      allowReturn: flag(),
      knockback: flag(),
      shieldRoundsUp: flag(),
      internalOverflow: flag(),
    }),
    blow: group({
      kind: choice(BLOW_KINDS),
      damageType: choice(DAMAGE_TYPES),
      base: tally(),
      bonus: tally(),
      perPip: tally(),
      stun: flag(),
      ignoresWorn: flag(),
      ignoresNatural: flag(),
      knocksBack: flag(),
      cost: tally(),
      level: tally(),
      drains: choice(ATTRIBUTES),
      inflicts: choice(["", ...INFLICTED]),
    }),

    /** The weapon, if the GM had yet to approve it. */
    unapproved: maybe({ holder: text(), id: text(), times: tally() }),
    damageRoll: maybeWhole(),
    mode: choice(FIRE_MODES),
    shots: list(tally()),
    recoil: tally(),
    aim: tally(),
    strength: tally(),
    area: flag(),
    ranged: flag(),
    bands: maybe({ short: tally(), medium: tally(), long: tally() }),
    radius: tally(),
    tokenUuid: text(),
    terms: terms(),
    location: choice(["", ...LOCATIONS]),
    targets: list(
      group({
        actorUuid: text(),
        tokenUuid: text(),
        name: text(),
        shots: tally(),
        terms: terms(),
        location: choice(["", ...LOCATIONS]),
        armourRoll: maybeWhole(),
        protection: maybe(protectionSchema()),
        sighting: maybe(sighting()),
        line: maybe({
          from: point(),
          step: point(),
          girth: real(),
          room: real(),
          walls: list(group({ ...wall(), at: real() })),
        }),
      }),
    ),
  }) satisfies Schema;

export class AttackModel extends TypeDataModel<ReturnType<typeof attack>, ChatMessage.Implementation> {
  static override defineSchema = attack;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateAttack(source));
  }
}

/** `rolls` is how many of the message's rolls are this attack's. They stand in the same order. */
const volley = () =>
  ({ ...linked(), attacks: list(group({ record: group(attack()), rolls: tally() })) }) satisfies Schema;

/** Several attackers' attacks in one message. See src/chat/parts.ts. */
export class VolleyModel extends TypeDataModel<ReturnType<typeof volley>, ChatMessage.Implementation> {
  static override defineSchema = volley;
}

const note = () =>
  ({
    ...linked(),
    kind: choice(NOTE_KINDS),
    amount: maybeWhole(),
    names: list(text()),
    overrule: maybe({ range: choice(["", ...BANDS]), cover: choice(["", ...CHOSEN_COVERS]) }),
  }) satisfies Schema;

/** A spend or a ruling: both the announcement and the record. */
export class NoteModel extends TypeDataModel<ReturnType<typeof note>, ChatMessage.Implementation> {
  static override defineSchema = note;
}

const healing = () => ({ ...linked(), life: tally(), stun: tally() }) satisfies Schema;

/** I Think I'm Ok, and how much it healed. Its receipt has its id. */
export class HealingModel extends TypeDataModel<ReturnType<typeof healing>, ChatMessage.Implementation> {
  static override defineSchema = healing;
}

const award = () =>
  ({
    ...linked(),
    kind: choice(["award", "pay", "episode"]),
    /** What it is for, in the GM's words. */
    reason: text(),
    /** How the credits were split: see splitPay. */
    pay: maybe({ sum: tally(), shipShare: tally(), heads: tally() }),
    /** `luck` and `badLuck` are the spent points that the end of an episode gives back. */
    shares: list(group({ uuid: text(), ...gainsSchema(), luck: tally(), badLuck: tally() })),
  }) satisfies Schema;

/** Credits, experience and Drama Points for several actors. Each one's receipt has its id. */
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
    patients: list(text()),
    /** The Places of Power that a rest reopened, as it found them. */
    places: list(group({ uuid: text(), drawn: tally(), bled: flag() })),
  }) satisfies Schema;

/** A treatment, a repair, a healing power, the GM's healing or a rest. Each patient keeps a receipt of it. */
export class CareModel extends TypeDataModel<ReturnType<typeof care>, ChatMessage.Implementation> {
  static override defineSchema = care;
}

const handover = () => ({ ...linked(), parcel: group(parcelSchema()), asked: flag() }) satisfies Schema;

/** Goods that change hands. One that is `asked` was posted by the taker, for the giver to confirm. */
export class HandoverModel extends TypeDataModel<ReturnType<typeof handover>, ChatMessage.Implementation> {
  static override defineSchema = handover;
}

const flight = () =>
  ({
    ...linked(),
    die: tally(),
    barriers: list(group({ ...wall(), gap: tally() })),
  }) satisfies Schema;

/** What the GM put in the way of someone who was knocked back. */
export class FlightModel extends TypeDataModel<ReturnType<typeof flight>, ChatMessage.Implementation> {
  static override defineSchema = flight;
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

export class WelcomeModel extends TypeDataModel<ReturnType<typeof linked>, ChatMessage.Implementation> {
  static override defineSchema = linked;
}
